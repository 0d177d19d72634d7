//! Helpers for matching tokens, and the minifier.

use anyhow::{anyhow, Result};
use proc_macro2::{Delimiter, Group, Literal, Punct, Spacing, TokenStream, TokenTree};
use syn::ext::IdentExt;

pub(crate) fn lex(text: &str) -> Result<TokenStream> {
    text.parse().map_err(|error: proc_macro2::LexError| {
        anyhow!("line {}: this is not valid Rust", error.span().start().line)
    })
}

pub(crate) fn list(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().collect()
}

pub(crate) fn is_punct(token: Option<&TokenTree>, mark: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == mark)
}

pub(crate) fn is_word(token: Option<&TokenTree>, word: &str) -> bool {
    matches!(token, Some(TokenTree::Ident(ident)) if ident == word)
}

/// Whether `::` starts at `at`.
pub(crate) fn is_colons(tokens: &[TokenTree], at: usize) -> bool {
    matches!(tokens.get(at), Some(TokenTree::Punct(first)) if first.as_char() == ':' && first.spacing() == Spacing::Joint)
        && is_punct(tokens.get(at + 1), ':')
}

/// Whether the `::` at `at` starts a path, as in `::std::mem`, rather than continuing one.
pub(crate) fn starts_absolute_path(tokens: &[TokenTree], at: usize) -> bool {
    const KEYWORDS: &str =
        "as break const dyn else for if impl in let match mut pub return use where while";
    let back = |count| tokens.get(at.wrapping_sub(count));
    match back(1) {
        Some(TokenTree::Ident(word)) => {
            KEYWORDS.split(' ').any(|keyword| word == keyword) && !is_punct(back(2), '$')
        }
        // In a macro, `$(…)::+` has it as a separator.
        Some(TokenTree::Group(_)) => !is_punct(back(2), '$'),
        Some(_) if is_punct(back(1), '>') && !is_punct(back(2), '-') && !is_punct(back(2), '=') => {
            let mut depth = 0;
            let opening = (0..at).rfind(|&before| {
                depth += i32::from(is_punct(tokens.get(before), '>'))
                    - i32::from(is_punct(tokens.get(before), '<'));
                depth == 0
            });
            opening.is_none_or(|opening| is_word(tokens.get(opening.wrapping_sub(1)), "impl"))
        }
        // After a repetition, as in `$($segment)::+ ::name`.
        Some(_) if is_punct(back(1), '*') || is_punct(back(1), '+') => !(2..=5).any(|count| {
            is_punct(back(count + 1), '$') && group(back(count), Delimiter::Parenthesis).is_some()
        }),
        _ => true,
    }
}

/// The number of tokens in the operator at the start, such as 3 for `<<=`.
pub(crate) fn operator_len(tokens: &[TokenTree]) -> usize {
    let is_joined = |pair: &[TokenTree]| match pair {
        [TokenTree::Punct(mark), TokenTree::Punct(next)] => {
            mark.spacing() == Spacing::Joint && is_operator(mark, next)
        }
        _ => false,
    };
    1 + tokens.windows(2).take_while(|pair| is_joined(pair)).count()
}

fn is_operator(first: &Punct, second: &Punct) -> bool {
    const OPERATORS: &str =
        "!= ## %= && &= *= */ += -= -> .. .= /* // /= :: << <- <= == => >= >> ^= |= ||";
    OPERATORS.contains(&format!("{first}{second}"))
}

/// Whether the word at `at` is called as a macro.
pub(crate) fn is_call(tokens: &[TokenTree], at: usize) -> bool {
    is_punct(tokens.get(at + 1), '!') && matches!(tokens.get(at + 2), Some(TokenTree::Group(_)))
}

pub(crate) fn group(token: Option<&TokenTree>, delimiter: Delimiter) -> Option<&Group> {
    match token? {
        TokenTree::Group(group) if group.delimiter() == delimiter => Some(group),
        _ => None,
    }
}

/// Calls `visit` for every token at any depth, with its list and its index there.
pub(crate) fn walk(stream: TokenStream, visit: &mut impl FnMut(&[TokenTree], usize)) {
    let tokens = list(stream);
    for (at, token) in tokens.iter().enumerate() {
        visit(&tokens, at);
        if let TokenTree::Group(group) = token {
            walk(group.stream(), visit);
        }
    }
}

/// Every name that code may refer to. A macro's name ends in `!`, and `"{name}"` refers to `name`.
pub(crate) fn mentions(stream: TokenStream) -> Vec<String> {
    let mut names = Vec::new();
    walk(stream, &mut |tokens, at| match &tokens[at] {
        TokenTree::Ident(ident) if is_call(tokens, at) => names.push(format!("{}!", ident.unraw())),
        TokenTree::Ident(ident) => names.push(ident.unraw().to_string()),
        TokenTree::Literal(literal) => {
            let text = literal.to_string();
            let holes = text.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
            names.extend(holes.flat_map(|(hole, _)| words(hole)).map(String::from));
        }
        _ => {}
    });
    names.sort_unstable();
    names.dedup();
    names
}

