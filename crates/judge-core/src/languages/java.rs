//! What javac and java must be told of a file that may have any name.

/// What LeetCode imports for a solution. It goes on the first line, so that no line number changes.
pub(super) const LEETCODE_IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

/// The name that javac needs for the file, and the full name of the class that declares `method`.
/// Of several such classes, the one that the sites call is taken.
pub(super) fn file_and_class(code: &str, method: &str) -> (String, String) {
    let (mut package, mut public, mut owners) = (String::new(), None, Vec::new());
    let (mut class, mut depth, mut is_public) = ("", 0, false);
    let tokens = tokens(code);
    for (at, pair) in tokens.windows(2).enumerate() {
        match (depth, pair[0]) {
            (_, "{") => depth += 1,
            (_, "}") => depth -= 1,
            (0, "package") => {
                package =
                    tokens[at + 1..].iter().copied().take_while(|&word| word != ";").collect();
                package.push('.');
            }
            (0, "public") => is_public = true,
            (0, "class" | "interface" | "enum" | "record") => {
                class = pair[1];
                public = public.or(is_public.then_some(class));
            }
            (1, word) if word == method && pair[1] == "(" => owners.push(class),
            _ => {}
        }
    }
    let usual = if method == "main" { "Main" } else { "Solution" };
    let owner = owners.iter().find(|&&own| own == usual).or(owners.first()).unwrap_or(&usual);
    (format!("{}.java", public.unwrap_or(usual)), package + owner)
}

/// The words and the other characters of Java code, without its comments and literals.
fn tokens(mut code: &str) -> Vec<&str> {
    let (mut tokens, is_letter) = (Vec::new(), |c: char| c.is_alphanumeric() || "_$".contains(c));
    let skipped = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    while let Some(first) = code.chars().next() {
        if let Some((open, close)) = skipped.iter().find(|(open, _)| code.starts_with(open)) {
            let mut rest = code[open.len()..].chars();
            while !rest.as_str().is_empty() && !rest.as_str().starts_with(close) {
                if rest.next() == Some('\\') && first != '/' {
                    rest.next();
                }
            }
            code = rest.as_str().get(close.len()..).unwrap_or_default();
            continue;
        }
        let word = code.find(|c| !is_letter(c)).unwrap_or(code.len());
        let (token, rest) = code.split_at(word.max(first.len_utf8()));
        tokens.extend((!first.is_whitespace()).then_some(token));
        code = rest;
    }
    tokens
}
