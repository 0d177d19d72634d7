//! Function problems: from a paste to a verdict and a file for LeetCode.

use crate::support::*;

const JUDGE_IO: &str = "[dependencies]\njudge-io.workspace = true";

/// Makes a problem from a paste, and gives the path of its `main.rs`.
fn paste(scratch: &Scratch, arguments: &[&str], text: &str) -> (Outcome, String) {
    let outcome = feed(scratch.command(&["new", "--from", "-"]).args(arguments), text);
    (outcome, format!("crates/problems/{}/src/main.rs", arguments[0]))
}

fn fill_in(scratch: &Scratch, path: &str, body: &str) {
    scratch.write(path, scratch.read(path).replacen("todo!()", body, 1));
}

#[test]
#[ignore = "slow: builds a stress file"]
fn a_table_needs_only_the_body_and_a_counterexample_becomes_a_row() {
    let scratch = Scratch::with_case("", "", "");
    let (made, main) =
        paste(&scratch, &["pasted-digits", "--stress"], "N\tresult\n1,200\t\"1200\"\n");
    made.exits(0).on_stdout("fn solution(n: i64) -> String").on_stderr("thousands separators");
    let unfinished = scratch.judge(&["check", "pasted-digits"]).exits(1);
    unfinished.on_stdout("not written yet").omits("panicked").omits("warning");
    fill_in(&scratch, &main, "print!(\"debug\"); n.abs().to_string()");
    scratch.judge(&["check", "pasted-digits"]).exits(0);
    let stress = "crates/problems/pasted-digits/tests/stress.rs";
    fill_in(&scratch, stress, "random.int(-9..=9)");
    fill_in(&scratch, stress, "n.to_string()");
    scratch.judge(&["stress", "pasted-digits"]).exits(1).on_stdout("printed:\n    debug");
    assert_eq!(
        scratch.read("samples/pasted-digits/table.tsv"),
        "n\tresult\n1200\t\"1200\"\n-1\t\"-1\"\n"
    );
}

#[test]
fn a_paste_that_is_refused_creates_nothing() {
    let scratch = Scratch::with_case("", "", "");
    let class = "Input\n[\"Cache\",\"get\"]\n[[2],[1]]\nOutput\n[null,-1]";
    paste(&scratch, &["cache"], class).0.exits(2).on_stderr("this is a class to design");
    assert!(["crates/problems/cache", "samples/cache"]
        .iter()
        .all(|path| !scratch.0.join(path).exists()));
}

#[test]
fn add_takes_the_same_pastes() {
    let scratch = Scratch::with_case("", "", "");
    feed(&mut scratch.command(&["add", "p"]), "Example 1:\nInput: n = 1\nOutput: 2\n").exits(0);
    feed(&mut scratch.command(&["add", "p"]), "n\tresult\n1 2\n").exits(2).on_stderr("one cell");
    scratch.write("paste.txt", "Examples\nn\tresult\n3,000\t4\n");
    scratch
        .judge(&["add", "p", "--from", "paste.txt"])
        .exits(0)
        .on_stderr("not part of the table: line 1");
    assert_eq!(scratch.read("samples/p/table.tsv"), "1\t2\n3000\t4\n");
}

#[test]
fn add_fits_a_paste_to_the_function() {
    let scratch = Scratch::with_case("", "", "");
    let add = |text| feed(&mut scratch.command(&["add", "minus", "--from", "-"]), text).exits(0);
    paste(&scratch, &["minus"], "a\tb\tresult\n5\t2\t3\n").0.exits(0);
    add("b\ta\tresult\n1\t9\t8\n").on_stderr("matched by name");
    add("1\t1\t0\n").omits("note");
    assert_eq!(
        scratch.read("samples/minus/table.tsv"),
        "a\tb\tresult\n5\t2\t3\n9\t1\t8\n1\t1\t0\n"
    );
    add("\"x\"\t1\t2\n").on_stderr("line 1 does not fit main.rs: `a` is");
}

#[test]
#[ignore = "slow: builds a problem"]
fn a_row_that_does_not_fit_fails_with_the_reason() {
    let scratch = Scratch::with_case("", "", "");
    paste(&scratch, &["misfit"], "a\tb\tresult\n5\t2\t3\n").0.exits(0);
    feed(&mut scratch.command(&["add", "misfit", "--table"]), "\"x\"\t1\t2\n").exits(0);
    scratch
        .judge(&["check", "misfit"])
        .exits(1)
        .on_stdout("not written yet")
        .on_stdout("found `\"x");
}

