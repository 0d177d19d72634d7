//! # Primes in base k (Programmers 92335)
//!
//! Write n, which is at most 10⁶, in base k. Read each run of digits between zeros as a decimal
//! number, and count the runs that are prime.
//!
//! **Slow way.** Try every divisor below a run, or sieve up to the largest run. That looks safe,
//! since n is small, but a run read as a decimal number can be far larger than n. The smallest base
//! gives the most digits, and in base 3 there are up to 13. So a run can be above 10¹².
//!
//! **Idea.** The task's four patterns all say that a run ends at a zero or at an end of the number,
//! so split at the zeros. There are only a few runs, so test each on its own, with the divisors up
//! to its square root. That is at most about 10⁶ divisors.
//!
//! **Why it is right.** If a number is a·b with 2 ≤ a ≤ b, then a² is at most that number. So a
//! number above 1 with no divisor up to its square root is prime.
//!
//! **Traps.** A run needs 64 bits, and so does the square of a divisor. Two zeros in a row, or a
//! zero at the end, leave an empty piece that is not a number. 1 is not prime. The square root
//! itself must be tried, or 121 passes as a prime. A prime that appears twice counts twice.
//!
//! **Complexity.** O(√P) for the largest run P: at most about 1.1 million divisions.

fn solution(n: u32, k: u32) -> usize {
    let digits = in_base(n, k);
    let runs = digits.split('0').filter(|run| !run.is_empty());
    runs.filter(|run| is_prime(run.parse().expect("a run has up to 13 digits"))).count()
}

fn in_base(mut n: u32, k: u32) -> String {
    let mut digits = String::new();
    while n > 0 {
        digits.insert_str(0, &(n % k).to_string());
        n /= k;
    }
    digits
}

fn is_prime(number: i64) -> bool {
    let mut candidates = (2..).take_while(|divisor| divisor * divisor <= number);
    number >= 2 && candidates.all(|divisor| number % divisor != 0)
}

fn main() {
    judge_io::call(|n: u32, k: u32| {
        if !(1..=1_000_000).contains(&n) || !(3..=10).contains(&k) {
            judge_io::bad_input("expected n from 1 to 10^6, and k from 3 to 10");
        }
        solution(n, k)
    });
}
