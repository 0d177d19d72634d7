use proconio::input_interactive;

// `println!` flushes each line. A `BufWriter` or `#[fastout]` does not, and then both sides wait.
fn main() {
    input_interactive! { number: i64 }
    println!("{}", 2 * number);
}
