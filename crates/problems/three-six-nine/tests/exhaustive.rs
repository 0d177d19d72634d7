//! Every official input, in process, against the brute force of the stress file.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;
mod stress;

#[test]
fn every_number_up_to_10_000() {
    for number in 0..=10_000 {
        assert_eq!(solution::solve(number).to_string(), stress::brute_force(&number.to_string()));
    }
}
