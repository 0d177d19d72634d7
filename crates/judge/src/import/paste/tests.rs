use super::Paste;

/// The signature, the rows with ` | ` between their cells, and the notes.
fn read(text: &str) -> (String, Vec<String>, String) {
    let mut paste = Paste::read(text).unwrap_or_else(|error| panic!("{error:#}"));
    let signature = paste.interface().unwrap().to_string();
    let rows = paste.rows().into_iter();
    let rows = rows.map(|row| format!("{} | {}", row.arguments.join(" | "), row.result));
    (signature, rows.collect(), paste.notes.join("\n"))
}

fn refusal(text: &str) -> String {
    let read = Paste::read(text).and_then(|mut paste| paste.interface());
    format!("{:#}", read.err().unwrap_or_else(|| panic!("it was read: {text}")))
}

fn stub(signature: &str) -> String {
    format!("\nimpl Solution {{\n    pub fn {signature} {{\n        \n    }}\n}}\n")
}

#[test]
fn all_rows_together_give_the_types() {
    for (table, signature) in [
        ("a\tresult\n[]\t1\n[[true]]\t0.5", "(a: Vec<Vec<bool>>) -> f64"),
        ("a\tresult\n[1, null]\t\"x\"\n[]\tnull", "(a: Vec<Option<i64>>) -> Option<String>"),
        ("a\tresult\n[[\"kim\", 3]]\t18446744073709551616", "(a: Vec<(String, i64)>) -> i128"),
        ("[]\t1", "(arg1: Vec<i64>) -> i64"),
    ] {
        assert_eq!(read(table).0, format!("fn solution{signature}"));
    }
    assert!(read("a\tresult\n[]\t1").2.contains("i64 is a guess"));
}

#[test]
fn names_become_valid_snake_case() {
    let header = "N\tn\tmaxHPValue\tbox\t도시 수(cityCount)\t무게\troad map\treturn";
    let mut paste = Paste::read(&format!("{header}\n{}", "1\t".repeat(8))).unwrap();
    assert_eq!(paste.names, ["n", "n_", "max_hp_value", "box_", "city_count", "arg6", "road_map"]);
    assert!(paste.interface().is_ok());
}

#[test]
fn what_sites_print_is_read_and_noted() {
    for (paste, rows, note) in [
        (
            "입출력 예\n\n표 1\nn\tresult\n1\t2\n입출력 예 설명\na\tb\tc",
            &["1 | 2"][..],
            "not part of the table: line 1, line 3",
        ),
        ("#\tResult\ts\n1\t2\tab", &["\"ab\" | 2"], "no quotes"),
        ("n\tresult\n-12,345\t7", &["-12345 | 7"], "thousands"),
        (
            "s\tresult\na b\t1\n007\t2\n12\t3",
            &["\"a b\" | 1", "\"007\" | 2", "\"12\" | 3"],
            "no quotes",
        ),
        (
            "s\tresult\n[kim, lee]\t1\n['a']\t2",
            &["[\"kim\",\"lee\"] | 1", "[\"a\"] | 2"],
            "as strings",
        ),
        ("no\tn\tresult\n예1\t5\t6\n예2\t7\t8", &["5 | 6", "7 | 8"], "column 1 is left out"),
        (
            "예제\tn\tanswer\t설명\n1\t5\t6\t5 + 1\n2\t7\t8\t",
            &["5 | 6", "7 | 8"],
            "column 4 is left out",
        ),
        ("m\tn\tresult\n[[1],\n [2]]\t3\t[4\n,5]", &["[[1],[2]] | 3 | [4,5]"], ""),
        ("s\tresult\n\"a\u{a0}b\"\t1", &["\"a b\" | 1"], "no-break"),
        ("매개변수\t값\nn\t1\n출력\t2\n매개변수\t값\nn\t3\n출력\t4", &["1 | 2", "3 | 4"], ""),
        ("\"s\"\t\"result\"\n\"ab\"\t\"[1]\"", &["\"ab\" | [1]"], "header is in quotes"),
        ("\"s\"\t\"result\"\n\"\"\"7\"\"\"\t\"7\"", &["\"7\" | 7"], "header is in quotes"),
        ("s\tresult\nab\tc\n-\t--", &["\"ab\" | \"c\""], "its strings in quotes): line 3"),
        ("s\tresult\nab\tc\ns\tresult", &["\"ab\" | \"c\""], "the header again: line 3"),
        ("ab\tba\n\"cd\"\t\"dc\"", &["\"cd\" | \"dc\""], "line 1 is read as the header"),
        ("n\tresult\n\t\n| 1 | 2 |\n3 | 4", &["1 | 2", "3 | 4"], ""),
    ] {
        let (_, read, notes) = read(paste);
        assert_eq!(read, rows, "{paste}");
        assert!(notes.contains(note), "{paste}\n{notes}");
    }
}

