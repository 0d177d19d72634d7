use judge_core::cases::Expected;

use crate::import::Imported;
use crate::tests::Scratch;

const NEW: &str = "problem_format_version: 2025-09\n";

/// Reads a package that has these files, the sample `1` and the secret cases `a/1` and `a/2`.
fn read(problem: &str, files: &[(&str, &str)]) -> anyhow::Result<(Scratch, Imported)> {
    let folder = Scratch::empty();
    for case in ["sample/1", "secret/a/1", "secret/a/2", "invalid_input/1"] {
        folder.write(&format!("data/{case}.in"), case).write(&format!("data/{case}.ans"), "answer");
    }
    for (path, text) in [("problem.yaml", problem)].iter().chain(files) {
        folder.write(path, text);
    }
    let imported = super::read(folder.path())?.unwrap();
    Ok((folder, imported))
}

/// The settings other than the default memory limit with `; ` between them, and the remarks.
fn lines(problem: &str, files: &[(&str, &str)]) -> (String, String) {
    let (_, imported) = read(problem, files).unwrap();
    (imported.settings.join("; ").replace("memory-limit = 2048; ", ""), imported.remarks.join("\n"))
}

#[test]
fn a_package_with_no_memory_limit_gets_the_formats_default() {
    assert_eq!(read("name: x", &[]).unwrap().1.settings[0], "memory-limit = 2048");
}

#[test]
fn only_the_formats_cases_are_taken() {
    let files = [
        ("data/sample/1.out", "shown"),
        ("data/sample/1.in.statement", ""),
        ("data/sample/2.interaction", "<1"),
        ("data/secret/a/1.files/extra.in", ""),
        ("data/secret/a/2.yaml", "args: [x]"),
        ("data/secret/.hidden.in", ""),
        ("data/secret/lost.ans", ""),
        ("data/secret/more.zip", ""),
    ];
    let (_folder, Imported { cases, remarks, .. }) = read(NEW, &files).unwrap();
    let names: Vec<_> = cases.runnable.iter().map(|case| case.id.to_string()).collect();
    assert_eq!(names, ["sample/1"]);
    let Expected::Output(answer) = &cases.runnable[0].expected else { panic!("no answer") };
    assert_eq!(answer.bytes().unwrap(), b"answer");
    assert!(cases.unused.len() == 1 && cases.unused[0].0.ends_with("lost.ans"));
    let ends = ["left out: data/secret/a/1, data/secret/a/2.", "more.zip."];
    assert_eq!(remarks.len(), ends.len(), "{remarks:?}");
    assert!(remarks.iter().zip(ends).all(|(remark, end)| remark.ends_with(end)), "{remarks:?}");
}

#[test]
fn a_case_gets_the_flags_of_the_nearest_file_that_sets_them() {
    let (top, secret, a) =
        ("data/testdata.yaml", "data/secret/testdata.yaml", "data/secret/a/testdata.yaml");
    let (new_secret, new_a) = ("data/secret/test_group.yaml", "data/secret/a/test_group.yaml");
    let (old_x, new_x) = ("output_validator_flags: x", "output_validator_args: [x]");
    let (old, constants) =
        ("validation: custom\n", "constants: {k: 007, e: {value: 1e-3, tex: t}}");
    let new = &*format!("{NEW}{constants}");
    for (problem, files, flags, remark) in [
        (&*format!("{old}validator_flags: w"), &[(top, old_x)][..], " w x", ""),
        (
            old,
            &[(top, old_x), (secret, "output_validator_flags: y z"), (a, "range: 0 1")],
            " y z",
            "left out: data/sample/1.",
        ),
        (old, &[(secret, old_x), (a, "output_validator_flags: ''")], "", ""),
        (old, &[("data/sample/testdata.yaml", old_x)], "", "left out: data/sample/1."),
        (old, &[(top, "output_validator_flags: {name: v, flags: x}")], " x", ""),
        (new, &[(top, old_x)], " x", ""),
        (
            new,
            &[(new_secret, new_x), (new_a, "output_validator_args: [y z]")],
            " 'y z'",
            "left out: data/sample/1.",
        ),
        (
            new,
            &[(new_a, new_x), ("data/secret/a/1.yaml", "output_validator_args: []")],
            " x",
            "data/secret/a/1.",
        ),
        (
            new,
            &[(new_a, "output_validator_args: [{{k}}, '{{e}}', {{e.tex}}]")],
            " 007 1e-3 t",
            "data/sample/1",
        ),
        ("problem_format_version: 2023-07-draft", &[(top, new_x)], " x", ""),
    ] {
        let (settings, remarks) =
            lines(problem, &[files, &[("output_validators/v.cc", "")]].concat());
        let manifest: toml_edit::DocumentMut = settings.replace("; ", "\n").parse().unwrap();
        let command = manifest["checker"].as_str().unwrap().replace(" \"$@\"", "");
        assert_eq!(command, format!("./validator{flags}"), "{files:?}");
        let others = remarks.lines().filter(|line| !line.starts_with("First replace"));
        let remarks = others.collect::<Vec<_>>().join("\n");
        assert!(
            remarks.contains(remark) && remarks.contains('\n') != remark.is_empty(),
            "{files:?}\n{remarks}"
        );
    }
}

