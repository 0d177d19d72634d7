use judge_stress::Random;

const MAX_N: u32 = 1_000_000;

/// A third of the rounds take any number. The others join runs, so that short runs, repeated runs
/// and squares are common, and so are long runs with no zero.
fn generate(random: &mut Random) -> (u32, u32) {
    let k = random.pick(&[3, 10, 4, 5, 6, 7, 8, 9, 3]);
    let non_zero = &"123456789"[..k as usize - 1];
    let digits = match random.int(0..3) {
        0 => random.list(1..=7, |random| short_run(random, non_zero)).join("0"),
        1 => random.text(5..=13, non_zero),
        _ => return (random.int(1..=MAX_N), k),
    };
    let prefixes = (1..=digits.len()).map_while(|end| u32::from_str_radix(&digits[..end], k).ok());
    (prefixes.filter(|n| (1..=MAX_N).contains(n)).last().unwrap_or(1), k)
}

/// A run that uses only the given digits. It may be empty, which puts two zeros in a row.
fn short_run(random: &mut Random, digits: &str) -> String {
    let run = random.pick(&["2", "11", "1", "", "121", "4", "9", "25", "49"]);
    if random.int(0..2) == 0 && run.chars().all(|digit| digits.contains(digit)) {
        run.to_owned()
    } else {
        random.text(1..=3, digits)
    }
}

/// Tries every stretch of digits against the task's patterns. Place 0 is the last digit.
fn brute_force(n: u32, k: u32) -> usize {
    let digit = |place: u32| u128::from(n) / u128::from(k).pow(place) % u128::from(k);
    let mut count = 0;
    for low in 0..13 {
        for high in (low..13).take_while(|&place| digit(place) != 0) {
            let number = (low..=high).map(|place| digit(place) * 10_u128.pow(place - low)).sum();
            if (low == 0 || digit(low - 1) == 0) && digit(high + 1) == 0 && miller_rabin(number) {
                count += 1;
            }
        }
    }
    count
}

/// The Miller-Rabin test for a prime. With these bases it is exact below 3·10¹⁴.
fn miller_rabin(number: u128) -> bool {
    const BASES: [u128; 7] = [2, 3, 5, 7, 11, 13, 17];
    if number <= 17 {
        return BASES.contains(&number);
    }
    let twos = (number - 1).trailing_zeros();
    let odd = (number - 1) >> twos;
    BASES.into_iter().all(|base| {
        power(base, odd, number) == 1
            || (0..twos).any(|shift| power(base, odd << shift, number) == number - 1)
    })
}

fn power(base: u128, exponent: u128, modulus: u128) -> u128 {
    if exponent == 0 {
        return 1;
    }
    let even_part = power(base * base % modulus, exponent / 2, modulus);
    even_part * base.pow(exponent as u32 % 2) % modulus
}

/// 1212122121211 in base 3, the largest prime that a run can be.
fn largest_prime(_: &mut Random) -> (u32, u32) {
    (996_997, 3)
}

/// 1211112111211 in base 3. It is not prime, but its smallest factor is 1,001,549.
fn large_factors(_: &mut Random) -> (u32, u32) {
    (975_046, 3)
}

/// 15124321 in base 6, the square of the prime 3,889.
fn square_of_a_prime(_: &mut Random) -> (u32, u32) {
    (524_569, 6)
}

/// 20202020202 in base 3 has six primes, the most that there can be.
fn most_primes(_: &mut Random) -> (u32, u32) {
    (132_860, 3)
}

/// The largest n, which is a 1 and then only zeros.
fn million(_: &mut Random) -> (u32, u32) {
    (MAX_N, 10)
}

judge_stress::stress_function!(
    generate,
    brute_force,
    [largest_prime, large_factors, square_of_a_prime, most_primes, million]
);
