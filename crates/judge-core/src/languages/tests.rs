use std::time::Duration;

use serde_json::json;

use super::*;
use crate::execute::Overrides;

fn with(rows: Value) -> Result<Languages> {
    Languages::load(&json!({ "languages": rows }))
}

fn built_in(name: &str) -> Language {
    Languages::load(&Value::Null).unwrap().named(name).unwrap().unwrap().clone()
}

#[test]
fn each_language_gets_baekjoons_extra_time_and_memory() {
    let limits = |time| {
        Limits::default().with(Overrides { time: Some(time), memory: Some(128), output: None })
    };
    for (name, time, most_time, seconds, megabytes) in [
        ("cpp", 2.0, None, 2.0, 128),
        ("java", 0.5, None, 2.0, 272),
        ("python", 2.0, None, 8.0, 288),
        ("javascript", 1.0, None, 5.0, 256),
        ("python", 10.0, Some(10.0), 10.0, 288),
        ("python", 5.0, Some(10.0), 10.0, 288),
        ("java", 2.0, Some(10.0), 5.0, 272),
        ("java", 20.0, Some(10.0), 20.0, 272),
    ] {
        let Limits { time, memory, .. } = built_in(name).limits(limits(time).unwrap(), most_time);
        assert_eq!((time, memory >> 20), (Duration::from_secs_f64(seconds), megabytes), "{name}");
    }
}

#[test]
fn a_workspace_overrides_keys_and_adds_rows() {
    let languages = with(json!({
        "python": { "run": "pypy3 {main}" },
        "ruby": { "extensions": ["rb"], "run": "ruby {main}" },
        "cpp": { "build": "clang++ {source} -o solution" },
    }));
    let (languages, error) =
        (languages.unwrap(), |result: Result<()>| result.unwrap_err().to_string());
    let of = |file: &str| languages.of(file.as_ref()).unwrap();
    assert_eq!((&*of("a.PY").run, of("a.py").time), ("pypy3 {main}", Some((3.0, 2.0))));
    assert!(error(of("a.rb").ensure_driver()).contains("ruby is only for programs that read stdin"));
    assert!(error(of("a.cc").ensure_driver()).contains("must have {main}"));
    assert!(languages.of("a.rs".as_ref()).is_none() && !languages.is_source("a.txt".as_ref()));
    for (typed, name) in [("C++", "cpp"), ("js", "javascript"), ("Python", "python")] {
        assert_eq!(languages.named(typed).unwrap().unwrap().name, name);
    }
    assert!(languages.named("Rust").unwrap().is_none());
    assert!(error(languages.named("go").map(drop))
        .ends_with("cpp, java, javascript, python, ruby, rust"));
}

#[test]
fn a_mistake_in_a_row_is_named() {
    for (rows, message) in [
        (
            json!({ "go": { "run": "go run {main}" } }),
            "languages.go]: a language needs `extensions`",
        ),
        (json!({ "go": { "extensions": [".go"], "run": "x" } }), "with no dot"),
        (json!({ "pypy": { "extensions": ["py"], "run": "x" } }), "has the extension `py`"),
        (json!({ "rust": { "run": "x" } }), "built by Cargo"),
        (json!({ "python": { "command": "x" } }), "unknown field `command`"),
        (json!({ "python": { "time": 3 } }), "time: invalid type"),
    ] {
        let error = format!("{:#}", with(rows).unwrap_err());
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_java_file_is_named_after_its_public_class_and_starts_where_the_method_is() {
    for (code, method, file, class) in [
        ("public class Main { public static void main(String[] a) {} }", "main", "Main", "Main"),
        ("class Node { public class Inner {} } class Solution { static void main (String[] a) {} }", "main", "Main", "Solution"),
        ("package boj . gold;\npublic final class 연구소 { void main() {} }", "main", "연구소", "boj.gold.연구소"),
        ("// public class A {\n/* public class B \\*/ class Main { char c = '{'; String s = \"\\\"{\"; void main() {} } public class C {}", "main", "C", "Main"),
        ("class Test { void main() {} } class Main { void main() {} }", "main", "Main", "Main"),
        ("package onboarding; class Problem1 { static int solution() {} }", "solution", "Solution", "onboarding.Problem1"),
        ("public class Main { void main() { new S().solution(); } } class S { int solution() {} }", "solution", "Main", "S"),
        ("class { \"", "main", "Main", "Main"),
    ] {
        assert_eq!(java::file_and_class(code, method), (format!("{file}.java"), class.into()), "{code}");
    }
}

#[test]
fn a_function_keeps_the_spelling_of_the_users_code() {
    assert_eq!(as_spelled("isValidBst", "class Solution { bool isValidBST(int a)"), "isValidBST");
    assert_eq!(as_spelled("maxArea", "int maxarea; int maxArea()"), "maxArea");
    assert_eq!(as_spelled("solution", "class Solution { int soluTion()"), "solution");
}