#[test]
fn what_could_be_misread_is_refused_with_its_line() {
    for (paste, reason) in [
        ("n\tresult\n1\t2\n3 4", "line 3 has one cell"),
        ("s\tresult\nab\t2\ncd 4\nef\t6", "line 3 has one cell"),
        ("n\tresult\n1\t2\t3\n4\t5", "line 2 has 3 cells"),
        ("n\tresult\n[1,500, 2,300]\t1", "line 2: `[1,500, 2,300]` may have thousands"),
        ("n\tresult\n[1,000, 2,000]\t1", "line 2: `[1,000, 2,000]` may have thousands"),
        ("\tn\tresult\n#1\t5\t6", "line 2 has 3 cells"),
        ("n\tresult\n[1, 2, ...]\t1", "line 2: `[1, 2, ...]` is not a JSON value"),
        ("n\tresult\n1\t2\n[1]\t2", "no type fits `n`: line 3 has `[1]`, but line 2 has `1`"),
        ("n\tresult\n[1]\t2\nnone\t2", "line 2: `[1]` is a list, but"),
        ("n\tresult\n1\t2\n3\tn/a", "line 3: column `result` has numbers, but `n/a` is not one"),
        ("n\tresult\n1 500\t2", "line 2: `1 500` is not a JSON value"),
        ("ab\tba\ncd\tdc", "line 1 may be a header or a case"),
        ("ab\t1\ncd\t2", "line 1: `ab` is not a JSON value"),
        ("\"n\"\t\"result\"\n\"1\"\t\"2\"", "`n` may be numbers or strings"),
        ("answer\tn\n1\t2", "line 1: `answer` may be the result"),
        ("n\tresult\n{\"a\": 1}\t2", "line 2 has an object"),
        ("n\tresult\n", "found no case"),
        ("", "found no case"),
    ] {
        assert!(refusal(paste).contains(reason), "{paste}\n{}", refusal(paste));
    }
}

#[test]
fn examples_skip_headings_and_explanations() {
    let paste = "Example 1:\n\nInput: s = \"a, b = c\", gridSize =\n[[1],\n\u{a0}[2]]\nOutput: [0,\n1]\n\
                 Explanation: Input is small.\n3\n**Input:** gridSize = [], s = \"\"\n**Output:**\n[]\n";
    let (signature, rows, notes) = read(paste);
    assert_eq!(signature, "fn solution(s: String, grid_size: Vec<Vec<i64>>) -> Vec<i64>");
    assert_eq!(rows, ["\"a, b = c\" | [[1],[2]] | [0,1]", "\"\" | [] | []"]);
    assert!(notes.contains("output: line 1, line 8, line 9") && notes.contains("matched by name"));
}

#[test]
fn a_stub_is_kept_and_decides_the_types() {
    let code = format!(
        "// A tree.\nuse std::rc::Rc;{}",
        stub("f(root: &mut Option<Rc<RefCell<TreeNode>>>, c: char)")
    );
    let examples = "Input: root = [1,null,2], c = \"x\"\nOutput: [2,1,null]\n";
    for text in [format!("{examples}{code}"), format!("{code}{examples}")] {
        let paste = Paste::read(&text).unwrap();
        assert_eq!(paste.rows()[0].result, "[2,1]");
        assert_eq!(paste.stub.unwrap().code, code.replace("        \n", "        todo!()\n"));
    }
}