/// Whether a name in some code may mean an item of a module, and not only a variable or a method.
pub(crate) fn may_name_item(code: &str, name: &str) -> bool {
    if !name.starts_with(char::is_lowercase) || name.ends_with('!') {
        return true;
    }
    let places = || {
        let around =
            code.match_indices(name).map(|(at, _)| (&code[..at], &code[at + name.len()..]));
        around.filter(|(before, after)| {
            !before.ends_with(is_identifier_char) && !after.starts_with(is_identifier_char)
        })
    };
    let is_variable = places().any(|(before, after)| {
        before.ends_with("let ")
            || before.ends_with("let mut ")
            || after.starts_with(':') && !after.starts_with("::")
    });
    places().any(|(before, after)| {
        let is_method = before.ends_with("fn ") || before.ends_with('.') && !before.ends_with("..");
        let is_path = before.ends_with("::") || after.starts_with("::");
        !is_method && (!is_variable || is_path || after.starts_with(['(', '!']))
    })
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_identifier_char(c)).filter(|word| !word.is_empty())
}

fn is_identifier_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Code on one line, with a space only where two tokens would run together.
pub(crate) fn minify(stream: TokenStream) -> String {
    let mut text = String::new();
    write(stream, &mut text);
    text
}

fn write(stream: TokenStream, text: &mut String) {
    let mut previous: Option<TokenTree> = None;
    for token in stream {
        if previous.is_some_and(|previous| would_merge(&previous, &token)) {
            text.push(' ');
        }
        match &token {
            TokenTree::Group(group) => {
                let [open, close] = brackets(group);
                text.push(open);
                write(group.stream(), text);
                text.push(close);
            }
            TokenTree::Literal(literal) => *text += &on_one_line(literal),
            other => *text += &other.to_string(),
        }
        previous = Some(token);
    }
}

pub(crate) fn brackets(group: &Group) -> [char; 2] {
    match group.delimiter() {
        Delimiter::Parenthesis => ['(', ')'],
        Delimiter::Brace => ['{', '}'],
        Delimiter::Bracket => ['[', ']'],
        Delimiter::None => [' ', ' '],
    }
}

fn would_merge(first: &TokenTree, second: &TokenTree) -> bool {
    use TokenTree::{Ident, Literal, Punct};
    match (first, second) {
        (Ident(_) | Literal(_), Ident(_) | Literal(_)) => true,
        // `1.` is a float, and `word#` and `word'` are reserved prefixes.
        (Literal(value), Punct(next)) => {
            next.as_char() == '.' && value.to_string().ends_with(is_identifier_char)
        }
        (Ident(_), Punct(next)) => matches!(next.as_char(), '#' | '\''),
        (Punct(mark), Literal(_)) => mark.as_char() == '#',
        (Punct(mark), Punct(next)) => mark.spacing() == Spacing::Alone && is_operator(mark, next),
        _ => false,
    }
}

fn on_one_line(literal: &Literal) -> String {
    let text = literal.to_string();
    match text.contains('\n').then(|| syn::parse_str(&text.replace("\r\n", "\n"))) {
        Some(Ok(syn::Lit::Str(string))) => Literal::string(&string.value()).to_string(),
        Some(Ok(syn::Lit::ByteStr(bytes))) => Literal::byte_string(&bytes.value()).to_string(),
        Some(Ok(syn::Lit::CStr(string))) => Literal::c_string(&string.value()).to_string(),
        _ => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn minifying_keeps_tokens_apart() {
        for (code, expected) in [
            ("let x : u8 = 1 ; // note", "let x:u8=1;"),
            ("a & & b && c", "a& &b&&c"),
            ("a < - b", "a< -b"),
            ("a / * b", "a/ *b"),
            ("t . 0 . 1 ; 1 .. 2", "t.0 .1;1 ..2"),
            ("break 'outer", "break 'outer"),
            ("r\"a\r\nb\"", "\"a\\nb\""),
        ] {
            assert_eq!(minify(lex(code).unwrap()), expected);
        }
    }

    #[test]
    fn mentions_include_macros_and_format_arguments() {
        for (code, expected) in [
            ("b(a, r#type, a)", "a b type"),
            ("vec![x]; y != (z)", "vec! x y z"),
            ("\"not {n:WIDTH$}\"", "WIDTH n"),
        ] {
            assert_eq!(mentions(lex(code).unwrap()).join(" "), expected);
        }
    }

    #[test]
    fn a_variable_or_a_method_is_not_an_item() {
        for (code, expected) in [
            ("rng()", true),
            ("a.map(rng)", true),
            ("0..rng()", true),
            ("let rng=rng();", true),
            ("let rng=a.map(rand::rng);", true),
            ("let rng=rng![];", true),
            ("fn f(rng:&mut R){g(rng)}", false),
            ("let mut rng = new(); g(&mut rng)", false),
            ("fn rng(){self.rng()}", false),
            ("thread_rng()", false),
        ] {
            assert_eq!(may_name_item(code, "rng"), expected, "{code}");
        }
    }

    #[test]
    fn leading_colons_are_told_from_those_inside_a_path() {
        for (code, expected) in [
            ("::a", true),
            ("use ::a", true),
            ("fn f() -> ::a", true),
            ("impl<T> ::a", true),
            ("b::a", false),
            ("<T as U>::a", false),
            ("$crate::a", false),
            ("$($b)::+ ::a", false),
        ] {
            let tokens = list(lex(code).unwrap());
            assert_eq!(starts_absolute_path(&tokens, tokens.len() - 3), expected, "{code}");
        }
    }
}
