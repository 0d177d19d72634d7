use judge_stress::Random;

fn generate(random: &mut Random) -> String {
    random.int(0..=10_000).to_string()
}

/// Plays the game.
fn brute_force(input: &str) -> String {
    let mut claps = 0;
    for mut number in 1..input.trim().parse::<u32>().unwrap() + 1 {
        while number > 0 {
            claps += u32::from(matches!(number % 10, 3 | 6 | 9));
            number /= 10;
        }
    }
    claps.to_string()
}

fn largest(_: &mut Random) -> String {
    "10000".into()
}

judge_stress::stress!(generate, brute_force, [largest]);

// The official inputs are so few that we also try them all, in this process.
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

#[test]
fn every_number_up_to_10_000() {
    for number in 0..=10_000 {
        assert_eq!(solution::solve(number).to_string(), brute_force(&number.to_string()));
    }
}