#[test]
fn the_items_that_a_count_keeps_are_part_of_the_result() {
    for (output, head, result, note) in [
        ("2, a = [1,2,_,_]", "f(a: &mut Vec<i32>) -> i32", "[2,[1,2]]", ""),
        ("2, a = [1, 2]", "f(a: &mut Vec<i32>) -> i32", "[2,[1,2]]", ""),
        ("0, a = [_, _]", "f(a: &mut Vec<i32>) -> i32", "[0,[]]", ""),
        ("0, a = []", "f(a: &mut Vec<i32>) -> i32", "[0,[]]", ""),
        ("1, a = [1,_]", "f(a: Vec<i32>) -> i32", "1", "only the result is judged"),
    ] {
        let (_, rows, notes) = read(&format!("Input: a = [1]\nOutput: {output}{}", stub(head)));
        assert_eq!(rows, [format!("[1] | {result}")]);
        assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{output}: {notes}");
    }
    let (signature, ..) = read("Input: a = [1,1]\nOutput: 1, a = [1,_]");
    assert!(signature.ends_with("-> (i64, Vec<i64>)"), "{signature}");
}

#[test]
fn a_node_may_be_given_by_its_value_after_a_tree() {
    let tree = "Option<Rc<RefCell<TreeNode>>>";
    let code = stub(&format!("f(root: {tree}, p: {tree}, all: Vec<{tree}>) -> {tree}"));
    let (_, rows, _) = read(&format!("Input: root = [4,1], p = 1, all = [1,4]\nOutput: 4{code}"));
    assert_eq!(rows, ["[4,1] | 1 | [1,4] | 4"]);
    let first = refusal(&format!("Input: root = 4, p = 1, all = []\nOutput: 4{code}"));
    assert!(first.contains("`root` is `4`"), "{first}");
}

#[test]
fn an_example_whose_output_is_prose_is_left_out() {
    for prose in ["Any even number will do", "1 or 2", "[1] or [2]", "Return 6, and \"a\""] {
        let (_, rows, notes) =
            read(&format!("Input: n = 1\nOutput: {prose}\nInput: n = 2\nOutput: 3"));
        assert_eq!(rows, ["2 | 3"]);
        assert_eq!(notes, "the example on line 2 is left out: its output is prose");
    }
}

