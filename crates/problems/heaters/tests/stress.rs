use itertools::{iproduct, Itertools};
use judge_stress::Random;
use proconio::{input, source::once::OnceSource};

/// The answer hides most small errors. So `k` is just what the coldest sensor shows in some round,
/// or one more, and an error of one degree can change the answer.
fn generate(random: &mut Random) -> String {
    let (r, c, long) = (11 - random.int(2..=9), 11 - random.int(2..=9), random.int(2..=20));
    let (r, c) = random.pick(&[(r, c), (r, c), (r, c), (long, c), (r, long)]);
    let most = random.pick(&[6, 3, 12, 1, r * c / 2]).min(r * c - 1);
    let heaters = most - random.int(0..most);
    let most = random.pick(&[r * c / 2, r * c / 3, r * c, r * c / 8]);
    let walls = most - random.int(0..=most);
    let mut house = House::scattered(random, r, c, heaters, walls);

    let (early, any) = (random.int(3..=15), 100 - random.int(0..100));
    let round = random.pick(&[early, any, early, any, early, any, 100, 101]);
    let last = house.rounds().take(round).last().unwrap();
    let mut empty = shuffled(random, house.cells.iter().positions(|&cell| cell == 0).collect());
    let is_warm = |&at: &usize| (1..=1000).contains(&last[at]);
    if empty.iter().any(is_warm) {
        empty.retain(is_warm);
    }
    empty.truncate(random.pick(&[1, 1, 2, 3, 8]));
    empty.iter().for_each(|&at| house.cells[at] = 5);
    let k = house.coldest_sensor(&last) + random.int(0..=1);
    house.text(k.clamp(1, 1000))
}

fn brute_force(input: &str) -> String {
    input! {
        from OnceSource::from(input),
        r: usize, c: usize, k: i32, cells: [usize; r * c], walls: [(usize, usize, usize)],
    }
    let house = House { r, c, cells, walls };
    let too_cold = house.rounds().take(100).take_while(|now| house.coldest_sensor(now) < k);
    (too_cold.count() + 1).to_string()
}

/// The cells are stored row after row, and the walls are as in the input.
struct House {
    r: usize,
    c: usize,
    cells: Vec<usize>,
    walls: Vec<(usize, usize, usize)>,
}

/// For each cell, the cells that it is open to: right, left, up and down.
type Doors = Vec<[Option<usize>; 4]>;

impl House {
    /// The temperatures after each round. Each cell works out its own from those around it.
    fn rounds(&self) -> impl Iterator<Item = Vec<i32>> + '_ {
        let doors = self.doors();
        let mut winds = Vec::new();
        for at in self.cells.iter().positions(|cell| (1..=4).contains(cell)) {
            let (side, mut wind) = (self.cells[at] - 1, vec![0; doors.len()]);
            follow(&doors, side, at, 5, &mut wind);
            winds.extend(wind.into_iter().enumerate().filter(|&(_, degrees)| degrees > 0));
        }
        let mut now = vec![0; doors.len()];
        std::iter::repeat_with(move || {
            let mut blown = now.clone();
            winds.iter().for_each(|&(at, degrees)| blown[at] += degrees);
            for (at, &own) in blown.iter().enumerate() {
                now[at] = own;
                for &other in doors[at].iter().flatten() {
                    now[at] += (blown[other] - own).signum() * ((blown[other] - own).abs() / 4);
                }
                let (row, column) = (at / self.c + 1, at % self.c + 1);
                if [1, self.r].contains(&row) || [1, self.c].contains(&column) {
                    now[at] = 0.max(now[at] - 1);
                }
            }
            now.clone()
        })
    }

    fn doors(&self) -> Doors {
        let mut doors = vec![[None; 4]; self.r * self.c];
        for (x, y, t) in self.gaps().filter(|gap| !self.walls.contains(gap)) {
            let at = (x - 1) * self.c + y - 1;
            match t {
                0 => (doors[at][2], doors[at - self.c][3]) = (Some(at - self.c), Some(at)),
                _ => (doors[at][0], doors[at + 1][1]) = (Some(at + 1), Some(at)),
            }
        }
        doors
    }

    /// Everywhere that a wall could stand.
    fn gaps(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        iproduct!(2..=self.r, 1..=self.c, [0]).chain(iproduct!(1..=self.r, 1..self.c, [1]))
    }

    fn coldest_sensor(&self, temperatures: &[i32]) -> i32 {
        self.cells.iter().positions(|&cell| cell == 5).map(|at| temperatures[at]).min().unwrap()
    }

    /// A house with no sensors yet. It has fewer heaters or walls than asked if they do not fit.
    fn scattered(random: &mut Random, r: usize, c: usize, heaters: usize, walls: usize) -> Self {
        let mut house = Self { r, c, cells: vec![0; r * c], walls: Vec::new() };
        house.walls = shuffled(random, house.gaps().collect());
        house.walls.truncate(walls.min(house.walls.len() - 1));
        let doors = house.doors();
        let open = |at: usize| doors[at].iter().positions(Option::is_some).collect_vec();
        let places = (0..r * c).filter(|&at| !open(at).is_empty()).collect();
        for at in shuffled(random, places).into_iter().take(heaters) {
            let sides = open(at);
            house.cells[at] = sides[(at + random.int(0..12)) % sides.len()] + 1;
        }
        house
    }

    fn text(&self, k: i32) -> String {
        let rows = self.cells.chunks(self.c).map(|row| row.iter().join(" ")).join("\n");
        let walls = self.walls.iter().map(|(x, y, t)| format!("\n{x} {y} {t}")).join("");
        format!("{} {} {k}\n{rows}\n{}{walls}", self.r, self.c, self.walls.len())
    }
}

