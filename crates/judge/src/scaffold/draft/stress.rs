//! A stress file for the format of a draft.

use itertools::Itertools;
use judge_core::unwritten::DRAFT_LINE;

use super::{indent, Binding, Draft};
use crate::import::format::{Column, Item, Line};
use crate::scaffold::stress;

impl Draft {
    pub(in crate::scaffold) fn stress_file(&self) -> String {
        let generate = if self.is_whole { self.generator() } else { "todo!()".into() };
        let itertools =
            if generate.contains(".iter()") { "use itertools::Itertools;\n" } else { "" };
        let reading = indent(&self.solving(true, true), "    ");
        let top =
            format!("{DRAFT_LINE}\n\n{itertools}use judge_stress::Random;\n{}", self.imports(true));
        let reference = format!(
            "{}\nfn brute_force(input: &str) -> String {{\n    let mut source = OnceSource::from(input);\n{reading}\n    output\n}}\n",
            self.solve()
        );
        let generate = indent(&generate, "    ");
        stress::file(&top, "String", &generate, &reference, "stress!(generate, brute_force")
    }

    fn generator(&self) -> String {
        let draw = |(item, binding): (Item, &Binding)| {
            format!("let {} = {};\n", binding.name, self.draw(item, binding))
        };
        let lines = self.items.iter().map(|(_, bindings)| {
            bindings.iter().map(|binding| format!("{{{}}}", binding.name)).join(" ")
        });
        let test = self.bindings().map(draw).collect::<String>()
            + &format!("format!(\"{}\")", lines.into_iter().join("\\n"));
        if !self.has_tests {
            return test;
        }
        format!(
            "let tests = random.list(1..=3, |random| {{\n{}\n}});\nformat!(\"{{}}\\n{{}}\", tests.len(), tests.join(\"\\n\"))",
            indent(&test, "    ")
        )
    }

    /// An expression that gives a random value of a binding, as something to print.
    fn draw(&self, item: Item, binding: &Binding) -> String {
        let value = |column: &Column| match column {
            _ if binding.is_count => "random.int(1..=5_usize)".into(),
            Column::Integer { is_signed: false } => "random.int(1..=9)".into(),
            Column::Integer { is_signed: true } => "random.int(-9..=9)".into(),
            Column::Float => "f64::from(random.int(1..=99)) / 10.0".into(),
            Column::Text { length: None, alphabet } => format!("random.text(1..=5, {alphabet:?})"),
            Column::Text { length: Some(index), alphabet } => {
                format!("random.text({0}..={0}, {alphabet:?})", self.variables[*index])
            }
        };
        let values: Vec<_> = binding.columns.iter().map(value).collect();
        let list = |size, of: &str, gap: &str| {
            format!("random.list({0}..={0}, |random| {of}).iter().join({gap:?})", self.size(size))
        };
        let line = match (item.line, &values[..]) {
            (Line::List(size), [value]) => list(size, value, " "),
            (_, [value]) => value.clone(),
            _ => format!(
                "format!(\"{}\", {})",
                vec!["{}"; values.len()].join(" "),
                values.join(", ")
            ),
        };
        item.rows.map_or(line.clone(), |rows| list(rows, &line, "\n"))
    }
}
