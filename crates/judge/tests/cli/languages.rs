//! Attempts in Python, C++, Java and JavaScript. Most of this needs their compilers, which `.ci/run` installs.

use crate::support::*;

const LANGUAGES: [(&str, &str); 4] =
    [("python", "py"), ("cpp", "cpp"), ("java", "java"), ("javascript", "js")];

/// A workspace whose problem `p` is this function, with these rows.
fn function(settings: &str, signature: &str, rows: &str) -> Scratch {
    let (scratch, name) = (Scratch::new(), &signature[3..signature.find('(').unwrap()]);
    let main = format!("{signature} {{ todo!() }}\nfn main() {{ judge_io::call({name}); }}");
    scratch.problem("p", &format!("[package.metadata.judge]\n{settings}"), &main);
    scratch.write("samples/p/table.tsv", rows);
    scratch
}

/// Checks each of these files on the problem `p`, side by side.
fn check_each(scratch: &Scratch, files: &[(&str, &str)], test: impl Fn(&str, Outcome) + Sync) {
    side_by_side(files, |(file, code)| {
        test(file, scratch.write(file, code).judge(&["check", "p", "--solution", file]))
    });
}

#[test]
fn an_untouched_starter_is_not_written_yet_and_needs_no_compiler() {
    let scratch = Scratch::with_case("", "1\n", "");
    for (number, (language, extension)) in (1..).zip(LANGUAGES) {
        let file = format!("practice/p/attempt-{number}.{extension}");
        scratch.judge(&["practice", "p", "--lang", language]).exits(0).on_stdout(&file);
        scratch.write(&file, scratch.read(&file).replace('\n', "\r\n"));
        let line =
            format!("p/attempt-{number}.{extension}: not written yet (the starter in {file})");
        scratch.judge(&["check", "p"]).exits(1).on_stdout(&line);
    }
    assert_eq!(scratch.read("practice/log.jsonl").matches("unwritten").count(), 4);
}

#[test]
fn a_file_is_submitted_as_it_is_and_is_no_command() {
    let scratch = Scratch::with_case("", "1\n", "1\n");
    scratch.write("my answer.py", "print(1)\n");
    let bundle = |flags: &[&str]| {
        run(scratch.command(&["bundle", "p", "--solution", "my answer.py"]).args(flags))
    };
    bundle(&[]).exits(0).on_stdout("my answer.py").on_stderr("is submitted as it is");
    assert_eq!(bundle(&["-o", "-"]).exits(0).stdout, "print(1)\n");
    bundle(&["-o", "out.py"]).exits(2).on_stderr("leave -o out");
    scratch.judge(&["check", "p", "--with", "my answer.py"]).exits(2).on_stderr("--solution");
    scratch.judge(&["check", "my answer.py"]).exits(2).on_stderr("PROBLEM --solution");
}

