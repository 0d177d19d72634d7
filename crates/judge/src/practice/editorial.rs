//! The editorial, which is the `//!` comment of the main solution, and the hints that are taken from it.

use anyhow::Result;
use judge_core::workspace::Problem;

use super::task;

pub(crate) fn text(problem: &Problem) -> Result<String> {
    let source = task::read(problem.solution().source()?)?;
    let comment = source.lines().filter_map(|line| line.strip_prefix("//!"));
    let lines: Vec<_> = comment.map(|line| line.strip_prefix(' ').unwrap_or(line)).collect();
    Ok(lines.join("\n"))
}

/// The technique, the idea and the traps, as far as the problem has them.
pub(crate) fn hints(problem: &Problem) -> Result<Vec<String>> {
    let (techniques, editorial) = (problem.techniques().join(", "), text(problem)?);
    let technique = (!techniques.is_empty()).then(|| format!("**Technique.** {techniques}"));
    let parts = ["Idea", "Trap"].into_iter().filter_map(|label| part(&editorial, label));
    Ok(technique.into_iter().chain(parts).collect())
}

/// From the paragraph whose bold label starts like this, up to the next one that has a label.
fn part(editorial: &str, label: &str) -> Option<String> {
    let editorial = format!("\n\n{editorial}");
    let found = editorial.split("\n\n**").skip(1).find(|part| part.starts_with(label))?;
    Some(format!("**{found}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::Scratch;

    #[test]
    fn the_hints_are_the_technique_the_idea_and_the_traps() {
        let scratch = Scratch::with_problem();
        assert!(hints(&scratch.workspace().problems[0]).unwrap().is_empty());

        let manifest = "crates/problems/p/Cargo.toml";
        let settings = "metadata.judge = { set = 'kakao-2022', tags = ['kakao', 'dp', 'grid'] }";
        let source = "//! Ideas abound.\n//!\n//! **Idea: rows.** Fold.\n//!\n//!     1 + 1\n//!\n\
            //! **Why it is right.** So.\n//!\n//! **Traps.** It is\n//! **large**.\nfn main() {}";
        scratch.write(manifest, &(scratch.read(manifest) + settings));
        scratch.write("crates/problems/p/src/main.rs", &source.replace('\n', "\r\n"));
        assert_eq!(
            hints(&scratch.workspace().problems[0]).unwrap(),
            [
                "**Technique.** dp, grid",
                "**Idea: rows.** Fold.\n\n    1 + 1",
                "**Traps.** It is\n**large**."
            ]
        );
    }
}
