use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// At most seven numbers, which keeps every permutation of the operators quick to try.
fn generate(random: &mut Random) -> String {
    let largest = random.pick(&[100, 100, 10]);
    let mut numbers = random.list(2..=7, |random| random.int(1..=largest));
    let kinds = random.pick(&["+-*/", "+-*/", "-/", "-*/", "+-****/"]);
    let operators = random.text(numbers.len() - 1..=numbers.len() - 1, kinds);
    // Keep the promise that no value on the way passes 10⁹.
    while calculations(&numbers, &operators).concat().iter().any(|value| value.abs() > BILLION) {
        *numbers.iter_mut().max().unwrap() /= 2;
    }
    text(&numbers, &operators)
}

fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), n: usize, numbers: [i64; n], counts: [usize; 4] }
    let operators = ["+", "-", "*", "/"].iter().zip(counts).map(|(sign, count)| sign.repeat(count));
    let calculations = calculations(&numbers, &operators.collect::<String>());
    let results = calculations.iter().map(|values| values[n - 1]).sorted().collect_vec();
    format!("{}\n{}", results[results.len() - 1], results[0])
}

/// For each permutation of the operators, the value after each number.
fn calculations(numbers: &[i64], operators: &str) -> Vec<Vec<i64>> {
    let calculate = |order: Vec<char>| {
        let mut values = vec![numbers[0]];
        for (at, operator) in order.into_iter().enumerate() {
            let (left, right) = (values[at], numbers[at + 1]);
            values.push(match operator {
                '+' => left + right,
                '-' => left - right,
                '*' => left * right,
                _ => left.signum() * (left.abs() / right),
            });
        }
        values
    };
    operators.chars().permutations(operators.len()).map(calculate).collect()
}

/// All 25,200 orders, the most that there can be.
fn most_orders(random: &mut Random) -> String {
    text(&random.list(11..=11, |random| random.int(1..=100)), "+++---**//")
}

/// Large numbers and three products, so values go far past what a 32-bit float holds exactly.
fn large_values(random: &mut Random) -> String {
    text(&random.list(11..=11, |random| random.int(90..=100)), "+++---***/")
}

/// Both answers are exactly 10⁹.
fn largest_answer(_: &mut Random) -> String {
    text(&[1, 2, 5, 4, 25, 1, 10, 10, 50, 2, 100], "**********")
}

/// The smallest value is exactly −10⁹.
fn smallest_answer(_: &mut Random) -> String {
    text(&[1, 1, 1, 1, 1, 1, 11, 100, 100, 100, 100], "-*********")
}

/// Even the largest value is −999.
fn only_subtraction(_: &mut Random) -> String {
    text(&[vec![1], vec![100; 10]].concat(), "----------")
}

fn text(numbers: &[i64], operators: &str) -> String {
    let counts = "+-*/".chars().map(|sign| operators.matches(sign).count()).join(" ");
    format!("{}\n{}\n{counts}", numbers.len(), numbers.iter().join(" "))
}

const BILLION: i64 = 1_000_000_000;

judge_stress::stress!(
    generate,
    brute_force,
    [most_orders, large_values, largest_answer, smallest_answer, only_subtraction]
);