#[test]
fn rows_are_judged_as_the_sites_judge_them() {
    let scratch = Scratch::new();
    let table = [
        "[[1,2],[3]]\t[[3],[1,2]]",
        "[[1,2],[3]]\t[[3],[2,1]]",
        "[[1,1],[2]]\t[[1],[1,2]]",
        "[[0.333333]]\t[[0.33333]]",
        "[[0.5]]\t[[\"0.5\"]]",
    ];
    scratch.write("samples/same-lists/table.tsv", table.join("\n"));
    scratch.problem("same-lists", "", "fn main() { judge_io::call(|x: Vec<Vec<f64>>| x) }");
    let yes = format!("checker = {:?}", talk("exit=0"));
    let check = |settings: &str, verdicts: &str| {
        let manifest = format!("[package.metadata.judge]\n{settings}\n{JUDGE_IO}");
        scratch.write(
            "crates/problems/same-lists/Cargo.toml",
            format!("[package]\nname = 'same-lists'\nedition = '2021'\n{manifest}"),
        );
        let outcome = scratch.judge(&["check", "--json"]);
        assert_eq!(outcome.column("verdict"), verdicts, "{settings}");
        outcome.objects().iter().map(|row| row["hint"].to_string()).collect::<Vec<_>>()
    };
    let hints = check("", "WA,WA,WA,WA,WA");
    for (hint, words) in
        hints.iter().zip(["order outer", "every-depth", "null", "within 1e-4", "null"])
    {
        assert!(hint.contains(words), "{hint}");
    }
    check("any-order = 'outer'", "AC,WA,WA,WA,WA");
    check("any-order = 'every-depth'", "AC,AC,WA,WA,WA");
    check("url = 'https://leetcode.com/problems/x/'", "WA,WA,WA,AC,WA");
    scratch.write(
        "Cargo.toml",
        scratch.read("Cargo.toml")
            + "[workspace.metadata.judge.profiles.mine]\nlanguage = 'leetcode'",
    );
    check("profile = 'mine'", "WA,WA,WA,AC,WA");
    assert!(check(&yes, "WA,WA,WA,WA,WA")[0].contains("checker was not asked"));
    check(&(yes + "\ncheck-rows = true"), "AC,AC,AC,AC,AC");
}

#[test]
#[ignore = "slow: compiles itertools into a bundle"]
fn a_leetcode_file_has_the_users_code_and_nothing_that_the_site_supplies() {
    let scratch = Scratch::with_case("", "", "");
    let text = "Example 1:\nInput: lists = [[4,1],[],[3]]\nOutput: [1,3,4]\n\nimpl Solution {
    pub fn merge(lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {\n\n    }\n}";
    let (made, main) = paste(&scratch, &["merged-lists"], text);
    made.exits(0);
    let body = "let values = lists.iter().flatten().flat_map(|list| list.values()).sorted();
        values.rfold(None, |next, val| Some(Box::new(ListNode { val, next })))";
    fill_in(&scratch, &main, body);
    let helper =
        "//! Mine.\nuse itertools::Itertools;\nimpl ListNode { fn values(&self) -> Vec<i32> {
        [vec![self.val], self.next.as_ref().map_or(vec![], |next| next.values())].concat() } }\n";
    scratch.write(&main, helper.to_owned() + &scratch.read(&main));
    let bundle = scratch.judge(&["bundle", "merged-lists", "-o", "-"]).exits(0);
    let mut bundle = bundle.on_stderr("for leetcode").on_stderr("1 of 1 cases").on_stdout(body);
    assert!(bundle.stdout.starts_with("// Mine.\n") && !bundle.stdout.contains("mod itertools"));
    bundle.stderr.clear();
    for supplied in ["fn main", "judge_io", "struct Solution", "struct ListNode", "The site"] {
        bundle = bundle.omits(supplied);
    }
    // This stand-in is written from the site's description, and has nothing of ours.
    let site = "struct Solution;\nstruct ListNode { val: i32, next: Option<Box<ListNode>> }
        mod itertools {
            pub trait Itertools: Iterator + Sized {
                fn sorted(self) -> std::vec::IntoIter<Self::Item> { todo!() }
            }
            impl<T: Iterator> Itertools for T {}
        }
        fn main() { assert!(Solution::merge(vec![None]).is_none()); }\n";
    scratch.write("site.rs", site.to_owned() + &bundle.stdout);
    let mut rustc = std::process::Command::new("rustc");
    run(rustc.args(["site.rs", "--emit=metadata", "--edition=2024"]).current_dir(&scratch.0))
        .exits(0);
    scratch.write(&main, scratch.read(&main).replace(".rfold(", ".fold("));
    scratch.judge(&["bundle", "merged-lists"]).exits(1).on_stderr("No file was written");
}

