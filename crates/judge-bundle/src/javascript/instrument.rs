//! Rewriting casts, left shifts and some methods as calls of the macros in `checked.rs`. Every line keeps its number.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::{bail, Result};
use proc_macro2::{Span, TokenStream, TokenTree};
use syn::parse::{discouraged::Speculative, Parse, ParseStream, Parser};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Lit, Token, Type};

use crate::rust::syntax::edits::Edits;

/// The name of the crate that `checked.rs` is compiled as.
pub(super) const CRATE: &str = "judge_checked";

/// A cast to one of these gives the same result whatever the size of `usize` is.
const NARROW: [&str; 7] = ["char", "i8", "u8", "i16", "u16", "i32", "u32"];

/// Methods that move bits from one end of a number to the other.
const REARRANGING: [&str; 4] = ["reverse_bits", "rotate_left", "rotate_right", "swap_bytes"];

/// The text with its checks, except those whose numbers are `skipped`. `count` numbers them.
pub(super) fn instrument(
    text: &str,
    count: &mut usize,
    skipped: &BTreeSet<usize>,
) -> Result<String> {
    let text = text.trim_start_matches('\u{feff}');
    let mut visitor = Instrumenter { edits: Edits::new(text), count, skipped, refusal: None };
    // With `_` for `$`, most of a macro's rules parse as ordinary code, at the same offsets. A `#!/`
    // line becomes a comment for that reason too.
    let code = text.replace('$', "_").replacen("#!/", "// ", 1);
    match syn::parse_file(&code) {
        Ok(file) => visitor.visit_file(&file),
        Err(_) => visitor.tokens(code.parse().unwrap_or_default()),
    }
    if let Some((line, what)) = visitor.refusal {
        bail!("usize and isize have 32 bits in JavaScript, and line {line} {what}");
    }
    Ok(visitor.edits.apply())
}

struct Instrumenter<'a> {
    edits: Edits<'a>,
    count: &'a mut usize,
    skipped: &'a BTreeSet<usize>,
    /// A line that no check can make safe, and why.
    refusal: Option<(usize, &'static str)>,
}

impl Instrumenter<'_> {
    /// Turns `left OPERATOR right` into `name!(NUMBER, left, WORD right)`.
    fn check(&mut self, name: &str, whole: &Expr, operator: Span, word: &str) {
        *self.count += 1;
        if !self.skipped.contains(self.count) {
            let Range { start, end } = whole.span().byte_range();
            self.edits.insert(start, format!(" {CRATE}::{name}!({}, ", self.count));
            self.edits.replace(operator.byte_range(), format!(",{word}"));
            self.edits.insert(end, ")".into());
        }
    }

    /// Visits each statement and expression among tokens that may follow any syntax.
    fn tokens(&mut self, tokens: TokenStream) {
        let scan = |input: ParseStream| {
            while !input.is_empty() {
                if let Some(statement) = try_parse(input) {
                    self.visit_stmt(&statement);
                } else if let Some(expression) = try_parse(input) {
                    self.visit_expr(&expression);
                } else if let Some(keyword) = try_parse::<Token![as]>(input) {
                    let target = try_parse::<syn::Ident>(input);
                    if target.is_some_and(|name| name == "usize" || name == "isize") {
                        let what =
                            "has a cast that cannot be checked; put its operand into a variable";
                        self.refusal = Some((keyword.span.start().line, what));
                    }
                } else if let TokenTree::Group(group) = input.parse()? {
                    self.tokens(group.stream());
                }
            }
            Ok(())
        };
        let _ = scan.parse2(tokens);
    }
}

impl Visit<'_> for Instrumenter<'_> {
    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Cast(cast) if needs_check(&cast.expr, &cast.ty) => {
                self.check("cast", expression, cast.as_token.span, "")
            }
            Expr::Binary(syn::ExprBinary { op: op @ BinOp::Shl(_), .. }) => {
                self.check("shift", expression, op.span(), "")
            }
            Expr::Binary(syn::ExprBinary { op: op @ BinOp::ShlAssign(_), .. }) => {
                self.check("shift_assign", expression, op.span(), "")
            }
            Expr::Binary(syn::ExprBinary { left, op: BinOp::Div(_) | BinOp::Shr(_), .. })
                if is_constant_of_size(left, "MAX") || is_constant_of_size(left, "MIN") =>
            {
                self.refusal = Some((left.span().start().line, "divides their limit; use i64"))
            }
            _ if is_constant_of_size(expression, "BITS") => {
                self.edits.replace(expression.span().byte_range(), "64_u32".into())
            }
            Expr::MethodCall(call) => {
                if let Some(word) = check_of(&call.method.to_string(), call.args.len()) {
                    self.check("method", expression, call.dot_token.span, &word)
                }
            }
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    /// Keeps a borrowed constant `'static`: a call is promoted only inside a `const` block.
    fn visit_expr_reference(&mut self, borrow: &syn::ExprReference) {
        if matches!(*borrow.expr, Expr::Paren(_)) && has_only_literals(&borrow.expr) {
            self.edits.insert(borrow.expr.span().byte_range().start, " const {".into());
            self.edits.insert(borrow.expr.span().byte_range().end, "}".into());
        }
        self.visit_expr(&borrow.expr);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        if call.path.is_ident("macro_rules") {
            // A rule is `PATTERN => BODY;`, and only its body is code.
            call.tokens
                .clone()
                .into_iter()
                .skip(3)
                .step_by(5)
                .for_each(|body| self.tokens(body.into()));
        } else {
            self.tokens(call.tokens.clone());
        }
    }
}