#[test]
fn a_rust_file_from_anywhere_is_an_attempt() {
    let scratch = Scratch::with_case("", "1\n", "2\n");
    scratch.write("elsewhere/1 답.rs", "fn main() { println!(\"2\"); }");
    let checked = scratch.judge(&["check", "p", "--solution", "elsewhere/1 답.rs"]).exits(0);
    checked.on_stdout("p/1 답.rs 1").on_stdout("1 답.rs' --full");
    assert!(scratch.read("practice/log.jsonl").contains(r#""attempt":"1 답.rs","verdict":"AC""#));
}

#[test]
#[cfg(unix)]
fn an_added_language_is_built_once_for_each_content() {
    let scratch = Scratch::with_case("", "1\n", "1\n");
    let row = "[workspace.metadata.judge.languages.shell]\nextensions = ['sh']\n\
               build = 'count-builds {source}'\nrun = 'sh {main}'\nstarter = 'true'\ninstall = 'a shell'";
    scratch.write("Cargo.toml", scratch.read("Cargo.toml") + row);
    let check = |code| {
        let mut command =
            scratch.write("a.sh", code).command(&["check", "p", "--solution", "a.sh"]);
        run(command.env("PATH", scratch.path_with_bin()).env("BUILDS", scratch.0.join("builds")))
    };
    check("cat").exits(2).on_stdout("ERROR p/a.sh: shell cannot be built here; install a shell");
    scratch.script("bin/count-builds", "echo no such version >&2; exit 1");
    check("cat").exits(2).on_stdout("install a shell").on_stdout("no such version");
    scratch.script("bin/count-builds", "echo >>\"$BUILDS\"; sh -n $1");
    for (code, exit_code) in [("cat", 0), ("echo 2", 1), ("cat", 0), ("echo 2", 1)] {
        check(code).exits(exit_code);
    }
    assert_eq!(scratch.read("builds").len(), 2);
    check("if").exits(1).on_stdout("CE  p/a.sh\n  a.sh: ");
}

#[test]
#[ignore = "needs python3, g++, a JDK and Node"]
fn every_type_reaches_a_function_and_comes_back() {
    let text = r#""a \"b\" \\ 한글\t\u00e9\ud83d\ude00""#;
    let scratch = function(
        "",
        "fn solution(words: Vec<String>, grid: Vec<Vec<i64>>, ratio: f64, flag: bool) -> Vec<String>",
        &format!("[{text}, \"\"]\t[[-4000000000, 1], []]\t0.5\ttrue\t[{text}, \"\", \"-3999999999\"]\n"),
    );
    scratch.case("p", "json", "[\"x\"],\n[[1, 2], []] 0.5\ntrue\n", "[\"x\", \"3\"]\n");
    scratch.case("p", "judge-format", "1 x\n", "x\n");
    let files = [
        ("heapq.py", "import heapq\nprint('loading')\ndef solution(w, g, r, f):\n    print(w, end='')\n    assert r == 0.5 and f is True and g[1] == [] and heapq.nsmallest\n    return (*w, str(sum(g[0])))\nif __name__ == '__main__':\n    input()"),
        ("a.js", "const solution = (w, g, r, f) => { console.log(w); total = g[0][0] + g[0][1]; return r === 0.5 && f === true && [...w, `${total}`]; }\nif (require.main === module) throw 1; // the end"),
        ("exported.js", "function problem1(w, g) { return [...w, `${g[0][0] + g[0][1]}`]; }\nmodule.exports = problem1;"),
        ("a.cpp", "#include <bits/stdc++.h>\n#define int long long\nusing namespace std;\nvector<string> solution(vector<string> &w, const vector<vector<int>> &g, double r, bool f) {\n ios::sync_with_stdio(false); cout << \"debug\"; assert(r == 0.5 && f);\n w.push_back(to_string(g[0][0] + g[0][1])); return w; }\nsigned main() { return 1; }"),
        ("a.java", "import java.util.*;\nclass Solution { int solution(int depth) { return 0; }\n public String[] solution(String[] w, long[][] g, double r, boolean f) {\n System.out.print(\"디버그\"); w = Arrays.copyOf(w, w.length + 1); w[w.length - 1] = \"\" + (g[0][0] + g[0][1]); return r == 0.5 && f ? w : null; }\n public static void main(String[] a) { System.exit(1); } }"),
        ("lists.java", "\u{feff}package onboarding;\r\nimport java.util.*;\r\npublic class 문제 { static List<String> solution(List<String> w, List<List<Long>> g, Double r, Boolean f) {\r\n w.add(\"\" + (g.get(0).get(0) + g.get(0).get(1))); return w; } }"),
    ];
    check_each(&scratch, &files, |_, outcome| {
        outcome.exits(0).on_stdout("2 passed, 0 failed").on_stderr("cannot read (1)");
    });
    let narrow = [
        ("int.cpp", "#include <string>\n#include <vector>\nusing namespace std; int solution(vector<string>, vector<vector<int>>, double, bool) { return 0; }"),
        ("int.java", "class Solution { int solution(String[] w, int[][] g, double r, boolean f) { return 0; } }"),
    ];
    check_each(&scratch, &narrow, |_, outcome| {
        outcome.exits(1).on_stdout("do not fit the input, at `-4000000000");
    });
    let piped =
        feed(&mut scratch.command(&["run", "p", "--solution", "exported.js"]), "[] [[1, 2]]");
    assert_eq!(piped.exits(0).stdout, "[\"3\"]\n");
}

#[test]
#[ignore = "needs python3, g++, a JDK and Node"]
fn a_function_of_leetcode_has_the_sites_name_and_imports() {
    let signature = "fn sum_of_xy(xs: Vec<i32>) -> f64";
    let scratch = function(
        &format!("stub = 'impl Solution {{ {signature} {{ }} }}'"),
        signature,
        "[1, 2]\t0.3\n",
    );
    let files = [
        ("a.py", "class Solution:\n    def sumOfXY(self, xs: List[int]) -> float:\n        return sum(deque(xs)) / pow(10, 1, 11)"),
        ("a.js", "var sumOfXY = function (xs) { return (xs[0] + xs[1]) / 10; };"),
        ("a.cpp", "class Solution { public: double sumOfXY(vector<int>& xs) { return accumulate(xs.begin(), xs.end(), 0) / 10.0; } };"),
        ("a.java", "class Solution { public double sumOfXY(int[] xs) { return Arrays.stream(xs).sum() / 10.0; } }"),
    ];
    check_each(&scratch, &files, |_, outcome| drop(outcome.exits(0)));
}

#[test]
#[ignore = "needs python3, g++, a JDK and Node"]
fn our_starters_run_once_they_are_touched() {
    let scratch = Scratch::new();
    scratch
        .copy_of("hiking-course", "p")
        .copy_of("resignation", "q")
        .copy_of("similar-nicknames", "r");
    scratch.write("crates/problems/r/src/main.rs", "fn solution(a: Vec<(String, String)>) -> Vec<String> {}\nfn main() { judge_io::call(solution) }");
    let all = ["p", "q", "r"].into_iter().flat_map(|problem| LANGUAGES.map(|own| (problem, own)));
    side_by_side(all, |(problem, (language, extension))| {
        scratch.judge(&["practice", problem, language, "--lang", language]).exits(0);
        let file = format!("practice/{problem}/{language}.{extension}");
        scratch.write(&file, scratch.read(&file) + if language == "python" { "#" } else { "//" });
        let checked = scratch.judge(&["check", &file, "--json", "--fail-fast"]).exits(1);
        assert_eq!(checked.column("verdict"), "WA", "{file}");
        assert_eq!(checked.objects()[0].get("message"), None, "{file}");
    });
}

#[test]
#[ignore = "needs python3, g++, a JDK and Node"]
fn errors_and_crashes_name_the_users_file_and_line() {
    let scratch = function("", "fn solution(n: i64) -> i64", "1\t1\n");
    let place = |file: &str| {
        if file.ends_with(".py") {
            format!("\"{file}\", line 2")
        } else {
            format!("{file}:2")
        }
    };
    let errors = [
        ("my/a.py", "def solution(n):\n    return n +\n"),
        ("my/a.js", "function solution(n) {\n  return n + ;\n}"),
        ("my/a.cjs", "function solution(n) {}\nexport default solution;"),
        ("my/a.cpp", "int solution(int n) {\n  return m;\n}"),
        ("my/a.java", "class Solution { int solution(int n) {\n  return m;\n} }"),
    ];
    check_each(&scratch, &errors, |file, outcome| {
        outcome.exits(1).on_stdout("CE  p/a.").on_stdout(&place(file)).omits("programs");
    });
    let crashes = [
        ("my/b.py", "def solution(n):\n    return [][n]\n"),
        ("my/b.js", "function solution(n) {\n  return [][n].x;\n}"),
        ("my/b.cpp", "#include <vector>\nint solution(int n) { return std::vector<int>().at(n); }"),
        ("my/null.cpp", "int *volatile nowhere;\nint solution(int n) { return *nowhere; }"),
        ("my/b.java", "class Solution { int solution(int n) {\n  return new java.util.ArrayList<Integer>().get(n);\n} }"),
    ];
    check_each(&scratch, &crashes, |file, outcome| {
        outcome
            .exits(1)
            .on_stdout("RE ")
            .on_stdout(&place(file))
            .omits("JudgeDriver")
            .omits("driver.py");
    });
    let watched = scratch.judge(&["run", "p", "--solution", "my/b.py", "--case", "table:1"]);
    watched.exits(1).on_stderr(&place("my/b.py"));
    let exits = [("d.py", "def solution(n):\n    print(n)\n    exit()")];
    check_each(&scratch, &exits, |_, outcome| drop(outcome.exits(1).on_stdout("WA ")));
    // These bytes are Hangul in CP949.
    for (line, code) in [(&b"# \xc7\xd1 '"[..], 0), (b"print('\xc7\xd1')", 2)] {
        scratch.write("e.py", [line, b"\ndef solution(n): return n"].concat());
        scratch.judge(&["check", "p", "--solution", "e.py"]).exits(code);
    }
    let nameless =
        [("c.py", "def Solution(n): pass"), ("c.js", "let x;"), ("c.java", "class Solution {}")];
    check_each(&scratch, &nameless, |_, outcome| drop(outcome.exits(1).on_stdout("`solution`")));
}

#[test]
#[ignore = "needs g++"]
fn cpp_17_and_20_are_both_taken() {
    let files = [
        ("17.cpp", "#include <numbers>\nusing namespace std;\nint numbers;\nint main() { return numbers; }"),
        ("20.cpp", "#include <bit>\nint main() { return std::popcount(0u); }"),
    ];
    check_each(&Scratch::with_case("", "", ""), &files, |_, outcome| drop(outcome.exits(0)));
}

#[test]
#[ignore = "needs python3, g++, a JDK and Node"]
fn a_runtimes_own_memory_and_stack_are_not_the_programs() {
    let scratch = Scratch::with_case("memory-limit = 32", "300000\n", "300000\n");
    let java = |body| {
        format!("public class Solution {{ static int[][] kept = new int[999][];
            static int depth(int n) {{ return n == 0 ? 0 : depth(n - 1) + 1; }}
            public static void main(String[] a) {{ {body} System.out.println(depth(new java.util.Scanner(System.in).nextInt())); }} }}")
    };
    let garbage = java("for (int i = 0; i < 999; i++) kept[i % 25] = new int[250_000];");
    let files = [
        ("garbage.java", &*garbage),
        ("deep.js", "const depth = (n) => (n ? depth(n - 1) + 1 : 0); console.log(depth(+require('fs').readFileSync('/dev/stdin')));"),
        ("deep.cpp", "#include <cstdio>\nint depth(int n) { volatile int own = n; return n ? depth(n - 1) + (own > 0) : 0; }\n#ifdef ONLINE_JUDGE\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", depth(n)); }\n#endif"),
    ];
    scratch.write("package.json", r#"{ "type": "module" }"#);
    check_each(&scratch, &files, |_, outcome| drop(outcome.exits(0)));
    let hoard = java("for (int i = 0; i < 999; i++) kept[i] = new int[250_000];");
    let files = [
        ("hoard.java", &*hoard),
        ("hoard.js", "const kept = []; for (;;) kept.push(Array(9999).fill(0));"),
        ("hoard.py", "kept = [0] * 20_000_000"),
    ];
    check_each(&scratch, &files, |_, outcome| drop(outcome.exits(1).on_stdout("MLE")));
}

#[test]
#[ignore = "needs python3, and builds a stress file"]
fn the_hidden_tests_solve_a_problem_and_give_one_result_for_any_number_of_jobs() {
    let scratch = Scratch::new();
    scratch.copy_of("three-six-nine", "claps");
    let check = |code: &str, flags: &[&str]| {
        scratch.write("a.py", format!("def solution(n):\n    {code}\n"));
        run(scratch.command(&["check", "claps", "--solution", "a.py", "--full"]).args(flags))
    };
    let right = "return sum(digit in '369' for i in range(n + 1) for digit in str(i))";
    check(right, &[]).exits(0).on_stdout("worst:").on_stdout("Solved.");
    scratch.judge(&["list", "solved"]).on_stdout("claps");
    let shrunk = ["1", "3"].map(|jobs| {
        let wrong = check(&format!("{right} + (n > 40)"), &["--case", "random", "--jobs", jobs]);
        wrong.exits(1).stdout.split_once("input:").unwrap().1.to_owned()
    });
    assert!(shrunk[0] == shrunk[1] && shrunk[0].starts_with("\n    41\n"), "{shrunk:?}");
    // Each run that hangs leaves a mark. Shrinking such an input would take twenty of them.
    let hangs = format!("open({:?}, 'a').write('x')\n    while True: pass", scratch.0.join("runs"));
    let flags = ["--case", "random", "--jobs", "1", "--fail-fast", "--time-limit", "0.5"];
    check(&hangs, &flags).exits(1).on_stdout("TLE");
    assert!(scratch.read("runs").len() <= 3);
}
