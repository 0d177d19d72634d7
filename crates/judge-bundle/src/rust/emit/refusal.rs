//! Saying why a program cannot be bundled, in terms of the dependencies that the user chose.

use std::iter::successors;

use judge_core::sites::profile::Profile;

use crate::graph::{Crate, SOLUTION};
use crate::rust::parts::Part;

/// The crates that lead from one of the solution's own dependencies to `last`. Where there is a
/// choice, they are those with `kept` parts.
pub(crate) fn chain(crates: &[Crate], last: usize, kept: &[&Part]) -> Vec<usize> {
    let is_unused = |&unit: &usize| unit != SOLUTION && kept.iter().all(|part| part.unit != unit);
    let dependent = |index: &usize| {
        let depends = |&other: &usize| crates[other].dependencies.values().any(|at| at == index);
        (0..crates.len()).filter(depends).min_by_key(is_unused).filter(|&at| at != SOLUTION)
    };
    let mut chain: Vec<_> = successors(Some(last), dependent).collect();
    chain.reverse();
    chain
}

/// The message for a chain whose last crate cannot be inlined. `reason` is like "is a procedural macro".
pub(crate) fn obstacle(
    crates: &[Crate],
    chain: &[usize],
    reason: &str,
    profile: &Profile,
) -> String {
    let names: Vec<_> = chain.iter().map(|&index| crates[index].package.name.as_str()).collect();
    let needs: String = names[1..].iter().map(|name| format!("needs {name}, which ")).collect();
    let offer = names.iter().find_map(|&name| Some((name, &profile.crates.get(name)?.version)));
    let offer = offer.map_or("does not offer it".into(), |(name, version)| {
        format!("offers {name} {version}, but not with your version, source or features")
    });
    format!("{} {needs}{reason}; {} {offer}\n  {}.", names[0], profile.name, remedy(&names))
}

/// What to do about the last crate of a chain.
fn remedy(names: &[&str]) -> String {
    match names[..] {
        [.., "rand", "rand_chacha"] | [.., "rand", "rand_chacha", _] => "Use `SmallRng` or rand_pcg in place of `StdRng`".into(),
        [.., "getrandom"] | [.., "rand", "libc"] => "Seed the generator yourself, as with `SmallRng::seed_from_u64`, or write one into your solution".into(),
        _ => format!("Write what you use of {} into your solution, or do without it", names[0]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge_core::sites::profile::Offer;

    #[test]
    fn a_refusal_starts_from_the_dependency_that_the_user_chose() {
        let mut crates = ["p", "rand", "rand_core", "getrandom"]
            .map(|name| crate::tests::published_crate(name, "1.0.0"));
        for (index, unit) in crates[..3].iter_mut().enumerate() {
            unit.dependencies.insert("next".into(), index + 1);
        }
        let mut profile = Profile::default();
        profile.name = "qoj".into();
        for (culprit, start, remedy) in [
            (1, "rand is bad; qoj does", "Write what you use of rand into"),
            (2, "rand needs rand_core, which is bad;", "Write what you use of rand into"),
            (3, "rand needs rand_core, which needs getrandom, which is bad;", "Seed the generator"),
        ] {
            let message = obstacle(&crates, &chain(&crates, culprit, &[]), "is bad", &profile);
            assert!(message.starts_with(start) && message.contains(remedy), "{message}");
        }
        profile.crates.insert("rand".into(), Offer { version: "2.1".into(), features: Vec::new() });
        let message = obstacle(&crates, &[1, 2, 3], "is bad", &profile);
        assert!(message.contains("is bad; qoj offers rand 2.1, but not"), "{message}");
    }
}
