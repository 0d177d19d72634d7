use judge_stress::Random;

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const FROG: &str = "zyxwvutsrqponmlkjihgfedcbaZYXWVUTSRQPONMLKJIHGFEDCBA";

/// With the letters' neighbours in ASCII, and letters of other scripts.
fn generate(random: &mut Random) -> String {
    random.text(1..=12, &format!("{PLAIN}   @[`{{1é가š"))
}

/// Looks each letter up in the dictionary.
fn brute_force(input: &str) -> String {
    input.chars().map(|c| PLAIN.find(c).and_then(|at| FROG.chars().nth(at)).unwrap_or(c)).collect()
}

fn longest(random: &mut Random) -> String {
    random.text(1000..=1000, PLAIN)
}

judge_stress::stress!(generate, brute_force, [longest]);