#[test]
fn a_case_with_other_flags_is_left_out() {
    let files = [("data/secret/testdata.yaml", "output_validator_flags: float_tolerance 0.5")];
    let (_folder, imported) = read("name: x", &files).unwrap();
    let names: Vec<_> = imported.cases.runnable.iter().map(|case| case.id.to_string()).collect();
    assert_eq!(names, ["secret/a/1", "secret/a/2"]);
}

#[test]
fn the_default_validators_flags_become_a_comparison() {
    for (flags, settings, remark) in [
        ("", r#""case-insensitive-tokens""#, ""),
        ("case_sensitive", r#""tokens""#, ""),
        ("case_sensitive space_change_sensitive", r#""exact""#, ""),
        ("space_change_sensitive", r#""case-insensitive""#, "white space"),
        (
            "case_sensitive float_relative_tolerance 1e-6",
            r#""float"; relative-error = 1e-6; tolerant-integers = true"#,
            "",
        ),
        (
            "float_tolerance 0.5",
            r#""case-insensitive-tokens"; absolute-error = 5e-1; relative-error = 5e-1; tolerant-integers = true"#,
            "",
        ),
        ("case_sensitive float_tolerance nan", r#""tokens""#, "`nan` is not a tolerance"),
        ("case_sensitive loose", r#""tokens""#, "`loose` is unknown"),
    ] {
        // The legacy format does not use a validator unless it is told to.
        let (lines, remarks) =
            lines(&format!("validator_flags: {flags}"), &[("output_validators/v.cc", "")]);
        assert_eq!(lines, format!("compare = {settings}"));
        assert!(
            remarks.contains(remark) && remarks.is_empty() == remark.is_empty(),
            "{flags}: {remarks}"
        );
    }
}

#[test]
fn the_rest_becomes_a_setting_or_a_remark() {
    let validator = ("output_validator/v.cc", "int n = {{n}};");
    for (problem, files, setting, remark) in [
        ("limits: {memory: 256, output: 4}", &[][..], "memory-limit = 256; output-limit = 4", ""),
        (
            "limits: {time_multiplier: 3}",
            &[(".timelimit", "2.5\r\n")],
            "time-limit = 2.5",
            "time_multiplier",
        ),
        ("limits: {time_limit: 3}", &[(".timelimit", "5")], "time-limit = 3", ""),
        ("", &[(".timelimit", "soon")], "compare", "`soon`, is not a positive number"),
        ("limits: {code: 9, time_multiplier: 3}", &[], "compare", "here: code, time_multiplier."),
        ("validation: custom", &[], "protocol", "has none"),
        (
            "validation: custom",
            &[("output_validators/a.cc", ""), ("output_validators/b.py", "")],
            "protocol",
            "several",
        ),
        (
            &format!("{NEW}type: [scoring, interactive]"),
            &[validator],
            "io = \"interactive\"",
            "scored",
        ),
        (&format!("{NEW}constants: {{n: 5}}"), &[validator], "protocol", "replace each {{name}}"),
        (&format!("{NEW}type: multi-pass"), &[], "compare", "multi-pass"),
        ("", &[("include/rust/a.rs", "")], "compare", "include/"),
        ("problem_format_version: 2099-01", &[], "compare", "unknown"),
    ] {
        let (settings, remarks) = lines(problem, files);
        assert!(settings.starts_with(setting), "{problem}: {settings}");
        assert!(
            remarks.contains(remark) && remarks.is_empty() == remark.is_empty(),
            "{problem}: {remarks}"
        );
    }
    for broken in ["type: [", "name: a\nname: b"] {
        assert!(read(broken, &[]).err().unwrap().to_string().contains("problem.yaml"));
    }
}
