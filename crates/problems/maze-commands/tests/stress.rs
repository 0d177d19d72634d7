use judge_stress::Random;

type Arguments = (i32, i32, i32, i32, i32, i32, i32);

/// Most rounds have a route, often with enough spare moves to reach the walls. The others are a
/// few moves short, or have an odd number to spare.
fn generate(random: &mut Random) -> Arguments {
    let most = random.pick(&[4, 7, 12, 50]);
    let (n, m) = (random.int(2..=most), random.int(2..=most));
    let start = random.int(0..n * m);
    let exit = (start + random.int(1..n * m)) % (n * m);
    let (x, y, r, c): (i32, i32, i32, i32) =
        (start / m + 1, start % m + 1, exit / m + 1, exit % m + 1);
    let spare = match random.int(0..6) {
        0..=2 => 2 * random.int(0..=n + m),
        3..=4 => 2 * random.int(1..=3),
        _ => random.int(-4..=7),
    };
    let distance = (x - r).abs() + (y - c).abs();
    (n, m, x, y, r, c, (distance + spare).max(1))
}

/// Extends all routes by one move, k times. They stay in dictionary order, and of those that end
/// on the same square only the first is kept.
fn brute_force(n: i32, m: i32, x: i32, y: i32, r: i32, c: i32, k: i32) -> String {
    let mut routes = vec![(x, y, String::new())];
    for _ in 0..k {
        let mut is_taken = [[false; 51]; 51];
        for (i, j, route) in std::mem::take(&mut routes) {
            for (letter, i, j) in
                [("d", i + 1, j), ("l", i, j - 1), ("r", i, j + 1), ("u", i - 1, j)]
            {
                if 0 < i && i <= n && 0 < j && j <= m && !is_taken[i as usize][j as usize] {
                    is_taken[i as usize][j as usize] = true;
                    routes.push((i, j, route.clone() + letter));
                }
            }
        }
    }
    let escape = routes.into_iter().find(|&(i, j, _)| (i, j) == (r, c));
    escape.map_or("impossible".to_owned(), |(_, _, route)| route)
}

/// The longest route. It goes down to the bottom left corner, waits there, and ends top right.
fn longest(_: &mut Random) -> Arguments {
    (50, 50, 1, 2, 1, 50, 2500)
}

/// From the middle, every square is soon in reach, so a search visits the most states.
fn from_the_middle(_: &mut Random) -> Arguments {
    (50, 50, 25, 26, 17, 33, 2499)
}

/// 2,499 moves are spare. A search that does not see that this is odd tries every route.
fn odd_to_spare(_: &mut Random) -> Arguments {
    (50, 50, 25, 25, 25, 26, 2500)
}

/// The far corner is two moves out of reach.
fn just_too_far(_: &mut Random) -> Arguments {
    (50, 50, 1, 1, 50, 50, 96)
}

/// No move is spare, and the route has only the last two letters, so a search finds it late.
fn none_to_spare(_: &mut Random) -> Arguments {
    (50, 50, 50, 1, 1, 50, 98)
}

/// The smallest maze with the most moves. The route passes the exit 1,250 times.
fn pacing(_: &mut Random) -> Arguments {
    (2, 2, 1, 2, 2, 1, 2500)
}

judge_stress::stress_function!(
    generate,
    brute_force,
    [longest, from_the_middle, odd_to_spare, just_too_far, none_to_spare, pacing]
);
