// Put the editor's stub in place of this one, and name its function in `main`.
impl Solution {
    pub fn sum(numbers: Vec<i64>) -> i64 {
        numbers.iter().sum()
    }
}

// The site supplies the rest. Add `judge_io::list_node!();` or `judge_io::tree_node!();` if needed.
struct Solution;

fn main() {
    judge_io::call(Solution::sum);
}
