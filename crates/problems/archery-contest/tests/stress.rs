use judge_stress::Random;

/// Apeach's arrows often keep to the high rings, where Ryan must fight for points, or to the low
/// ones, where he has arrows to spare.
fn generate(random: &mut Random) -> (i32, Vec<i32>) {
    let n = random.pick(&[4, 7, 3, 5, 8, 6, 2, 9, 10, 1]);
    let places = random.pick(&[0..=10, 0..=3, 0..=6, 5..=10]);
    let mut info = vec![0; 11];
    for _ in 0..n {
        info[random.int(places.clone())] += 1;
    }
    (n, info)
}

/// Tries every way to share out the arrows.
fn brute_force(n: i32, info: Vec<i32>) -> Vec<i32> {
    let mut best = (0, vec![-1]);
    shoot(0, n, 0, &mut [0; 11], &info, &mut best);
    best.1
}

/// Goes from ring 0 upwards, with the most arrows first. So of equal ways, the first is the answer.
fn shoot(
    ring: usize,
    left: i32,
    lead: i32,
    ryan: &mut [i32],
    apeach: &[i32],
    best: &mut (i32, Vec<i32>),
) {
    if ring == 11 {
        if lead > best.0 {
            *best = (lead, ryan.to_vec());
        }
        return;
    }
    let fewest = if ring == 10 { left } else { 0 };
    for arrows in (fewest..=left).rev() {
        ryan[10 - ring] = arrows;
        let gain = match (arrows, apeach[10 - ring]) {
            (0, 0) => 0,
            (b, a) if a >= b => -(ring as i32),
            _ => ring as i32,
        };
        shoot(ring + 1, left - arrows, lead + gain, ryan, apeach, best);
    }
}

/// Ryan can take every ring with one arrow, for the largest margin, 55.
fn all_missed(_: &mut Random) -> (i32, Vec<i32>) {
    (10, vec![0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10])
}

/// Ring 10 cannot be won, and Ryan has an arrow to spare.
fn all_in_the_centre(_: &mut Random) -> (i32, Vec<i32>) {
    (10, vec![10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0])
}

/// Nearly every ring takes two arrows to win, so the margin is small.
fn one_in_each(_: &mut Random) -> (i32, Vec<i32>) {
    (10, vec![1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0])
}

/// A spare arrow in ring 0 wins a tie, although the other way's arrows are lower on average.
fn spare_arrow_decides(_: &mut Random) -> (i32, Vec<i32>) {
    (10, vec![0, 0, 0, 0, 0, 0, 4, 2, 1, 1, 2])
}

/// Two best ways agree in their lowest ring. The right one has fewer arrows in the high rings.
fn long_tie(_: &mut Random) -> (i32, Vec<i32>) {
    (10, vec![0, 0, 0, 0, 0, 3, 3, 1, 1, 0, 2])
}

/// Two best ways agree in their lowest ring. The right one has more arrows in ring 10.
fn long_tie_reversed(_: &mut Random) -> (i32, Vec<i32>) {
    (10, vec![4, 0, 3, 2, 0, 1, 0, 0, 0, 0, 0])
}

judge_stress::stress_function!(
    generate,
    brute_force,
    [all_missed, all_in_the_centre, one_in_each, spare_arrow_decides, long_tie, long_tie_reversed]
);
