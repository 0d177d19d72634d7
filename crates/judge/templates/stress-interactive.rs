use judge_stress::Random;

/// A small random input for the interactor, which gives the verdict.
fn generate(random: &mut Random) -> String {
    random.int(-9..=9).to_string()
}

judge_stress::stress!(generate);
