use itertools::Itertools;
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// The numbers of fish lie in a narrow or a wide band. A narrow one gives ties and few rounds.
fn generate(random: &mut Random) -> String {
    let fewest_tanks = random.pick(&[1, 1, 13]);
    let n = 4 * random.int(fewest_tanks..=25);
    let band = random.pick(&[9999, 9999, 500, 30, 12]);
    let low = random.int(1..=10_000 - band);
    let tanks = (0..n).map(|_| low + random.int(0..=band)).collect_vec();
    text(random.int(0..=10), &tanks)
}

/// Has no columns: each tank has coordinates, and a turn is a formula. The two shapes are the same
/// in every round, so they are worked out once.
fn brute_force(input: &str) -> String {
    input! { from OnceSource::from(input), n: usize, k: i32, mut tanks: [i32; n] }
    let shapes = [rolled(n as i32), folded(n as i32)].map(|places| {
        let touch = |a: Place, b: Place| (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1;
        let pairs = (0..n).tuple_combinations().filter(|&(a, b)| touch(places[a], places[b]));
        (pairs.collect_vec(), (0..n).sorted_by_key(|&tank| places[tank]).collect_vec())
    });
    let mut rounds = 0;
    loop {
        let sorted = tanks.iter().copied().sorted().collect_vec();
        if sorted[n - 1] - sorted[0] <= k {
            return rounds.to_string();
        }
        tanks = tanks.iter().map(|&fish| fish.max(sorted[0] + 1)).collect();
        for (pairs, order) in &shapes {
            let mut change = vec![0; n];
            for &(a, b) in pairs {
                let (from, to) = if tanks[a] > tanks[b] { (a, b) } else { (b, a) };
                change[from] -= (tanks[from] - tanks[to]) / 5;
                change[to] += (tanks[from] - tanks[to]) / 5;
            }
            tanks = order.iter().map(|&tank| tanks[tank] + change[tank]).collect();
        }
        rounds += 1;
    }
}

/// Tips the block onto the tanks to its right, until it would stick out past the last tank.
fn rolled(n: i32) -> Vec<Place> {
    let mut places = (0..n).map(|x| (x, 0)).collect_vec();
    loop {
        let edge = places.iter().filter(|(_, y)| *y > 0).map(|(x, _)| x + 1).max().unwrap_or(1);
        let tip = |&(x, y): &Place| if x < edge { (edge + y, edge - x) } else { (x, y) };
        let tipped = places.iter().map(tip).collect_vec();
        if tipped.iter().any(|&(x, _)| x >= n) {
            return places;
        }
        places = tipped;
    }
}

/// Each fold turns the tanks left of `edge` upside down, so that the floor comes to height `top`.
fn folded(n: i32) -> Vec<Place> {
    let fold = |(x, y): Place, edge: i32, top: i32| {
        if x < edge {
            (2 * edge - 1 - x, top - y)
        } else {
            (x, y)
        }
    };
    (0..n).map(|x| fold(fold((x, 0), n / 2, 1), n / 4 * 3, 3)).collect()
}

/// The distance from the left end, and the height above the floor.
type Place = (i32, i32);

/// The most tanks, which roll up into a full square.
fn largest(random: &mut Random) -> String {
    text(0, &(0..100).map(|_| random.int(1..=10_000)).collect_vec())
}

/// The fish have to spread from one end to all the other tanks.
fn one_full_tank(_: &mut Random) -> String {
    text(0, &[vec![1; 99], vec![10_000]].concat())
}

/// The longest tail that stays on the floor, and nearly all the fish are in it.
fn long_tail(_: &mut Random) -> String {
    text(0, &[vec![1; 72], vec![10_000; 8]].concat())
}

/// The widest gap, between the two halves of the row.
fn two_halves(_: &mut Random) -> String {
    text(0, &[vec![10_000; 50], vec![1; 50]].concat())
}

/// No round is needed.
fn all_equal(_: &mut Random) -> String {
    text(0, &[10_000; 100])
}

fn text(k: i32, tanks: &[i32]) -> String {
    format!("{} {k}\n{}", tanks.len(), tanks.iter().join(" "))
}

judge_stress::stress!(
    generate,
    brute_force,
    [largest, one_full_tank, long_tail, two_halves, all_equal]
);
