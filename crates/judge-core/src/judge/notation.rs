//! Which notation a program is given, and which form of its answer is judged.

use anyhow::Result;
use judge_io::protocol::{CALL, JSON_FLAG};

use super::{Judge, Origin};
use crate::cases::{Case, Cases, Data};
use crate::execute::{Files, Form, Limits, Reply, Run, Runner};
use crate::json::{is_json, is_json_sequence};
use crate::process::CommandLine;
use crate::validate::{Comparison, Rules};
use crate::workspace::{Io, Problem};

impl Judge {
    /// Whether the program speaks the function protocol. It is asked with a row of no arguments.
    pub(crate) fn is_callable(&self, runner: Runner) -> Result<bool> {
        let program = self.program.clone().arg(JSON_FLAG);
        let run = self.run(&program, &Data::Text(Vec::new()), &[], &self.limits, runner)?;
        Ok(run.reply != Reply::Plain)
    }

    /// Whether an answer in judge format is judged as it would be in a row. A free order and a
    /// site's tolerance apply to JSON alone.
    pub fn judges_text_as_rows(&self) -> bool {
        let has_own_tolerance = self.json.comparison != self.text.comparison
            && self.text.comparison != Comparison::Exact;
        self.checker.is_some() || self.json.any_order.is_none() && !has_own_tolerance
    }

    /// The program, with the flag that a row comes with. Any other program gets no flag of ours.
    pub(super) fn program_for(&self, is_row: bool) -> CommandLine {
        match self.origin {
            Origin::Solution | Origin::Bundle { .. } if is_row => {
                self.program.clone().arg(JSON_FLAG)
            }
            _ => self.program.clone(),
        }
    }

    /// Runs a program, and takes its answer in the first of the `wanted` forms that it gives.
    pub(super) fn run(
        &self,
        program: &CommandLine,
        input: &Data,
        wanted: &[Form],
        limits: &Limits,
        runner: Runner,
    ) -> Result<Run> {
        if let Io::Files(files) = &self.io {
            return runner.run(program, files, input, limits);
        }
        let mut run =
            runner.run(&program.clone().env(CALL, "1"), &Files::default(), input, limits)?;
        run.take_answer(wanted);
        // A driver takes only what the function returns, as the sites do.
        if program.has_copy() && run.reply == Reply::Begun {
            run.debug_prints.append(&mut run.stdout);
        }
        // A judge that runs a whole program reads its debug prints too.
        let is_whole_program = self.origin == Origin::Bundle { is_whole_program: true };
        if is_whole_program && run.reply == Reply::Answered(Form::Text) {
            run.stdout.splice(..0, run.debug_prints.drain(..));
        }
        Ok(run)
    }

    /// The forms of an answer that can be compared with the expected one, the best first. A function
    /// gives both notations where its input is bare numbers, and both forms of a node.
    pub(super) fn wanted_forms(&self, is_row: bool, expected: Option<&[u8]>) -> &'static [Form] {
        let json = expected.filter(|expected| is_row || self.may_be_json(expected));
        match (json.map(<[u8]>::trim_ascii_start), is_row) {
            (Some([b'-' | b'0'..=b'9' | b'n', ..]), true) => &[Form::Node, Form::Json],
            (Some([b'-' | b'0'..=b'9' | b'n', ..]), false) => &[Form::Text, Form::Node, Form::Json],
            (_, true) => &[Form::Json],
            (Some([b'[', ..]), false) => &[Form::Json, Form::Text],
            (_, false) => &[Form::Text, Form::Json],
        }
    }

    /// Text can look like JSON by chance. So a row, the reply or the problem must say that it is.
    pub(super) fn rules_for(&self, is_row: bool, expected: &[u8], run: &Run) -> Rules {
        let is_declared = match run.reply {
            Reply::Answered(form) => form != Form::Text,
            Reply::Plain | Reply::Begun => matches!(self.io, Io::Function) && is_json(&run.stdout),
        };
        if is_row || is_declared && self.may_be_json(expected) {
            self.json
        } else {
            self.text
        }
    }

    fn may_be_json(&self, expected: &[u8]) -> bool {
        self.checker.is_none() && self.text.comparison != Comparison::Exact && is_json(expected)
    }
}

/// Whether a problem's case files are all in statement notation, if it has any. A program that
/// does not speak the function protocol gets its hidden tests in the notation of those files.
pub(crate) fn are_files_in_json(problem: &Problem) -> Option<bool> {
    let files = Cases::files(&problem.samples).ok()?.runnable;
    (!files.is_empty()).then(|| files.iter().all(is_in_json))
}

pub fn is_in_json(case: &Case) -> bool {
    let input = case.input.bytes().unwrap_or_default();
    let answer = case.expected.bytes().ok().flatten().unwrap_or_default();
    // Bare numbers are judge format too, so there must be a list, a string or a comma.
    let has_mark = |text: &[u8]| memchr::memchr3(b'[', b'"', b',', text).is_some();
    is_json_sequence(&input) && (has_mark(&input) || has_mark(&answer) && is_json(&answer))
}
