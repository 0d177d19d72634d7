use itertools::{iproduct, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// The fuel is often just enough, or one unit short.
fn generate(random: &mut Random) -> String {
    let fewest = random.pick(&[5, 3, 2]);
    let n = random.int(fewest..=8);
    let share = random.pick(&[6, 4, 10, 3, n * n + 1]);
    let mut empty = square(n);
    for _ in 0..n * n / share {
        empty.remove(random.int(0..empty.len()));
    }
    let most = random.pick(&[8, 4, 16, 2]).min(empty.len());
    let m = random.int(most / 2..=most).max(1);
    let city = scattered(random, n, empty, m);
    let enough = city.least_fuel().unwrap_or(500_000);
    let plenty = random.int(enough..=500_000);
    city.text(random.pick(&[enough, plenty, enough, enough - 1, enough]).max(1))
}

/// Plans all the drives first, and then burns the fuel one step at a time.
fn brute_force(input: &str) -> String {
    input! {
        from OnceSource::from(input),
        n: usize,
        m: usize,
        mut fuel: usize,
        cells: [u8; n * n],
        taxi: (usize, usize),
        passengers: [((usize, usize), (usize, usize)); m],
    }
    let empty = cells.iter().positions(|&cell| cell == 0).map(|at| (at / n + 1, at % n + 1));
    let city = City { n, empty: empty.collect(), taxi, passengers };
    let Some(drives) = city.drives() else { return "-1".to_string() };
    for (fetch, ride) in drives {
        for _ in 0..fetch + ride {
            if fuel == 0 {
                return "-1".to_string();
            }
            fuel -= 1;
        }
        fuel += ride + ride;
    }
    fuel.to_string()
}

/// A passenger waits on every cell, and the tank is full.
fn most_passengers(random: &mut Random) -> String {
    scattered(random, 20, square(20), 400).text(500_000)
}

/// All go to the last cell, so the fetches grow long, and most of them have ties.
fn one_destination(_: &mut Random) -> String {
    let passengers = square(20)[..399].iter().map(|&place| (place, (20, 20))).collect();
    City { n: 20, empty: square(20), taxi: (1, 1), passengers }.text(1000)
}

/// Everybody on one winding road goes to its far end, so rides are up to 209 steps long.
fn winding_road(_: &mut Random) -> String {
    let is_road = |&(r, c): &Place| r % 2 == 1 || c == if r % 4 == 2 { 20 } else { 1 };
    let empty = square(20).into_iter().filter(is_road).collect_vec();
    let far_end = |(r, _): Place| if r <= 10 { (20, 1) } else { (1, 1) };
    let passengers = empty.iter().map(|&place| (place, far_end(place))).collect();
    City { n: 20, empty, taxi: (1, 1), passengers }.text(500_000)
}

/// Many passengers among 100 pillars, and not one unit of fuel to spare.
fn just_enough_fuel(random: &mut Random) -> String {
    let streets = square(20).into_iter().filter(|(r, c)| r % 2 == 1 || c % 2 == 1);
    let city = scattered(random, 20, streets.collect(), 150);
    city.text(city.least_fuel().unwrap())
}

/// Only the last passenger is walled in. Plenty of fuel exposes a small number used as infinity.
fn walled_in(random: &mut Random) -> String {
    let is_outside = |&(r, c): &Place| r + c < 39;
    let mut city = scattered(random, 20, square(20).into_iter().filter(is_outside).collect(), 397);
    city.empty.push((20, 20));
    city.passengers.push(((20, 20), (1, 1)));
    city.text(500_000)
}

fn scattered(random: &mut Random, n: usize, empty: Vec<Place>, m: usize) -> City {
    let mut free = (0..empty.len()).collect_vec();
    let passengers = random.list(m..=m, |random| {
        let from = free.remove(random.int(0..free.len()));
        let to = (from + random.int(1..empty.len())) % empty.len();
        (empty[from], empty[to])
    });
    City { n, taxi: random.pick(&empty), empty, passengers }
}

fn square(n: usize) -> Vec<Place> {
    iproduct!(1..=n, 1..=n).collect()
}

/// A row and a column, from 1.
type Place = (usize, usize);

const FAR: usize = 1000;

struct City {
    n: usize,
    empty: Vec<Place>,
    taxi: Place,
    passengers: Vec<(Place, Place)>,
}

impl City {
    /// The steps of each fetch and ride, unless something is out of reach.
    fn drives(&self) -> Option<Vec<(usize, usize)>> {
        let (mut taxi, mut waiting) = (self.taxi, self.passengers.clone());
        let mut drives = Vec::new();
        waiting.sort();
        while !waiting.is_empty() {
            let steps = self.steps_from(taxi);
            let first = waiting.iter().position_min_by_key(|&&((r, c), _)| steps[r][c])?;
            let (from, to) = waiting.remove(first);
            drives.push((steps[from.0][from.1], self.steps_from(to)[from.0][from.1]));
            taxi = to;
        }
        drives.iter().all(|&(fetch, ride)| fetch < FAR && ride < FAR).then_some(drives)
    }

    /// Lowers each cell to one more than its best neighbour, until nothing changes.
    fn steps_from(&self, (r, c): Place) -> [[usize; 22]; 22] {
        let mut steps = [[FAR; 22]; 22];
        steps[r][c] = 0;
        loop {
            let before = steps;
            for &(r, c) in self.empty.iter().chain(self.empty.iter().rev()) {
                for other in [steps[r - 1][c], steps[r + 1][c], steps[r][c - 1], steps[r][c + 1]] {
                    if other + 1 < steps[r][c] {
                        steps[r][c] = other + 1;
                    }
                }
            }
            if steps == before {
                return steps;
            }
        }
    }

    fn least_fuel(&self) -> Option<usize> {
        let drives = self.drives()?.into_iter().rev();
        Some(
            drives.fold(0_usize, |later, (fetch, ride)| {
                fetch + ride + later.saturating_sub(2 * ride)
            }),
        )
    }

    fn text(&self, fuel: usize) -> String {
        let City { n, empty, taxi: (r, c), passengers } = self;
        let mut cells = vec![vec![1; *n]; *n];
        empty.iter().for_each(|&(r, c)| cells[r - 1][c - 1] = 0);
        let rows = cells.iter().map(|row| row.iter().join(" ")).join("\n");
        let mut lines = passengers.iter().map(|((r, c), (r2, c2))| format!("{r} {c} {r2} {c2}"));
        format!("{n} {} {fuel}\n{rows}\n{r} {c}\n{}", passengers.len(), lines.join("\n"))
    }
}

judge_stress::stress!(
    generate,
    brute_force,
    [most_passengers, one_destination, winding_road, just_enough_fuel, walled_in]
);
