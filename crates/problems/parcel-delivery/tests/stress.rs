use judge_stress::Random;

type Arguments = (u32, usize, Vec<u32>, Vec<u32>);

const HOUSES: usize = 100_000;

/// Many houses need nothing, and the two lists often differ in how busy they are.
fn generate(random: &mut Random) -> Arguments {
    let caps = random.pick(&[1..=4, 2..=10, 1..=50]);
    let cap = random.int(caps);
    let most = [(); 2].map(|()| random.pick(&[cap, 50, 3, (2 * cap).min(50)]));
    let boxes = |random: &mut Random, most| match random.int(0..3) {
        0 => 0,
        _ => random.int(0..=most),
    };
    let houses = random.list(1..=14, |random| (boxes(random, most[0]), boxes(random, most[1])));
    let (deliveries, pickups): (Vec<_>, Vec<_>) = houses.into_iter().unzip();
    (cap, deliveries.len(), deliveries, pickups)
}

/// Drives each trip. It serves the farthest houses, one box at a time.
fn brute_force(cap: u32, n: usize, mut deliveries: Vec<u32>, mut pickups: Vec<u32>) -> u64 {
    let mut driven = 0;
    while let Some(farthest) = (0..n).rfind(|&at| deliveries[at] > 0 || pickups[at] > 0) {
        driven += 2 * (farthest as u64 + 1);
        for waiting in [&mut deliveries, &mut pickups] {
            for _ in 0..cap {
                if let Some(boxes) = waiting.iter_mut().rfind(|boxes| **boxes > 0) {
                    *boxes -= 1;
                }
            }
        }
    }
    driven
}

/// The most boxes, in 2.5 million trips. With `cap` = 1, Python programs that drive each trip, and
/// that the site accepts, would come too close to the time limit.
fn most_boxes(_: &mut Random) -> Arguments {
    (2, HOUSES, vec![50; HOUSES], vec![50; HOUSES])
}

/// Random counts, so that most trips end with a house half served.
fn largest(random: &mut Random) -> Arguments {
    let mut counts = || (0..HOUSES).map(|_| random.int(0..=50)).collect();
    (17, HOUSES, counts(), counts())
}

/// The only empty box is at the first house, so searching for it on every trip is quadratic.
fn one_pickup(random: &mut Random) -> Arguments {
    let deliveries = (0..HOUSES).map(|_| random.int(25..=50)).collect();
    let pickups = (0..HOUSES).map(|at| u32::from(at == 0)).collect();
    (50, HOUSES, deliveries, pickups)
}

/// Nothing to deliver, and the far half of the road needs no visit.
fn only_near_pickups(random: &mut Random) -> Arguments {
    let pickups = (0..HOUSES).map(|at| if at < HOUSES / 2 { random.int(0..=50) } else { 0 });
    (7, HOUSES, vec![0; HOUSES], pickups.collect())
}

/// The truck stays at the depot.
fn nothing_to_do(_: &mut Random) -> Arguments {
    (50, HOUSES, vec![0; HOUSES], vec![0; HOUSES])
}

judge_stress::stress_function!(
    generate,
    brute_force,
    [most_boxes, largest, one_pickup, only_near_pickups, nothing_to_do]
);
