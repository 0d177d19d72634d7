//! `matrix-input ROWS COLUMNS OPERATIONS SEED` prints a random input for matrix-operations.

use itertools::Itertools;

fn main() {
    let arguments = std::env::args().skip(1).map(|word| word.parse::<u64>().expect("a number"));
    let (rows, columns, count, seed) =
        arguments.collect_tuple().expect("usage: matrix-input ROWS COLUMNS OPERATIONS SEED");
    let mut random = fastrand::Rng::with_seed(seed);
    let matrix =
        (0..rows).map(|_| (0..columns).map(|_| random.u32(1..=1_000_000)).join(" ")).join("\n");
    let operations =
        (0..count).map(|_| if random.bool() { "Rotate" } else { "ShiftRow" }).join("\n");
    println!("{rows} {columns}\n{matrix}\n{count}\n{operations}");
}
