use std::collections::BTreeSet;
use std::fs::File;
use std::time::Duration;

use itertools::Itertools;

use super::*;
use crate::tests::Scratch;

const START: u64 = 1_000_000;

fn check(minute: u64, attempt: &str, verdict: &str, is_full: bool) -> String {
    let fields = format!(r#""attempt":"{attempt}","verdict":"{verdict}","full":{is_full}"#);
    entry(60 * minute, &format!(r#""event":"check",{fields}"#))
}

fn start(minute: u64, attempt: &str) -> String {
    entry(60 * minute, &format!(r#""event":"start","attempt":"{attempt}""#))
}

fn entry(seconds: u64, fields: &str) -> String {
    format!(r#"{{"time":{},"problem":"p","own":true,{fields}}}"#, START + seconds)
}

/// An exam of 100 minutes. `old.py` solved its problem before it, and `a.py` was saved at this second of it.
fn exam_with(saved: u64, entries: &[String]) -> Scratch {
    let scratch = Scratch::with_problem();
    let exam = format!(
        r#"{{"time":{START},"event":"exam-start","exam":"e","minutes":100,"problems":["p"]}}"#
    );
    let earlier = [start(0, "old.py"), check(0, "old.py", "AC", true), exam, start(0, "a.py")];
    scratch.write("practice/log.jsonl", &earlier.iter().chain(entries).join("\n"));
    scratch.write("practice/p/old.py", "").write("practice/p/a.py", "");
    let file = File::options().write(true).open(scratch.path().join("practice/p/a.py")).unwrap();
    file.set_modified(UNIX_EPOCH + Duration::from_secs(START + saved)).unwrap();
    scratch
}

/// The minute, the tries and whether it is late.
fn figures(saved: u64, entries: &[String]) -> (u64, u64, bool) {
    let scratch = exam_with(saved, entries);
    let workspace = scratch.workspace();
    let exam = Exam::running(&workspace).unwrap();
    let work = exam.work(&workspace, "p").unwrap();
    (exam.minute(&work), work.tries(), exam.is_late(&work))
}

#[test]
fn a_problem_is_solved_at_the_full_check_that_no_failure_follows() {
    let passes = |minute, is_full| check(minute, "a.py", "AC", is_full);
    let fails = |minute| check(minute, "a.py", "WA", true);
    let checks = [fails(5), passes(10, false), passes(20, true), passes(30, true)];
    assert_eq!(figures(1790, &checks), (21, 2, false));
    assert_eq!(figures(2390, &[passes(20, true), fails(30), passes(40, true)]).0, 41);
    // With no such check before the end, it is the last save.
    assert_eq!(figures(59, &[passes(10, false)]), (1, 0, false));
    assert_eq!(figures(2390, &[passes(20, true), fails(30)]).0, 40);
    assert_eq!(figures(3000, &[passes(101, true)]), (51, 1, false));
}

#[test]
fn a_file_is_late_from_the_second_after_the_end() {
    assert_eq!([6000, 6001].map(|saved| figures(saved, &[]).2), [false, true]);
}

#[test]
fn only_an_attempt_that_was_started_in_the_exam_is_judged() {
    let scratch = exam_with(0, &[start(9, "b.py")]);
    let judged = || {
        let workspace = scratch.workspace();
        let work = Exam::running(&workspace).unwrap().work(&workspace, "p");
        work.map_or_else(|error| error.to_string(), |work| work.attempt.name.clone())
    };
    assert_eq!(judged(), "a.py");
    scratch.write("practice/p/b.py", "").write("practice/p/copied.py", "");
    assert_eq!(judged(), "b.py");
    for file in ["a.py", "b.py"] {
        std::fs::remove_file(scratch.path().join("practice/p").join(file)).unwrap();
    }
    assert!(judged().contains("is gone"));
}

fn drawn(scratch: &Scratch, exam: &str) -> Result<BTreeSet<String>> {
    let workspace = scratch.workspace();
    let format = &Format::all(&workspace)?[exam];
    let draw = |_| Ok(format.problems(&workspace)?.iter().map(|own| &own.name).join(" "));
    fastrand::seed(0);
    (0..200).map(draw).collect()
}

#[test]
fn a_draw_is_of_two_untried_problems_and_the_second_is_harder() {
    let scratch = Scratch::with_problem();
    let levels = ["Silver I", "Gold V", "Gold V", "Gold I", "Gold I"];
    for (name, level) in ["a", "b", "c", "d", "tried"].into_iter().zip(levels) {
        scratch.ours(name, &format!("set = 'samsung', level = '{level}'"));
    }
    scratch.write("practice/tried/a.py", "");
    assert_eq!(drawn(&scratch, "samsung").unwrap(), ["a c", "a d", "b d"].map(String::from).into());
    scratch.write("practice/a/a.py", "").write("practice/d/a.py", "");
    assert_eq!(drawn(&scratch, "samsung").unwrap(), ["b c".to_owned()].into());
    scratch.write("practice/b/a.py", "");
    assert!(drawn(&scratch, "samsung").unwrap_err().to_string().contains("fewer than two"));
}

#[test]
fn a_mistake_in_a_users_exam_is_named() {
    for (keys, error) in [
        ("problems = ['p']", "missing field `minutes`"),
        ("minutes = 0, problems = ['p']", "`minutes` is 1 to"),
        ("minutes = 9", "needs `problems`"),
        ("minutes = 9, problem = ['p']", "unknown field `problem`"),
        ("minutes = 9, problems = ['q']", "no problem is named `q`"),
        ("minutes = 9, problems = ['p', 'p']", "has p twice"),
    ] {
        let scratch = Scratch::with_problem();
        let table = format!("[workspace.metadata.judge.exams]\nours = {{ {keys} }}");
        scratch.write("Cargo.toml", &(scratch.read("Cargo.toml") + &table));
        let message = format!("{:#}", drawn(&scratch, "ours").unwrap_err());
        assert!(message.contains(error), "{keys}: {message}");
    }
}

#[test]
fn each_of_kakaos_exams_is_its_whole_set() {
    let workspace = Workspace::load(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap();
    let all = Format::all(&workspace).unwrap();
    for name in ["kakao-2022", "kakao-2022-intern", "kakao-2023", "kakao-2024-intern"] {
        let names = |all: Vec<&Problem>| all.iter().map(|own| own.name.clone()).sorted().join(" ");
        let problems = all[name].problems(&workspace).unwrap();
        assert_eq!(names(problems), names(workspace.set(name).unwrap()));
    }
}
