//! Cutting a macro's rule into pieces, so that a method that it implements can be dropped.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::rust::syntax::tokens::{brackets, group, is_punct, is_word, list, minify};

/// A piece of a rule's text. Its brackets need not be balanced.
#[derive(Default)]
pub(crate) struct Piece {
    pub(crate) text: String,
    /// The tokens in it, without the brackets that it opens or closes alone.
    pub(crate) code: TokenStream,
    /// The name of the method, if the piece is one method of a trait's `impl`.
    pub(crate) method: Option<String>,
}

pub(crate) fn pieces(rule: &[TokenTree]) -> Vec<Piece> {
    let mut pieces = vec![Piece::default()];
    // The pattern and the arrow stay whole.
    let (pattern, body) = rule.split_at(rule.len() - 1);
    push(&mut pieces, pattern);
    cut(body, &mut pieces);
    last(&mut pieces).text.push(';');
    pieces.retain(|piece| !piece.text.is_empty());
    pieces
}

/// Looks for `impl … for … {}` in the rule's body and in its repetitions.
fn cut(tokens: &[TokenTree], pieces: &mut Vec<Piece>) {
    let (mut done, mut header) = (0, 0);
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(inner) = token else { continue };
        let has = |word| tokens[header..at].iter().any(|token| is_word(Some(token), word));
        let is_impl =
            inner.delimiter() == Delimiter::Brace && has("impl") && has("for") && !has("fn");
        if is_impl
            || tokens.len() == 1
            || is_punct(tokens.get(at.wrapping_sub(1)), '$') && has_impl(inner.stream())
        {
            let [open, close] = brackets(inner);
            push(pieces, &tokens[done..at]);
            last(pieces).text.push(open);
            (if is_impl { cut_methods } else { cut })(&list(inner.stream()), pieces);
            last(pieces).text.push(close);
            done = at + 1;
        }
        if inner.delimiter() == Delimiter::Brace {
            header = at + 1;
        }
    }
    push(pieces, &tokens[done..]);
}

fn has_impl(code: TokenStream) -> bool {
    code.into_iter().any(|token| is_word(Some(&token), "impl"))
}

fn cut_methods(body: &[TokenTree], pieces: &mut Vec<Piece>) {
    let is_last = |token: &TokenTree| {
        is_punct(Some(token), ';') || group(Some(token), Delimiter::Brace).is_some()
    };
    for item in body.split_inclusive(is_last) {
        let mut rest = item;
        while is_punct(rest.first(), '#') && rest.len() > 2 {
            rest = &rest[2..];
        }
        match rest {
            [keyword, TokenTree::Ident(name), .., TokenTree::Group(_)]
                if is_word(Some(keyword), "fn") =>
            {
                pieces.push(Piece { method: Some(name.to_string()), ..Piece::default() });
                push(pieces, item);
                pieces.push(Piece::default());
            }
            _ => push(pieces, item),
        }
    }
}

fn push(pieces: &mut [Piece], tokens: &[TokenTree]) {
    last(pieces).text += &minify(tokens.iter().cloned().collect());
    last(pieces).code.extend(tokens.iter().cloned());
}

fn last(pieces: &mut [Piece]) -> &mut Piece {
    pieces.last_mut().expect("there is a piece")
}
