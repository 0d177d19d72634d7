//! The `testcases/NAME.yml` of cargo-compete.

use std::path::Path;

use anyhow::{bail, ensure, Context, Result};
use judge_core::cases::Cases;
use judge_core::sites::address::slug;
use yaml_rust2::Yaml;

use super::yaml::{self, is_set};
use super::{shown, some_of, Imported};
use crate::naming::is_device;

pub(crate) fn read(path: &Path) -> Result<Imported> {
    let suite = yaml::read(path, |text| text)?;
    read_suite(&suite, &path.with_file_name("")).with_context(|| path.display().to_string())
}

fn read_suite(suite: &Yaml, folder: &Path) -> Result<Imported> {
    match suite["type"].as_str() {
        Some("Batch") => {}
        Some(kind @ ("Interactive" | "Unsubmittable")) => {
            bail!("a test suite of the type {kind} has no cases")
        }
        _ => bail!("it lacks cargo-compete's `type: Batch`; for a Kattis package, give its folder"),
    }
    let mut imported = Imported::default();
    let mut with_own_rules = Vec::new();
    let has_own_rules = |part: &Yaml| is_set(&part["timelimit"]) || is_set(&part["match"]);
    for (case, number) in list(suite, "cases")?.iter().zip(1..) {
        let name =
            case["name"].as_str().map(slug).filter(|name| !name.is_empty() && !is_device(name));
        let name = name.unwrap_or(format!("{number}"));
        let text = |key: &str| {
            let text = case[key].as_str().map(Vec::from);
            text.with_context(|| format!("case {number} has no text under `{key}`"))
        };
        with_own_rules.extend(has_own_rules(case).then(|| name.clone()));
        let output = is_set(&case["out"]).then(|| text("out")).transpose()?;
        imported.cases.runnable.push(super::case(&name, text("in")?, output));
    }
    for more in list(suite, "extend")? {
        let path = more["path"].as_str().unwrap_or_default();
        with_own_rules.extend(has_own_rules(more).then(|| path.into()));
        // cargo-compete writes these patterns for every problem, also where there is no such folder.
        let patterns = [more["in"].as_str(), more["out"].as_str()];
        if more["type"].as_str() != Some("Text") {
            imported.remark("The judge's system test cases are not downloaded.");
        } else if patterns == [Some("/in/*.txt"), Some("/out/*.txt")] {
            imported.cases.append(Cases::files(&folder.join(path))?);
        } else {
            let path = shown(path);
            imported
                .remark(format!("The cases in {path} are not added; give their files to `add`."));
        }
    }
    if !with_own_rules.is_empty() {
        let names = some_of(&with_own_rules);
        imported.remark(format!("A case's own `timelimit` and `match` are not used: {names}."));
    }
    if let Some(text) = suite["timelimit"].as_str() {
        match seconds(text) {
            Some(seconds) => imported.settings.push(format!("time-limit = {seconds}")),
            None => imported.remark(format!("The time limit {} cannot be read.", shown(text))),
        }
    }
    add_comparison(&suite["match"], &mut imported);
    Ok(imported)
}

fn list<'a>(suite: &'a Yaml, key: &str) -> Result<&'a [Yaml]> {
    ensure!(suite[key].is_array() || !is_set(&suite[key]), "`{key}` is not a list");
    Ok(suite[key].as_vec().map_or(&[], Vec::as_slice))
}

/// Reads a time such as `2s 500ms`.
fn seconds(text: &str) -> Option<f64> {
    let milliseconds = |part: &str| {
        let (number, unit) = part.split_at(part.find(char::is_alphabetic)?);
        let (_, factor) =
            [("ms", 1.0), ("s", 1e3), ("m", 60e3)].into_iter().find(|own| own.0 == unit)?;
        Some(yaml::number(number)? * factor)
    };
    let total: f64 = text.split_whitespace().map(milliseconds).sum::<Option<_>>()?;
    (total > 0.0).then_some(total / 1e3)
}

