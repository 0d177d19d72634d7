use super::Call;
use crate::tests::Scratch;

fn call(main: &str) -> anyhow::Result<Call> {
    Call::read(main).transpose().unwrap_or_else(|| panic!("no call in {main}"))
}

const RIGHT: &str = "pub fn f(right: u8) -> u8 { 0 }";
const WRONG: &str = "pub fn f(wrong: u8) -> u8 { 0 }";

#[test]
fn every_type_that_judge_io_takes_is_read() {
    for (written, signature) in [
        ("(s: &str, a: &[i64], b: &mut [Vec<u8>])", "(s: &str, a: &[i64], b: &mut [Vec<u8>])"),
        ("<'a>(mut s: &'a String,) -> Vec<&'static str>", "(s: &String) -> Vec<&'static str>"),
        ("(p: Vec<(String, i64)>) -> (u8, bool)", "(p: Vec<(String, i64)>) -> (u8, bool)"),
        ("((x, y): (u8, u8), _: char) -> f64", "(arg1: (u8, u8), arg2: char) -> f64"),
        ("(\n g: &mut Grid, // a, b: (c)\n) -> ()", "(g: &mut Vec<Vec<i32>>)"),
        (
            "(t: Option<std::rc::Rc<RefCell<TreeNode>>>) -> Option<Box<ListNode>>",
            "(t: Option<Rc<RefCell<TreeNode>>>) -> Option<Box<ListNode>>",
        ),
    ] {
        let main =
            format!("type Row = Vec<i32>;\ntype Grid = Vec<Row>;\nfn f{written} {{ let unfinished = }} fn main() {{ judge_io::call(f) }}");
        assert_eq!(call(&main).unwrap().interface.to_string(), format!("fn f{signature}"));
    }
}

#[test]
fn the_call_and_its_function_are_found_however_they_are_named() {
    for main in [
        "use judge_io::call; RIGHT fn main() { call(f); }",
        "use judge_io::{call, Tokens}; RIGHT fn main() { call(\nf,\n); }",
        "use judge_io::*; RIGHT fn main() { call(f) }",
        "use judge_io::{self as io}; RIGHT fn main() { io::call(f) }",
        "RIGHT fn main() { use judge_io::call; spawn(|| call(f)).join(); }",
        "// judge_io::call(g)\n/* WRONG */ const S: &str = \"WRONG\"; RIGHT fn main() { ::judge_io::call(f) }",
        "WRONG mod a { RIGHT } fn main() { judge_io::call(a::f) }",
        "mod a { WRONG } RIGHT fn main() { judge_io::call(crate::f) }",
        "mod b { RIGHT } use b::*; fn main() { judge_io::call(f) }",
        "mod a { mod b { RIGHT } pub use b::f; } fn main() { judge_io::call(a::f) }",
        "WRONG impl A { WRONG } impl B { RIGHT } fn main() { judge_io::call(B::f) }",
        "WRONG mod a { impl super::B { RIGHT } } fn main() { judge_io::call(B::f) }",
        "fn g() { WRONG } RIGHT fn main() { judge_io::call(f) }",
        "mod tests { WRONG fn t() { judge_io::call(f) } } RIGHT fn main() { judge_io::call(f) }",
        "fn main() { judge_io::call(|right: u8| -> u8 { right | 1 }) }",
    ] {
        let call = call(&main.replace("RIGHT", RIGHT).replace("WRONG", WRONG));
        assert_eq!(call.unwrap().interface.argument_names(), ["right"], "{main}");
    }
}

#[test]
fn it_tells_whether_the_function_is_in_impl_solution() {
    let method = format!("impl Solution {{ {RIGHT} }} fn main() {{ judge_io::call(Solution::f) }}");
    assert!(call(&method).unwrap().is_in_solution);
    assert!(
        !call(&format!("use judge_io::*; tree_node!(); {RIGHT} fn main() {{ call(f) }}"))
            .unwrap()
            .is_in_solution
    );
}

#[test]
fn what_cannot_be_told_has_a_reason() {
    for main in ["fn main() { call(f); x.call(f) }", "// judge_io::call(f)"] {
        assert!(Call::read(main).unwrap().is_none());
    }
    let deep = format!("fn f(a: {}u8) -> u8 {{}}", "&".repeat(10_000));
    let long = format!("fn f(a: [u8; {}1]) -> u8 {{}}", "return ".repeat(10_000));
    for (items, argument, reason) in [
        ("", "f", "cannot find `fn f`"),
        ("mod a { fn f() {} } mod b { fn f() {} } use b::*;", "f", "cannot find `fn f`"),
        ("", "|a| a", "no closure with all types"),
        ("fn f(a: &mut dyn Read) {}", "f", "the type of `a`"),
        ("type A = (A, A);\nfn f(a: A) -> u8 {}", "f", "the type of `a`"),
        (&deep, "f", "too long"),
        (&long, "f", "too long"),
    ] {
        let error = call(&format!("{items} fn main() {{ judge_io::call({argument}) }}")).err();
        assert!(error.unwrap().to_string().contains(reason), "{reason}");
    }
    for (main, reason) in [
        ("fn main() {".into(), "not closed"),
        ("(".repeat(10_000) + &")".repeat(10_000), "nested over 100"),
    ] {
        assert!(format!("{:#}", Call::read(&main).err().unwrap()).contains(reason));
    }
}

#[test]
fn the_solution_is_read_where_cargo_finds_it() {
    let (scratch, main) = (Scratch::with_problem(), "fn main() { judge_io::call(f) }");
    scratch
        .write(
            "crates/problems/p/Cargo.toml",
            "package.name = 'p'\n[[bin]]\nname = 'p'\npath = 'a.rs'",
        )
        .write("crates/problems/p/a.rs", &format!("{RIGHT} {main}"))
        .write("crates/problems/p/src/main.rs", &format!("{WRONG} {main}"));
    let call = Call::of(scratch.workspace().problems[0].solution()).unwrap();
    assert_eq!(call.unwrap().interface.argument_names(), ["right"]);
}

#[test]
fn a_class_has_the_methods_that_its_macro_lists() {
    let main = "struct C; impl C { fn helper(&self, _: &Node) {} fn get(&mut self, key: &str) -> u8 { 0 }
        fn new(size: usize) -> C { C } } fn main() { judge_io::class!(C { new(size), get(key) }); }";
    let super::Interface::Class(class) = call(main).unwrap().interface else {
        panic!("it is a class")
    };
    let blank =
        "struct C {}\n\nimpl C {\n    fn new(size: usize) -> Self {\n        todo!()\n    }\n
    fn get(&mut self, key: &str) -> u8 {\n        todo!()\n    }\n}\n";
    assert_eq!(class.blank(), blank);
}
