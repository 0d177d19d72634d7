use judge_stress::Random;

/// The number to find. The interactor gives the verdict, so no brute force is needed.
fn generate(random: &mut Random) -> String {
    random.int(1..=1000).to_string()
}

/// Rounding down leaves this one for the tenth guess.
fn last(_: &mut Random) -> String {
    "1000".into()
}

judge_stress::stress!(generate, [last]);
