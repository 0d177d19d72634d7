//! # Adult shark (Baekjoon 19237)
//!
//! Sharks move at the same time over a grid of up to 20×20 cells, and leave scent that lasts for k
//! seconds. Where they meet, the smallest number stays. Print when shark 1 is alone, or -1 if that
//! takes over 1,000 seconds.
//!
//! **Slow way.** Give each scent a counter, and lower all N² counters every second. That is quick
//! enough, but it is one more step to put in the wrong place.
//!
//! **Idea.** Stamp each scent with the second in which it was left, and let its age decide whether
//! it still counts. A second then has two passes over the sharks: all swim, and then all leave
//! scent, from the smallest number up. A shark that finds scent of this very second is driven out.
//!
//! **Why it is right.** Swimming changes no scent, so all sharks choose from the same sea. In the
//! second pass, the first shark to mark a cell has the smallest number there. No shark is ever
//! stuck: nobody else can have entered the cell that it came from, so that cell has its own scent
//! or none.
//!
//! **Traps.** Scent left in second t still counts for the move of second t + k. If a shark leaves
//! scent before the others have chosen, they avoid its cell and never meet it. The priorities also
//! decide among cells of a shark's own scent. Second 1,000 counts.
//!
//! **Complexity.** O(M) a second, for at most 1,000 seconds.

use itertools::{iproduct, Itertools};
use judge_io::{bad_input, integer, Program};
use proconio::input;

/// The second in which shark 1 is left alone. The sharks are in the order of their numbers.
fn solve(n: usize, k: usize, mut sharks: Vec<Shark>) -> Option<usize> {
    let mut sea = Sea { scents: vec![vec![None; n]; n], lifetime: k, now: 0 };
    while sea.now <= 1000 {
        sharks.retain(|shark| sea.leave_scent(shark));
        if sharks.len() == 1 {
            return Some(sea.now);
        }
        sea.now += 1;
        for shark in &mut sharks {
            shark.swim(&sea);
        }
    }
    None
}

struct Shark {
    number: usize,
    place: Place,
    /// 0 is up, 1 down, 2 left and 3 right.
    direction: usize,
    /// For each direction that it may face, the four directions from best to worst.
    priorities: Vec<Vec<usize>>,
}

impl Shark {
    fn swim(&mut self, sea: &Sea) {
        let best_with = |owner| {
            self.priorities[self.direction].iter().find_map(|&direction| {
                let place = neighbour(self.place, direction, sea.scents.len())?;
                (sea.owner(place) == owner).then_some((place, direction))
            })
        };
        let best = best_with(None).or_else(|| best_with(Some(self.number)));
        (self.place, self.direction) = best.expect("no shark is ever stuck");
    }
}

struct Sea {
    /// The latest scent in each cell, even if it has faded.
    scents: Vec<Vec<Option<Scent>>>,
    lifetime: usize,
    now: usize,
}

#[derive(Clone, Copy)]
struct Scent {
    owner: usize,
    second: usize,
}

impl Sea {
    /// The shark whose scent is in a cell, if any is.
    fn owner(&self, (row, column): Place) -> Option<usize> {
        let scent = self.scents[row][column]?;
        (self.now - scent.second <= self.lifetime).then_some(scent.owner)
    }

    /// Marks a shark's cell. Gives `false` if another shark has marked it in this second.
    fn leave_scent(&mut self, shark: &Shark) -> bool {
        let (row, column) = shark.place;
        let cell = &mut self.scents[row][column];
        if cell.is_some_and(|scent| scent.second == self.now) {
            return false;
        }
        *cell = Some(Scent { owner: shark.number, second: self.now });
        true
    }
}

fn neighbour((row, column): Place, direction: usize, n: usize) -> Option<Place> {
    // At the edge, `wrapping_sub` gives a huge index, which fails the bounds check.
    let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    let (row, column) =
        [(up, column), (row + 1, column), (row, left), (row, column + 1)][direction];
    (row < n && column < n).then_some((row, column))
}

/// A row and a column.
type Place = (usize, usize);

const FORMAT: &str = "\
N M k                the side of the sea, the sharks, and the seconds that scent lasts
N rows of N numbers  0 empty, 1 to M that shark
M directions         1 up, 2 down, 3 left, 4 right
4*M rows of 4        each shark's priorities when it faces up, down, left and right";

fn main() {
    Program::stdin(FORMAT).run(|source| {
        input! {
            from source,
            n: with integer("the side of the sea", 2..=50),
            m: with integer("the number of sharks", 2..=n * n),
            k: with integer("the seconds that scent lasts", 1..=1000),
            sea: [[usize; n]; n],
            directions: [usize; m],
            priorities: [[[usize; 4]; 4]; m],
        }
        let at = |&(row, column): &Place| sea[row][column];
        let mut places = iproduct!(0..n, 0..n).filter(|place| at(place) > 0).collect_vec();
        places.sort_by_key(at);
        if !places.iter().map(at).eq(1..=m) {
            bad_input("expected each shark from 1 to M exactly once");
        }
        let around = |place| (0..4).filter_map(move |way| neighbour(place, way, n));
        if places.iter().any(|&place| around(place).all(|next| at(&next) > 0)) {
            bad_input("expected an empty cell next to each shark");
        }
        let is_order = |order: &Vec<usize>| (1..=4).all(|way| order.contains(&way));
        let are_orders = priorities.iter().flatten().all(is_order);
        if !are_orders || !directions.iter().all(|way| (1..=4).contains(way)) {
            bad_input("expected directions from 1 to 4, and all four in each row of priorities");
        }
        let from_zero = |order: &Vec<usize>| order.iter().map(|way| way - 1).collect();
        let sharks = (0..m).map(|i| Shark {
            number: i + 1,
            place: places[i],
            direction: directions[i] - 1,
            priorities: priorities[i].iter().map(from_zero).collect(),
        });
        solve(n, k, sharks.collect()).map_or(-1, |second| second as i32)
    });
}