fn try_parse<T: Parse>(input: ParseStream) -> Option<T> {
    let fork = input.fork();
    fork.parse().ok().inspect(|_| input.advance_to(&fork))
}

/// Whether it is a path such as `usize::MAX`.
fn is_constant_of_size(expression: &Expr, name: &str) -> bool {
    let Expr::Path(syn::ExprPath { path, .. }) = expression else { return false };
    let names: Vec<_> = path.segments.iter().map(|segment| &segment.ident).collect();
    matches!(names[..], [.., of, last] if last == name && (of == "usize" || of == "isize"))
}

/// The word that picks a method's rule in `method!`, if its result can depend on the number of bits.
fn check_of(method: &str, arguments: usize) -> Option<String> {
    match (method.split_once('_')?, arguments) {
        (("leading" | "count", "zeros"), 0) => Some("zeros ".into()),
        (
            ("checked" | "saturating" | "wrapping" | "overflowing", step @ ("add" | "mul" | "pow")),
            1,
        ) => Some(format!("checked_{step} ")),
        _ => REARRANGING.contains(&method).then(String::new),
    }
}

fn has_only_literals(expression: &Expr) -> bool {
    match expression {
        Expr::Paren(syn::ExprParen { expr, .. })
        | Expr::Unary(syn::ExprUnary { expr, .. })
        | Expr::Cast(syn::ExprCast { expr, .. }) => has_only_literals(expr),
        Expr::Binary(pair) => has_only_literals(&pair.left) && has_only_literals(&pair.right),
        other => matches!(other, Expr::Lit(_)),
    }
}

fn needs_check(operand: &Expr, target: &Type) -> bool {
    match (operand, target) {
        (
            Expr::Paren(syn::ExprParen { expr, .. }) | Expr::Unary(syn::ExprUnary { expr, .. }),
            _,
        ) => needs_check(expr, target),
        // It takes the type of the cast, and the compiler refuses one that does not fit.
        (Expr::Lit(syn::ExprLit { lit: Lit::Int(number), .. }), _)
            if number.suffix().is_empty() =>
        {
            false
        }
        (_, Type::Path(name)) => !NARROW.iter().any(|narrow| name.path.is_ident(narrow)),
        _ => matches!(target, Type::Infer(_)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(code: &str, skipped: &[usize]) -> Result<String> {
        let text = instrument(code, &mut 0, &skipped.iter().copied().collect())?;
        Ok(text.replace(&format!(" {CRATE}::"), ""))
    }

    #[test]
    fn an_operand_is_found_in_functions_and_in_macros() {
        for (code, expected) in [
            ("a * -b.c() as usize", "a * cast!(1, -b.c() , usize)"),
            ("a as isize as f64", "cast!(1, cast!(2, a , isize) , f64)"),
            ("f(a as _, b as Id)", "f(cast!(1, a , _), cast!(2, b , Id))"),
            ("vec![0; n as usize]", "vec![0; cast!(1, n , usize)]"),
            ("input! { a: [u8; n as usize] }", "input! { a: [u8; cast!(1, n , usize)] }"),
            ("a <<= 1 << b", "shift_assign!(1, a , shift!(2, 1 , b))"),
            ("&(1 << 9)", "& const {(shift!(1, 1 , 9))}"),
            ("1e18 as usize", "cast!(1, 1e18 , usize)"),
            (
                "macro_rules! m { ($a:tt as $t:ty) => { $(f($a as $t);)* } }",
                "macro_rules! m { ($a:tt as $t:ty) => { $(f(cast!(1, $a , $t));)* } }",
            ),
        ] {
            let in_function = |code| format!("fn f() {{ {code} }}");
            assert_eq!(rewritten(&in_function(code), &[]).unwrap(), in_function(expected));
        }
    }

    #[test]
    fn what_cannot_differ_is_left_alone() {
        let code = "use a as b; m! { use c as d; }
            fn f() { (!0 as usize, a as u32, a as *const u8, <A as B>::C, \"a as usize\", a as usize) }";
        assert_eq!(rewritten(code, &[1]).unwrap(), code);
    }

    #[test]
    fn a_cast_whose_operand_cannot_be_parsed_is_refused_with_its_line() {
        let code = "macro_rules! sum { ($($a:expr),*) => {\n(0 $(+ $a)*) as usize } }";
        assert!(rewritten(code, &[]).unwrap_err().to_string().contains("line 2 has a cast"));
    }

    #[test]
    fn a_fraction_of_the_largest_usize_is_refused() {
        for value in ["usize::MAX / 2", "std::usize::MAX >> 1", "isize::MIN / 4"] {
            let error = rewritten(&format!("\nconst INF: usize = {value};"), &[]).unwrap_err();
            assert!(error.to_string().contains("line 2 divides"), "{value}");
        }
        assert!(rewritten("const INF: i64 = i64::MAX / 2;", &[]).is_ok());
    }
}
