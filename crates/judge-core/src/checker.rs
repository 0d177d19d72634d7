//! A checker program, called as testlib's are.

use std::fs;

use anyhow::{bail, Context, Result};

use crate::{run, Data, Ending, Limits, Program};

/// How Python, Java, Node and Go show an uncaught error, on which they exit with 1 or 2.
const UNCAUGHT: [&str; 4] =
    ["Traceback (most recent call last)", "Exception in thread", "\n    at ", "\ngoroutine "];

/// The checker's objection to `output`, if it has one. A checker that breaks is an error.
pub(crate) fn objection(
    checker: &Program,
    limits: &Limits,
    [input, output, answer]: [&[u8]; 3],
) -> Result<Option<String>> {
    let objection = ask(checker, limits, [input, output, answer])?;
    // A script that cannot even start exits with the code of a wrong answer.
    if objection.is_some() {
        if let Some(said) = ask(checker, limits, [input, answer, answer])? {
            bail!("the checker is broken: it refuses the expected output too\n{said}");
        }
    }
    Ok(objection)
}

fn ask(checker: &Program, limits: &Limits, contents: [&[u8]; 3]) -> Result<Option<String>> {
    // It gets copies, so that it can harm no case.
    let folder = tempfile::tempdir()?;
    let mut checker = checker.clone();
    for (name, content) in ["input", "output", "answer"].into_iter().zip(contents) {
        let path = folder.path().join(name);
        fs::write(&path, content)?;
        checker = checker.arg(path);
    }
    let run = run(&checker, &Data::Text(Vec::new()), &limits.lenient())
        .context("the checker is broken")?;
    let said =
        String::from_utf8_lossy(&run.stdout[..run.stdout.len().min(1024)]) + run.stderr.as_str();
    let threw = UNCAUGHT.iter().any(|sign| said.contains(sign));
    match run.ending {
        Ending::Exit(0) => Ok(None),
        // testlib's wrong answer, presentation error, extra output and unexpected end of file.
        Ending::Exit(1 | 2 | 4 | 8) if !threw => Ok(Some(said.trim().into())),
        ending => bail!("the checker is broken ({ending})\n{}", said.trim()),
    }
}
