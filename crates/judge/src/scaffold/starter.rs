//! The code that an attempt starts with. It tells nothing of the main solution but how it is called.

mod languages;

use anyhow::{bail, Context, Result};
use itertools::Itertools;
use judge_core::cases::{table, Cases};
use judge_core::execute::Files;
use judge_core::languages::Language;
use judge_core::workspace::{Io, Problem};
use proc_macro2::TokenTree;

use super::function::blank;
use super::{with_heading, Draft};
use crate::import::function::outline::{is_punct, Outline};
use crate::import::function::signature::Signature;
use crate::import::function::types::SCALARS;
use crate::import::function::{self, Call, Interface};
use crate::system::console;

const MARKERS: [&str; 4] = ["Bytes", "Chars", "Isize1", "Usize1"];

/// The starter in a language, or in Rust. A file such as `starter.java` in the problem's folder comes first.
pub(crate) fn starter(problem: &Problem, language: Option<&Language>) -> Result<String> {
    let extension = language.map_or("rs", |language| &language.extensions[0]);
    let written = problem.folder.join(format!("starter.{extension}"));
    let written = written.is_file().then(|| function::code(&written)).transpose()?;
    let Some(language) = language else {
        let code = written.map_or_else(|| rust(problem), Ok)?;
        return Ok(with_heading([problem.title(), problem.url()], &code));
    };
    let name = match (problem.function_for(language)?, written) {
        (_, Some(written)) => return Ok(written),
        (Some(name), None) => name,
        // SW Expert Academy starts the class `Solution`.
        (None, None) if problem.address().is_some_and(|own| own.name.starts_with("swea-")) => {
            return Ok(language.starter.replace("class Main", "class Solution"))
        }
        (None, None) => return Ok(language.starter.clone()),
    };
    let outline = outline(problem)?;
    let signature = match (call(problem, &outline), solution_function(&outline)) {
        (Ok(Some(Call { interface: Interface::Function(signature), .. })), _) => signature,
        (_, Some(signature)) => signature?,
        _ => bail!("the main solution gives no function to `judge_io::call`, so its types are not known; write the file yourself, and give it to --solution"),
    };
    let rows = table::read(&table::path(&problem.samples)?).unwrap_or_default().rows;
    languages::function(&language.name, &name, &signature, &rows).with_context(|| {
        format!("{} has no types for `{signature}`; try --lang python", language.name)
    })
}

fn outline(problem: &Problem) -> Result<Outline> {
    // A main solution that cannot be read is reported with its call.
    Ok(Outline::read(&function::code(problem.solution().source()?)?).unwrap_or_default())
}

/// What the judge calls. In our problems, `main` may check the input before it calls `solution`.
fn call(problem: &Problem, outline: &Outline) -> Result<Option<Call>> {
    let (Some(signature), Some(_)) = (solution_function(outline), problem.set()) else {
        return Call::of(problem.solution());
    };
    Ok(Some(Call { interface: Interface::Function(signature?), is_in_solution: false }))
}

fn solution_function(outline: &Outline) -> Option<Result<Signature>> {
    outline.functions_of("").find(|own| own.name == "solution").map(|own| own.signature())
}

fn rust(problem: &Problem) -> Result<String> {
    let outline = outline(problem)?;
    match call(problem, &outline) {
        Ok(Some(call)) => return Ok(blank(&call.interface, call.is_in_solution)),
        Err(error) => console::note(format!(
            "the attempt is a plain program, since the main solution's types cannot be read: {error:#}"
        )),
        Ok(None) => {}
    }
    let files = match problem.settings()?.io {
        Io::Interactive(_) => return Ok(INTERACTIVE.into()),
        Io::Files(files) => files,
        Io::Standard | Io::Function => Files::default(),
    };
    match input_block(&outline) {
        Some(lines) if !files.are_named() => Ok(program(&lines)),
        _ => Ok(match Draft::of_cases(&Cases::files(&problem.samples)?.runnable)? {
            Some(draft) => draft.main(&files),
            None => program(&[]),
        }),
    }
}

const INTERACTIVE: &str = "use proconio::input_interactive;

fn main() {
    // `println!` flushes each line. A `BufWriter` does not, and then both sides wait.
    input_interactive! {}
    todo!()
}
";

fn program(lines: &[String]) -> String {
    let used = MARKERS.iter().filter(|marker| lines.iter().any(|line| line.contains(*marker)));
    let markers: String = used.map(|marker| format!("use proconio::marker::{marker};\n")).collect();
    let block: String = lines.iter().map(|line| format!("        {line},\n")).collect();
    format!("use proconio::input;\n{markers}\nfn main() {{\n    input! {{\n{block}    }}\n    todo!()\n}}\n")
}

/// The lines of a solution's one `input!`, which has the task's names, without judge-io's checks.
/// There are none if the block needs more of the solution, such as a type or a constant.
fn input_block(outline: &Outline) -> Option<Vec<String>> {
    let call = outline.calls.iter().filter(|call| call.name == "input").exactly_one().ok()?;
    let (mut names, mut lines) = (Vec::new(), Vec::new());
    for item in call.arguments.split(|token| is_punct(token, ',')) {
        let Some(colon) = item.iter().position(|token| is_punct(token, ':')) else { continue };
        let (name, kind) = (text(item[..colon].last()?.clone()), &item[colon + 1..]);
        let kind = kind.iter().cloned().map(text).join(" ");
        let kind = if kind.starts_with("with integer ") { "usize".into() } else { kind };
        let is_known = |word: &str| {
            let is_type = SCALARS.contains(&word) || MARKERS.contains(&word);
            is_type
                || names.iter().any(|name| name == word)
                || !word.starts_with(char::is_alphabetic)
        };
        kind.split(|c: char| !c.is_alphanumeric() && c != '_').all(is_known).then_some(())?;
        lines.push(format!("{name}: {kind}"));
        names.push(name);
    }
    Some(lines)
}

