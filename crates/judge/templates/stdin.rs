use proconio::input;

fn main() {
    input! { n: usize, numbers: [i64; n] }
    println!("{}", solve(&numbers));
}

fn solve(numbers: &[i64]) -> i64 {
    numbers.iter().sum()
}