fn add_comparison(rule: &Yaml, imported: &mut Imported) {
    let error = |key: &str| rule["Float"][key].as_str().and_then(yaml::number);
    match rule.as_str() {
        // This is our default too.
        Some("Lines") => {}
        Some("Exact") => imported.set_comparison("exact", None, None),
        Some("SplitWhitespace") => imported.set_comparison("tokens", None, None),
        _ if rule["Float"].is_hash() => {
            let relative = error("relative_error");
            // With neither error, numbers must be equal in value.
            let absolute = error("absolute_error").or(relative.is_none().then_some(0.0));
            imported.set_comparison("float", absolute, relative);
        }
        _ if is_set(rule) => {
            imported.remark("Its `match` is not used. For a checker, run `new --checker`.")
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use judge_core::cases::Data;

    use judge_core::cases::{Case, Expected};

    use super::*;
    use crate::tests::Scratch;

    /// Each case as `name=input|output`, and the manifest's lines.
    fn import(suite: &str) -> Result<(Vec<String>, String)> {
        let folder = Scratch::empty();
        folder.write("a.yml", suite).write("a/in/big.txt", "9").write("a/out/big.txt", "81");
        let imported = read(&folder.path().join("a.yml"))?;
        let text = |data: &Data| String::from_utf8(data.bytes().unwrap()).unwrap();
        let case = |Case { id, input, expected }: &Case| match expected {
            Expected::Output(output) => format!("{id}={}|{}", text(input), text(output)),
            _ => format!("{id}={}", text(input)),
        };
        Ok((
            imported.cases.runnable.iter().map(case).collect(),
            imported.manifest_lines().join("\n"),
        ))
    }

    #[test]
    fn a_suite_gives_its_cases_as_they_are_written() {
        let suite = "---\ntype: Batch\ntimelimit: 2s 500ms\nmatch: Lines\ncases:
  - name: sample1\n    in: |\n      1\n       2 3\n    out: >\n      Yes
  - in: 007\n    out: 1.50
  - {name: ../con, in: \"\", out: ~}
extend:\n  - {type: Text, path: ./a, in: /in/*.txt, out: /out/*.txt}
  - {type: Text, path: ./gone, in: /in/*.txt, out: /out/*.txt}";
        for suite in [suite.into(), suite.replace('\n', "\r\n")] {
            let (cases, lines) = import(&suite).unwrap();
            assert_eq!(cases, ["sample1=1\n 2 3\n|Yes\n", "2=007|1.50", "3=", "big=9|81"]);
            assert_eq!(lines, "time-limit = 2.5");
        }
    }

    #[test]
    fn the_rest_becomes_a_setting_a_remark_or_an_error() {
        for (keys, words) in [
            ("match: SplitWhitespace", "compare = \"tokens\""),
            (
                "match: {Float: {relative_error: 1e-9, absolute_error: ~}}",
                "\"float\"\nrelative-error = 1e-9",
            ),
            ("match: {Checker: {cmd: cat, shell: Bash}}", "# Its `match` is not used"),
            ("timelimit: soon", "`soon` cannot be read"),
            ("cases: [{in: a, timelimit: 9s}]", "are not used: 1."),
            ("extend: [{type: SystemTestCases}]", "not downloaded"),
            ("extend: [{type: Text, path: a, in: '*.in', out: '*.out'}]", "`a` are not added"),
            ("cases: [{out: a}]", "case 1 has no text under `in`"),
            ("cases: 5", "`cases` is not a list"),
        ] {
            let said = import(&format!("type: Batch\n{keys}"))
                .map_or_else(|error| format!("{error:#}"), |read| read.1);
            assert!(said.contains(words), "{keys}: {said}");
        }
        assert!(format!("{:#}", import("type: Interactive").unwrap_err()).contains("has no cases"));
    }
}
