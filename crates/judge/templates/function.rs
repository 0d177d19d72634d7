fn solution(numbers: Vec<i64>) -> i64 {
    numbers.iter().sum()
}

fn main() {
    judge_io::call(solution);
}