#[test]
#[ignore = "slow: compiles several bundles"]
fn a_leetcode_file_keeps_its_allowed_lints_and_gets_the_sites_solution() {
    let scratch = Scratch::new();
    scratch.write("samples/site-owned/table.tsv", "1\t1");
    let bundle = |top: &str, body: &str| {
        let main = format!(
            "{top}\nimpl Solution {{ pub fn f(n: i32) -> i32 {{ {body} }} }}
            fn main() {{ judge_io::call(Solution::f) }}"
        );
        scratch.problem("site-owned", JUDGE_IO, &main);
        scratch.judge(&["bundle", "site-owned", "--for", "leetcode"])
    };
    let memo =
        "#![allow(static_mut_refs)]\nstatic mut MEMO: Vec<i32> = Vec::new();\nstruct Solution;";
    bundle(memo, "unsafe { MEMO.push(n); MEMO[0] }").exits(0);
    bundle("struct Solution { k: i32 }", "Self { k: n }.k").exits(2).on_stderr("no fields");
    bundle("#[derive(Default)] struct Solution;", "Self::default(); n").exits(1).on_stderr("CE");
}

#[test]
#[ignore = "slow: compiles several bundles"]
fn leetcode_needs_an_impl_solution() {
    let scratch = Scratch::with_case("", "", "");
    scratch.judge(&["new", "bare-function", "--function"]).exits(0);
    scratch
        .judge(&["bundle", "bare-function", "--for", "leetcode"])
        .exits(2)
        .on_stderr("impl Solution");
    scratch.judge(&["new", "by-url", "--url", "https://leetcode.com/problems/sum/"]).exits(0);
    scratch.write("samples/by-url/table.tsv", "[1, 2]\t3");
    scratch.judge(&["bundle", "by-url"]).exits(0).on_stdout("leetcode/by-url.rs");
}

#[test]
#[ignore = "slow: builds a problem twice"]
fn a_class_needs_only_its_fields_and_bodies() {
    let scratch = Scratch::with_case("", "", "");
    let class = "Input\n[\"Sum\",\"addUp\",\"addUp\"]\n[[1],[2],[3]]\nOutput\n[null,3,6]
struct Sum {\n}\nimpl Sum {\n fn new(start: i32) -> Self {\n }\n fn add_up(&self, x: i32) -> i32 {\n }\n}";
    let (made, main) = paste(&scratch, &["pasted-class"], class);
    made.exits(0).on_stdout("Sum { new(start), add_up(x) }");
    scratch.write(&main, scratch.read(&main).replace("Sum {\n}", "Sum(i32);"));
    fill_in(&scratch, &main, "Self(start)");
    fill_in(&scratch, &main, "self.0 + x");
    scratch
        .judge(&["check", "pasted-class"])
        .exits(1)
        .on_stdout("call 3, addUp(3): expected 6, got 4");
    let right = scratch
        .read(&main)
        .replace("&self", "&mut self")
        .replace("self.0 + x", "self.0 += x; self.0");
    let bundle = scratch.write(&main, right).judge(&["bundle", "pasted-class", "-o", "-"]).exits(0);
    assert!(bundle.stdout.starts_with("struct Sum(i32);") && !bundle.stdout.contains("judge_io"));
}

#[test]
#[ignore = "slow: builds a problem"]
fn an_in_place_function_is_judged_on_its_count_and_the_items_kept() {
    let scratch = Scratch::with_case("", "", "");
    let examples = "Drop the zeros, in any order.\nInput: nums = [1,2,0]\nOutput: 2, nums = [2,1,_]
Input: nums = [0,5]\nOutput: 1, nums = [5,_]\nimpl Solution {\n pub fn f(nums: &mut Vec<i32>) -> i32 {\n }\n}";
    let (made, main) = paste(&scratch, &["pasted-count"], examples);
    made.exits(0).on_stderr("new pasted-count --any-order outer");
    scratch.judge(&["new", "pasted-count", "--any-order", "outer"]).exits(0);
    fill_in(&scratch, &main, "nums.iter().filter(|&&x| x != 0).count() as i32");
    feed(&mut scratch.command(&["add", "pasted-count"]), "Input: nums = 1\nOutput: 0, nums = []")
        .exits(0);
    let checked = scratch.judge(&["check", "pasted-count", "--json"]).on_stderr("argument 1");
    assert_eq!(checked.column("verdict"), "AC,WA,RE");
    scratch.judge(&["practice", "pasted-count"]).exits(0);
    assert!(scratch.read("practice/pasted-count/attempt-1.rs").contains("nums.truncate("));
}
