//! What a file's name says: whether it is an input or an output, and which file is its partner.

use std::path::{Path, PathBuf};

use crate::paths::has_extension;

const INPUT_WORDS: [&str; 2] = ["in", "input"];
const OUTPUT_WORDS: [&str; 5] = ["out", "output", "ans", "answer", "expected"];
const ARCHIVES: [&str; 8] = ["zip", "tar", "gz", "tgz", "xz", "bz2", "7z", "rar"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Input,
    Output,
}

/// What marks a file's role. Partners have the same layout.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layout {
    /// `1.in` with `1.out` or `1.ans`, and `1` with `1.a`.
    Extension,
    /// `in/1.txt` with `out/1.txt`.
    Folders,
    /// `1.in.txt` with `1.out.txt`, and `x.in.1` with `x.out.1`.
    InnerExtension,
    /// `input1.txt` with `output1.txt`.
    Word,
}

/// An input file or an output file.
pub(super) struct CaseFile {
    /// Its path below the folder that is being read.
    pub(super) path: PathBuf,
    pub(super) role: Role,
    pub(super) layout: Layout,
    /// The case's name: the path without the extension or folder that marks the role.
    pub(super) name: String,
}

impl CaseFile {
    /// `exists` tells whether there is a file at a path like `path`.
    pub(super) fn of(path: &Path, exists: &dyn Fn(&Path) -> bool) -> Option<Self> {
        let mut parts: Vec<_> =
            path.iter().map(|part| part.to_string_lossy().into_owned()).collect();
        let file = parts.pop()?;
        let marked_folder = parts.iter().rposition(|folder| role_of(folder).is_some());
        let folder_role = marked_folder.and_then(|at| role_of(&parts.remove(at)));

        let mut pieces: Vec<_> = file.split('.').collect();
        let is_text = pieces.len() > 1 && has_extension(path, &["txt"]);
        pieces.truncate(pieces.len() - usize::from(is_text));
        let is_plain = is_text || pieces.len() == 1;
        let last = pieces.len() - 1;
        // After an inner extension comes a case's number, as in `x.in.1a`, but not `1.in.bak`.
        let is_numbered = pieces[last].starts_with(|c: char| c.is_ascii_digit());
        let marker = if is_numbered && last > 1 { last - 1 } else { last };
        let is_polygon_answer = !is_plain && has_extension(path, &["a"]);
        let marked = role_of(pieces[marker]).or(is_polygon_answer.then_some(Role::Output));

        let (role, layout) = match (marked.filter(|_| marker > 0), folder_role) {
            (Some(role), _) => {
                pieces.remove(marker);
                let is_inner = is_text || marker < last;
                (role, if is_inner { Layout::InnerExtension } else { Layout::Extension })
            }
            _ if !is_text && exists(&path.with_file_name(format!("{file}.a"))) => {
                (Role::Input, Layout::Extension)
            }
            (None, Some(role)) if is_plain => (role, Layout::Folders),
            (None, None) if is_plain => (words(&file).find_map(role_of)?, Layout::Word),
            _ => return None,
        };
        parts.push(pieces.join("."));
        let layout = if folder_role.is_some() { Layout::Folders } else { layout };
        Some(Self { path: path.into(), role, layout, name: parts.join("/") })
    }

    /// The name with a placeholder for each word such as `input` or `output`.
    pub(super) fn neutral_name(&self) -> String {
        let neutral = |word| if role_of(word).is_some() { "\0" } else { word };
        words(&self.name).map(neutral).collect()
    }
}

/// The role that a file's or folder's name, or a part of one, stands for.
pub(super) fn role_of(word: &str) -> Option<Role> {
    let is_among = |words: &[&str]| words.iter().any(|known| word.eq_ignore_ascii_case(known));
    let input = is_among(&INPUT_WORDS).then_some(Role::Input);
    input.or(is_among(&OUTPUT_WORDS).then_some(Role::Output))
}

/// The runs of letters in a name, and the runs of all else between them.
fn words(mut name: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_word = name.chars().next()?.is_alphabetic();
        let word;
        (word, name) =
            name.split_at(name.find(|c: char| c.is_alphabetic() != is_word).unwrap_or(name.len()));
        Some(word)
    })
}

/// Whether a file that is neither an input nor an output may have been meant as one, such as `3.txt`.
pub(super) fn resembles_a_case(path: &Path) -> bool {
    let folder = path.parent().and_then(Path::file_name).unwrap_or_default();
    let is_numbered =
        path.file_stem().unwrap_or_default().to_string_lossy().contains(char::is_numeric);
    (is_numbered && has_extension(path, &["txt", "dat", ""]))
        || role_of(&folder.to_string_lossy()).is_some() && !has_extension(path, &["md"])
}

/// Whether a file is named as a spreadsheet or an editor may save a table.
pub fn resembles_a_table(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    has_extension(path, &["tsv", "csv", "xlsx", "xls", "ods", "numbers"])
        || name.starts_with("table") && has_extension(path, &["txt", "tab", "md", ""])
}

pub fn is_archive(path: &Path) -> bool {
    has_extension(path, &ARCHIVES)
}
