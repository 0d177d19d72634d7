//! A function's reply: its answer between marker lines, among whatever else it prints.

use judge_io::protocol::{BEGIN, END, JSON, MARK, NODE, TEXT};

use super::{Run, Termination};

/// A form in which a function gives its answer. One reply may hold the answer in several.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Json,
    /// Judge format.
    Text,
    /// The value of a tree's node, or `null`.
    Node,
}

/// What a program's output says about the function protocol.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    /// It has no marker line, so all of it is the answer.
    Plain,
    /// The program speaks the protocol, but ended before it gave an answer.
    Begun,
    /// The answer was taken in this form.
    Answered(Form),
}

impl Run {
    /// Leaves the answer in `stdout`, in the first of the `wanted` forms that the reply has. All
    /// that stands outside the answers goes to `debug_prints`.
    pub(crate) fn take_answer(&mut self, wanted: &[Form]) {
        let Some((answers, prints)) = split(&self.stdout) else { return };
        let answer = wanted.iter().find_map(|form| answers.iter().rfind(|(own, _)| own == form));
        (self.reply, self.stdout, self.debug_prints) = match answer {
            Some(&(form, answer)) => (Reply::Answered(form), answer.into(), prints),
            // The function has printed its answer by itself, and has called `exit`.
            None if self.termination == Termination::Exit(0) => (Reply::Begun, prints, Vec::new()),
            None => (Reply::Begun, Vec::new(), prints),
        };
    }
}

type Answers<'a> = Vec<(Form, &'a [u8])>;

/// The answers in an output, and the rest of it. Gives nothing if the output is not a reply.
fn split(output: &[u8]) -> Option<(Answers<'_>, Vec<u8>)> {
    memchr::memmem::find(output, BEGIN.as_bytes())?;
    let markers = [
        (BEGIN, None),
        (JSON, Some(Form::Json)),
        (TEXT, Some(Form::Text)),
        (NODE, Some(Form::Node)),
        (END, None),
    ];
    let (mut answers, mut prints) = (Vec::new(), Vec::new());
    let mut keep = |form, part| match form {
        Some(form) => answers.push((form, part)),
        None => prints.extend_from_slice(part),
    };
    let (mut form, mut start) = (None, 0);
    for at in memchr::memchr_iter(MARK, output) {
        let is_here = |(line, _): &&(&str, _)| output[at..].starts_with(line.as_bytes());
        if let Some(&(line, next)) = markers.iter().find(is_here) {
            keep(form, &output[start..at]);
            (form, start) = (next, at + line.len());
        }
    }
    keep(form, &output[start..]);
    Some((answers, prints))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prints_before_and_after_the_answer_are_not_part_of_it() {
        let output = b"a\x1ebegin\nb \x1e\x1etext\n1 2\n\x1ejson\n[1,2]\n\x1eend\nc";
        let (answers, prints) = split(output).unwrap();
        assert_eq!(answers, [(Form::Text, &b"1 2\n"[..]), (Form::Json, b"[1,2]\n")]);
        assert_eq!(prints, b"ab \x1ec");
    }

    #[test]
    fn an_output_that_never_begins_is_no_reply() {
        assert_eq!(split(b"1\n\x1ejson\n2\n"), None);
    }
}