/// A token as rustfmt would write it.
fn text(token: TokenTree) -> String {
    token.to_string().replace(" ;", ";").replace(" ,", ",")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::Scratch;

    fn starter_for(settings: &str, main: &str) -> String {
        let (scratch, manifest) = (Scratch::with_problem(), "crates/problems/p/Cargo.toml");
        scratch.write(
            manifest,
            &format!("{}[package.metadata.judge]\n{settings}", scratch.read(manifest)),
        );
        scratch.write("crates/problems/p/src/main.rs", main);
        scratch.write("samples/p/1.in", "2\n3 4\n").write("samples/p/1.out", "7\n");
        starter(&scratch.workspace().problems[0], None).unwrap()
    }

    #[test]
    fn a_program_reads_the_names_of_the_task_and_checks_nothing() {
        let main =
            "fn main() { run(|source| { input! { from source, n: with integer(\"a, b\", 1..=MAX),
            mut sea: [[u8; n]; n - 1], // Use BFS.
            jobs: [(Usize1, u64); n] } secret() }) }";
        assert_eq!(
            starter_for("title = \"Sea\\nfn\"", main),
            "// Sea fn\n\nuse proconio::input;\nuse proconio::marker::Usize1;\n\nfn main() {\n    input! {\n        \
             n: usize,\n        sea: [[u8; n]; n - 1],\n        jobs: [(Usize1, u64); n],\n    }\n    todo!()\n}\n"
        );
    }

    #[test]
    fn a_block_that_cannot_stand_alone_gives_way_to_a_draft_from_the_samples() {
        for block in ["mine: [u8; SIZE] }", "mine: Edge }", "mine: u8 } input! { more: u8 }"] {
            let code = starter_for("", &format!("fn main() {{ input! {{ {block} }}"));
            assert!(!code.contains("mine") && code.contains("; n]"), "{code}");
        }
    }

    #[test]
    fn a_written_starter_is_copied() {
        let (scratch, written) = (Scratch::with_problem(), "fn main() {\n    todo!(\"own\")\n}\n");
        scratch.write("crates/problems/p/starter.rs", written);
        assert!(starter(&scratch.workspace().problems[0], None).unwrap().ends_with(written));
    }

    #[test]
    fn our_function_keeps_its_signature_whatever_main_does() {
        let main = "pub fn solution(word: String) -> Vec<u32> { secret() } fn main() { other() }";
        assert_eq!(
            starter_for("set = 'kakao'", main),
            "fn solution(word: String) -> Vec<u32> {\n    todo!()\n}\n\nfn main() {\n    judge_io::call(solution);\n}\n"
        );
    }

    fn starter_in(language: &str, settings: &str, function: &str, rows: &str) -> Result<String> {
        let scratch = Scratch::with_problem();
        let name = &function[3..function.find('(').unwrap()];
        let main = format!("{function} {{ secret() }} fn main() {{ judge_io::call({name}); }}");
        scratch.ours("p", settings).write("crates/problems/p/src/main.rs", &main);
        let workspace = scratch.write("samples/p/table.tsv", rows).workspace();
        starter(&workspace.problems[0], workspace.languages().named(language)?)
    }

    #[test]
    fn a_function_starts_as_on_programmers() {
        let function = "fn solution(n: i64, paths: Vec<(usize, u64)>, big: Vec<i64>, from: &str) -> (usize, u32)";
        for (language, expected) in [
            ("python", "def solution(n, paths, big, from_):\n    answer = []\n    return answer\n"),
            ("javascript", "function solution(n, paths, big, from_) {\n    var answer = [];\n"),
            ("cpp", "\nvector<int> solution(int n, vector<vector<long long>> paths, vector<long long> big, string from_) {\n    vector<int> answer;\n"),
            ("java", "class Solution {\n    public int[] solution(int n, long[][] paths, long[] big, String from_) {\n        int[] answer = {};\n"),
        ] {
            let rows = "2000000000\t[[1, 2]]\t[3000000000]\t\"a\"\t[1, 2]\n";
            let code = starter_in(language, "", function, rows).unwrap();
            assert!(code.contains(expected), "{code}");
        }
    }

    #[test]
    fn a_function_of_leetcode_has_its_own_name_and_types() {
        let function = "fn count_up(first_item: i64) -> bool";
        let code = starter_in(
            "java",
            &format!("stub = 'impl Solution {{ {function} {{ }} }}'"),
            function,
            "",
        );
        assert!(code.unwrap().contains("public boolean countUp(long firstItem)"));
    }

    #[test]
    fn what_a_language_cannot_hold_is_refused() {
        let (mixed, tree) =
            ("fn solution(pair: (String, i32)) -> i32", "stub = 'fn f(root: TreeNode)'");
        assert!(starter_in("python", "", mixed, "").is_ok());
        assert!(starter_in("cpp", "", mixed, "").unwrap_err().to_string().contains("no types"));
        assert!(starter_in("python", tree, mixed, "")
            .unwrap_err()
            .to_string()
            .contains("only be solved in Rust"));
    }
}
