use proconio::input;

fn main() {
    input! { t: usize }
    for _ in 0..t {
        input! {
            n: usize,
            turns: [String; n],
        }
        todo!()
    }
}