/// Follows every path of a wind that leaves `from` by this side, however often it meets a cell.
fn follow(doors: &Doors, side: usize, from: usize, degrees: i32, wind: &mut [i32]) {
    let Some(at) = doors[from][side].filter(|_| degrees > 0) else { return };
    wind[at] = degrees;
    let [right, left, up, down] = doors[at];
    let ways = if side < 2 { [up, Some(at), down] } else { [left, Some(at), right] };
    ways.into_iter().flatten().for_each(|way| follow(doors, side, way, degrees - 1, wind));
}

/// Many rounds favour small draws. The added offset mixes the items in those rounds too.
fn shuffled<T>(random: &mut Random, mut items: Vec<T>) -> Vec<T> {
    for at in 0..items.len() {
        let left = items.len() - at;
        items.swap(at, at + (random.int(0..left) + 37 * (at + 1)) % left);
    }
    items
}

/// Heaters fill the house for all 100 rounds, as the only sensor is walled into a corner.
fn most_heaters(random: &mut Random) -> String {
    let mut house = House::scattered(random, 20, 20, 400, 0);
    house.walls = vec![(1, 1, 1), (2, 1, 0)];
    (house.cells[0], house.cells[1], house.cells[20]) = (5, 1, 4);
    house.text(1000)
}

/// A maze of 400 walls, where the answer depends on single degrees.
fn most_walls(random: &mut Random) -> String {
    warm_in(90, House::scattered(random, 20, 20, 60, 400))
}

/// The sensors are warm enough in round 100, the last one that counts.
fn just_in_time(random: &mut Random) -> String {
    warm_in(100, House::scattered(random, 20, 20, 40, 100))
}

/// The sensors are warm enough in round 102, and the answer is still 101.
fn too_late(random: &mut Random) -> String {
    warm_in(102, House::scattered(random, 20, 19, 40, 0))
}

/// Every cell but one is a sensor, and the far ones stay at 0 for ever.
fn most_sensors(_: &mut Random) -> String {
    House { r: 20, c: 20, cells: [vec![1], vec![5; 399]].concat(), walls: Vec::new() }.text(1)
}

/// Puts sensors on the empty cells that are at 300 to 1,000 degrees after this round, and asks for
/// the lowest of their temperatures.
fn warm_in(round: usize, mut house: House) -> String {
    let last = house.rounds().nth(round - 1).unwrap();
    for (cell, temperature) in house.cells.iter_mut().zip(&last) {
        if *cell == 0 && (300..=1000).contains(temperature) {
            *cell = 5;
        }
    }
    house.text(house.coldest_sensor(&last))
}

judge_stress::stress!(
    generate,
    brute_force,
    [most_heaters, most_walls, just_in_time, too_late, most_sensors]
);