#[test]
fn older_korean_statements_have_labels_and_no_table() {
    let paste = "입력 형식\n- 배열이다.\n출력\n예제1\n- 입력: [\n\"a 1s\",\n\"b 2s\"\n]\n\n- 출력: 1\n예제2\n입력: [\nc 3s\n]\n출력: 2";
    let (signature, rows, _) = read(paste);
    assert_eq!(signature, "fn solution(arg1: Vec<String>) -> i64");
    assert_eq!(rows, [r#"["a 1s","b 2s"] | 1"#, r#"["c 3s"] | 2"#]);
    assert!(!Paste::read(paste).unwrap().is_from_leetcode);
    assert_eq!(read("입력: 정수\n출력: 정수\nn\tresult\n1\t2").1, ["1 | 2"]);
}

const STACK: &str =
    "struct Stack {\n\n}\n\nimpl Stack {\n    fn push (&self, x: i32) {\n        \n    }
    fn new() -> Self {\n        \n    }\n    fn get_top(&self) -> i32 {\n        \n    }\n}\n";

#[test]
fn a_class_is_kept_and_its_calls_are_one_row() {
    let calls = "Input\n[\"Stack\",\"push\",\"getTop\"]\n[[],[1],[]]\nOutput\n[null,null,1]\n";
    let paste = format!("{calls}{STACK}");
    let row = r#"["Stack","push","getTop"] | [[],[1],[]] | [null,null,1]"#;
    assert_eq!(
        read(&paste),
        ("Stack { new(), push(x), get_top() }".into(), vec![row.into()], "".into())
    );
    let kept = Paste::read(&paste).unwrap().stub.unwrap().code;
    assert_eq!(kept, STACK.replace("        \n", "        todo!()\n"));
    assert!(read(&paste.replace("Stack", "Solution")).0.starts_with("Solution { new()"));
    let commented = format!("{paste}\n/**\n * let obj = Stack::new();\n */\n");
    assert_eq!(read(&commented).1, [row]);
    let refusal = refusal(&paste.replace(calls, "Input: a = [1], b = [2]\nOutput: 1\n"));
    assert!(refusal.contains("the example is not a list of calls"), "{refusal}");
}

#[test]
fn examples_that_one_function_cannot_answer_are_refused() {
    let calls = "Input\n[\"Stack\",\"push\"]\n[[],[1]]\nOutput\n[null,null]\n";
    let example = "Input: n = 3000000000\nOutput: 1";
    for (paste, reason) in [
        (calls.to_owned(), "this is a class to design, and its types are in the editor's stub"),
        (
            format!("{calls}struct Stack {{\n}}\nimpl Stack {{\n}}"),
            "line 6: the stub has no `pub fn`",
        ),
        (
            format!("Input: n = 5, bad = 4\nOutput: 4{}", stub("f(n: i32) -> i32")),
            "a hidden argument",
        ),
        (format!("{example}{}", stub("f() -> i32")), "hidden or comes from the site's API"),
        (format!("{example}{}", stub("f(&self, n: i64) -> i32")), "calls the site's API"),
        (
            format!("{example}{}", stub("f(n: i32) -> i32")),
            "line 1: `n` is `3000000000`, but the function has the type `i32`",
        ),
        (
            format!("{example}{}", stub("f(n: i64, k: i32) -> i32")),
            "it has 1 arguments, but the function has 2",
        ),
        (
            format!("{example}{}", stub("f(n: &Reader) -> i32")),
            "line 3: no example can hold the type of `n`",
        ),
        (format!("{example}{}", stub("f(n: i64)")), "gives no answer"),
        (format!("{example}\nimpl Solution {{\n pub fn f(n: i64"), "line 3: the stub is cut short"),
        (format!("Input: n = 1\n{example}"), "line 1: this `Input:` has no `Output:`"),
        (format!("{example}\nOutput: 2"), "line 3: this `Output:` has no `Input:`"),
        (
            "Input: a = 1, b = 2\nOutput: 3\nInput: c = 1, a = 5\nOutput: 6".into(),
            "line 3: the arguments `c, a` cannot be matched with `a, b`",
        ),
        ("Input: a = [1]\nOutput: 1, a = [1,2]".into(), "not a count and then that many items"),
        ("Input: n = 10,500\nOutput: 1".into(), "`500` has no name"),
        (format!("{example} or 2"), "every output is prose"),
        (format!("{example} 2"), "`1 2` is not a JSON value"),
    ] {
        assert!(refusal(&paste).contains(reason), "{paste}\n{}", refusal(&paste));
    }
}

#[test]
fn a_stub_may_have_helpers() {
    let paste = "Input: s = 1\nOutput: 2\nimpl Solution {
    fn twice(x: i32) -> i32 { 2 * x }
    pub fn answer(s: i32) -> i32 { Self::twice(s) }\n}
struct Heap;\nimpl Heap {\n    fn new() -> Self { Self }\n}";
    assert_eq!(read(paste).0, "fn answer(s: i32) -> i32");
    let flat = "Input: n = 1\nOutput: 1\nimpl Solution {\nfn one() -> i32 {\n1\n}
pub fn fib(n: i32) -> i32 {\nSelf::fib(n - 1)\n}\npub fn fast(n: i32) -> i32 {\nn\n}\n}";
    assert_eq!(read(flat).0, "fn fib(n: i32) -> i32");
}

