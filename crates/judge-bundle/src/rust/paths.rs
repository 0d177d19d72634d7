//! How a crate's paths change once it and its dependencies are modules of one file.

use std::collections::BTreeMap;

use proc_macro2::TokenTree;

use super::tokens::{is_call, is_colons, is_punct, is_word};

/// Macros whose result depends on files or variables that no judge has.
pub(super) const LOCAL_MACROS: [&str; 5] =
    ["include", "include_str", "include_bytes", "env", "option_env"];

/// What each name that starts a path becomes.
#[derive(Clone, Default)]
pub(super) struct Paths {
    /// Crates by name. In a library, `crate` is one of them.
    pub(super) crates: BTreeMap<String, String>,
    /// Macros that are called by their bare name, with the path of their crate.
    pub(super) macros: BTreeMap<String, String>,
}

/// A path's new start.
pub(super) struct Rewrite {
    /// Whether a leading `::` goes too.
    pub(super) is_absolute: bool,
    pub(super) text: String,
}

impl Paths {
    /// What takes the place of the token at `at`, if anything. `continued` says that these tokens
    /// are the `{…}` of `path::{…}`, where no path starts.
    pub(super) fn rewrite(
        &self,
        tokens: &[TokenTree],
        at: usize,
        continued: bool,
    ) -> Option<Rewrite> {
        let TokenTree::Ident(ident) = &tokens[at] else { return None };
        let before = |back: usize| tokens.get(at.checked_sub(back)?);
        let is_absolute = at >= 2 && is_colons(tokens, at - 2);
        let name = ident.to_string();
        if continued || is_punct(before(1), '$') && name != "crate" {
            return None;
        }
        if is_call(tokens, at) {
            let text = format!("{}::{name}", self.macros.get(&name).filter(|_| !is_absolute)?);
            return Some(Rewrite { is_absolute, text });
        }
        let text = self.crates.get(&name)?.clone();
        // `.either::<…>` is a method.
        let leads = is_colons(tokens, at + 1) && !is_punct(tokens.get(at + 3), '<');
        let is_imported = is_word(before(if is_absolute { 3 } else { 1 }), "use");
        let follows_a_name = is_absolute
            && matches!(before(3), Some(TokenTree::Ident(word)) if !may_precede_a_path(&word.to_string()));
        ((leads || is_imported) && !follows_a_name).then_some(Rewrite { is_absolute, text })
    }
}

fn may_precede_a_path(word: &str) -> bool {
    "as break const dyn else for if impl in let match mut pub return use where while"
        .split(' ')
        .any(|keyword| keyword == word)
}
