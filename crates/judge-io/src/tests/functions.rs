use std::cell::RefCell;
use std::rc::Rc;

use super::host::VARIABLE;
use super::run;
use crate::Function;

crate::list_node!();
crate::tree_node!();

type List = Option<Box<ListNode>>;
type Tree = Option<Rc<RefCell<TreeNode>>>;

fn call<S>(solution: impl Function<S>, input: &str) -> Result<String, String> {
    run(input, &[], |_| solution.read_and_call()).map(|printed| printed.trim_end().into())
}

fn same<T>(value: T) -> T {
    value
}

#[test]
fn every_type_comes_back_as_it_went_in() {
    type Nested = Vec<(String, Vec<Option<i8>>, (bool, char))>;
    let nested = r#"[["a \"b",[1,null,-128],[true,"한"]],["",[],[false," "]]]"#;
    assert_eq!(call(same::<Nested>, nested).unwrap(), nested);
    let wide = format!("[{},{},0.5,-2.25]", i128::MIN, u128::MAX);
    assert_eq!(call(same::<(i128, u128, f32, f64)>, &wide).unwrap(), wide);
    assert_eq!(call(same::<Vec<Option<String>>>, r#"[null,"null"]"#).unwrap(), r#"[null,"null"]"#);
}

#[test]
fn judge_format_gives_lengths_first_and_is_answered_in_kind() {
    let label = |names: Vec<String>, sizes: Vec<Option<u8>>| {
        names.into_iter().zip(sizes).collect::<Vec<_>>()
    };
    assert_eq!(call(label, "2 nullable [()]\n2 7 null").unwrap(), "nullable 7\n[()] null");
    assert_eq!(call(same::<Tree>, "4\n1 null 2 3").unwrap(), "1 null 2 3");
    assert_eq!(call(same::<String>, "[()]").unwrap(), "[()]");
}

#[test]
fn arguments_can_be_borrowed() {
    fn count(text: &str, letters: &[char], extra: &usize) -> usize {
        text.matches(letters).count() + extra
    }
    assert_eq!(call(count, r#""banana", ["a", "b"], 10"#).unwrap(), "14");
}

#[test]
fn with_no_result_the_first_mutable_argument_is_the_answer() {
    fn append(times: usize, to: &mut Vec<i32>, from: &mut [i32]) {
        to.extend(from.repeat(times));
    }
    assert_eq!(call(append, "2 [1] [2, 3]").unwrap(), "[1,2,3,2,3]");
    assert_eq!(call(|list: &mut Vec<i32>| list.pop(), "[1, 2]").unwrap(), "2");
}

#[test]
fn a_tree_is_in_level_order() {
    fn in_order(tree: Tree) -> Vec<i32> {
        let Some(node) = tree else { return Vec::new() };
        let node = node.borrow();
        [in_order(node.left.clone()), vec![node.val], in_order(node.right.clone())].concat()
    }
    let tree = "[5,4,7,3,null,2,null,-1,null,9]";
    assert_eq!(call(in_order, tree).unwrap(), "[-1,3,4,5,9,2,7]");
    assert_eq!(call(same::<Tree>, tree).unwrap(), tree);
    assert_eq!(call(same::<Vec<Tree>>, "[[],[null],[1,null,null]]").unwrap(), "[[],[],[1]]");
}

#[test]
fn a_list_starts_with_its_first_value() {
    assert_eq!(call(|list: List| list?.next, "[1, 2, 3]").unwrap(), "[2,3]");
    assert_eq!(call(same::<Vec<List>>, "[[],[4]]").unwrap(), "[[],[4]]");
}

#[test]
fn long_chains_do_not_overflow_the_stack() {
    let list = format!("[{}]", vec!["1"; 100_000].join(","));
    assert_eq!(call(same::<List>, &list).unwrap(), list);
    let tree = list.replace(',', ",null,");
    assert_eq!(call(same::<Tree>, &tree).unwrap(), tree);
    assert_eq!(call(|_: &mut Tree, _: &Tree| {}, &format!("{tree} {tree}")).unwrap(), tree);
}

#[test]
fn an_error_names_the_argument() {
    fn solution(_: Vec<i32>, _: String, _: (u8, char)) -> i32 {
        panic!("it is never called");
    }
    for (input, error) in [
        ("[1]", "expected argument 2, found the end of the input"),
        (r#"[1] "a" [1, "b"], 4"#, "expected the end of the input after argument 3, found `4`"),
        (r#"[1, "x"]"#, "expected an item of argument 1 (an integer from -2147483648 to"),
        ("[1] 2", "expected argument 2 in double quotes, found `2`"),
        (r#"[1] "a" 3"#, "expected `[` to open argument 3, found `3`"),
        (r#"[1] "a" [1]"#, "expected `,` and another item of argument 3, found `]`"),
        (r#"[1] "a" [1, "bc"]"#, "expected an item of argument 3 (1 character)"),
    ] {
        let message = call(solution, input).unwrap_err();
        assert!(message.starts_with(&format!("line 1: {error}")), "{message}");
    }
    assert!(call(same::<String>, "[1,2]").unwrap_err().contains("argument 1 in double quotes"));
    assert!(call(same::<Tree>, "[1,null,null,2]").unwrap_err().ends_with("`2` with no parent"));
}

#[test]
fn a_plain_list_that_meets_a_bracket_points_to_call() {
    let error = run(r#"["a"]"#, &[], |source| proconio::read_value!(from source, [String]));
    assert!(error.unwrap_err().contains("judge_io::call(solution)"));
}

#[test]
fn an_argument_is_called_by_its_place() {
    let error = |input| call(|_: u8, _: u8, _: Vec<u8>| 0, input).unwrap_err();
    assert!(error("1 2 [x]").contains("expected an item of argument 3 ("));
    assert!(error("1 x").contains("expected argument 2 ("));
    assert!(error("1 2 [] 3").contains("the end of the input after argument 3,"));
}

#[test]
fn a_number_is_a_node_of_the_tree_before_it() {
    fn is_left_child(root: Tree, node: Tree) -> bool {
        Rc::ptr_eq(root.unwrap().borrow().left.as_ref().unwrap(), &node.unwrap())
    }
    assert_eq!(call(is_left_child, "[3,-5,1], -5").unwrap(), "true");
    assert_eq!(call(is_left_child, "[3,-5,1], 1").unwrap(), "false");
    assert_eq!(call(|_: Tree, nodes: Vec<Tree>| nodes, "[3,5,1,6] [1,5]").unwrap(), "[[1],[5,6]]");
    assert!(call(is_left_child, "[3,5,1] 4").unwrap_err().ends_with("`4`, which 0 nodes have"));
    assert!(call(is_left_child, "[3,5,5] 5").unwrap_err().ends_with("`5`, which 2 nodes have"));
    let owners = |root: Tree, _: Tree| Rc::strong_count(&root.unwrap());
    assert_eq!(call(owners, "[3,5] 5").unwrap(), "1");
}

#[test]
fn the_judge_gets_a_node_as_its_subtree_and_as_its_value() {
    let left = |root: Tree| root.unwrap().borrow().left.clone();
    assert_eq!(call(left, "[3,5,1,6]").unwrap(), "[5,6]");
    VARIABLE.with(|variable| variable.set(("JUDGE_CALL", "1")));
    let reply = |input| call(left, input).unwrap().replace('\x1e', "#");
    assert_eq!(reply("[3,5,1,6]"), "#begin\n#json\n[5,6]\n#node\n5\n#end");
    assert_eq!(reply("[3]"), "#begin\n#json\n[]\n#node\nnull\n#end");
}

#[test]
fn the_judge_gets_the_answer_in_each_notation_that_the_input_is_in() {
    VARIABLE.with(|variable| variable.set(("JUDGE_CALL", "1")));
    let reply = |input| call(|a: u8, b: u8| vec![b, a], input).unwrap().replace('\x1e', "#");
    assert_eq!(reply("1, 2"), "#begin\n#json\n[2,1]\n#end");
    assert_eq!(reply("1 2"), "#begin\n#text\n2 1\n#json\n[2,1]\n#end");
    let marked = call(|all: Vec<u8>| all, "2 1 2").unwrap();
    assert_eq!(marked.replace('\x1e', "#"), "#begin\n#text\n1 2\n#end");
}