#[test]
fn a_stub_may_use_keywords_as_names() {
    let code = stub("move(box: Vec<i32>, mut type : i32, boxes: i32) -> i32");
    let paste = format!("Input: type = 1, box = [], boxes = 2\nOutput: 3{code}");
    let (signature, rows, _) = read(&paste);
    assert!(signature.ends_with("move(box_: Vec<i32>, type_: i32, boxes: i32) -> i32"));
    assert_eq!(rows, ["[] | 1 | 2 | 3"]);
}

#[test]
fn comments_in_a_stub_are_not_code() {
    let tree =
        "// impl TreeNode {\n//   pub fn new(val: i32) -> Self {}\n//   pub fn f(n: i32) {}\n// }";
    let code = format!("{tree}{}", stub("f(/* a, b) */ s: &str) -> i32"));
    let paste = format!("Input: s = \"a\"\nOutput: 1\n{code}");
    assert_eq!(read(&paste), ("fn f(s: &str) -> i32".into(), vec!["\"a\" | 1".into()], "".into()));
    let kept = Paste::read(&paste).unwrap().stub.unwrap().code;
    assert_eq!(kept, code.replace("        \n", "        todo!()\n"));
}

#[test]
fn a_paste_is_fitted_to_the_function_or_else_to_the_header() {
    let signature = |text: &str| Paste::read(text).unwrap().interface().unwrap();
    let minus = signature("a\tb\tresult\n5\t2\t3");
    let tree = "Option<Rc<RefCell<TreeNode>>>";
    let cut = stub(&format!("cut(root: {tree}, k: i32) -> {tree}"));
    let cut = signature(&format!("Input: root = [], k = 0\nOutput: []{cut}"));
    for (function, header, text, row, note) in [
        (Some(&minus), "", "b\ta\tresult\n1\t9\t8", "9 1 8", "matched by name"),
        (Some(&minus), "", "Input: b = 1, a = 7\nOutput: 6", "7 1 6", "matched by name"),
        (None, "maxN k result", "k\tmax_n\tresult\n1\t9\t8", "9 1 8", "matched by name"),
        (Some(&minus), "", "b\tc\tresult\n4\t1\t3", "4 1 3", "cannot be matched"),
        (Some(&minus), "", "\"x\"\t1\t2", "\"x\" 1 2", "line 1 does not fit main.rs: `a` is"),
        (Some(&minus), "", "s\tanswer\n\"()\"\ttrue", "\"()\" true", "it has 1 arguments"),
        (
            Some(&cut),
            "가 나 result",
            "Input: k = 0, root = [1,2,null]\nOutput: [1,null,2,null,null]",
            "[1,2] 0 [1,null,2]",
            "matched by name",
        ),
    ] {
        let mut paste = Paste::read(text).unwrap();
        paste.fit_to(function, &header.split_whitespace().map(String::from).collect::<Vec<_>>());
        let fitted = paste.rows().remove(0);
        assert_eq!(format!("{} {}", fitted.arguments.join(" "), fitted.result), row);
        assert!(paste.notes.join("\n").contains(note), "{text}: {:?}", paste.notes);
    }
}

/// Each of these would take minutes or more if the work grew faster than the paste.
#[test]
fn a_huge_paste_is_refused_at_once() {
    let many = 20_000;
    for (paste, reason) in [
        (format!("{}result\n{}1", "a\t".repeat(many), "1\t".repeat(many)), "1 to 12"),
        (format!("Input: {}\nOutput: 1", "a = 1, ".repeat(many)), "1 to 12"),
        (format!("a\tresult\n{}{{}}{}\t1", "[".repeat(60), ",null]".repeat(60)), "has an object"),
        (format!("a\tresult\n1\t[1,{}{}", " ".repeat(10 * many), "\n".repeat(many)), "not a JSON"),
    ] {
        assert!(refusal(&paste).contains(reason), "{reason}");
    }
}
