//! Seeded random inputs, read through pipes of every width.

use proconio::input;

use super::{host, run};
use crate::*;

struct Random(u64);

impl Random {
    fn below(&mut self, end: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % end
    }

    fn number(&mut self) -> i64 {
        let digits = (0..=self.below(18)).fold(0, |number, _| number * 10 + self.below(10) as i64);
        digits * [1, 1, -1][self.below(3)]
    }
}

/// Reads a signature with every kind of shape, and describes what it read.
fn read(input: &[u8]) -> Result<String, String> {
    run(input, &["--json"], |source| {
        input! {
            from source,
            first: i64,
            table: with grid(1..=4, 16, integer::<i64>("a cell", ..)),
            moves: with list("moves", ..=4, one_of("a move", &[("Up", 0), ("UpAndAway", 1)])),
            names: with list("names", ..=3, pair(word("a name", 1..=5), boolean("a flag"))),
        }
        format!("{first} {} {:?} {moves:?} {names:?}", table.columns, table.cells)
    })
}

/// The same values in judge format, in statement notation, and as `read` should describe them.
fn case(random: &mut Random) -> [String; 3] {
    let (first, rows, columns) = (random.number(), 1 + random.below(4), 1 + random.below(4));
    let cells: Vec<_> = (0..rows * columns).map(|_| random.number()).collect();
    let moves: Vec<_> = (0..random.below(5)).map(|_| random.below(2)).collect();
    let words: Vec<_> = moves.iter().map(|&index| ["up", "UpAndAway"][index]).collect();
    let names: Vec<_> = (0..random.below(4))
        .map(|_| (["a", "가나", "x,]", "😀12"][random.below(4)], random.below(2) == 0))
        .collect();

    let mut judge = format!("{first}\n{rows} {columns}\n");
    judge.extend(cells.iter().map(|cell| cell.to_string() + " "));
    judge += &format!("\n{}\n{}\n{}", words.len(), words.join("\n"), names.len());
    judge.extend(names.iter().map(|(name, flag)| format!("\r\n{name} {flag}")));
    let table: Vec<_> = cells.chunks(columns).collect();
    let pairs = format!("{names:?}").replace('(', "[").replace(')', "]");
    let statement = format!("{first}\t{table:?}, {words:?} {pairs}");
    let described = format!("{first} {columns} {cells:?} {moves:?} {names:?}");
    [judge, statement, format!("{described:?}\n")]
}

#[test]
fn both_notations_give_the_values_that_were_written() {
    let mut random = Random(1);
    for _ in 0..5000 {
        host::READ_SIZE.with(|size| size.set(1 + random.below(100)));
        let [judge, statement, expected] = case(&mut random);
        assert_eq!(read(judge.as_bytes()).as_ref(), Ok(&expected), "{judge}");
        assert_eq!(read(statement.as_bytes()).as_ref(), Ok(&expected), "{statement}");
    }
}

#[test]
fn damaged_input_is_read_or_refused_in_one_line() {
    let damage = b"[],\"\\u \n\r\t-+09aU\0\x7f\xff\xea\xb0\xe2\x80\x8b\xf0";
    let mut random = Random(2);
    let mut refused = 0;
    for _ in 0..30_000 {
        host::READ_SIZE.with(|size| size.set(1 + random.below(100)));
        let mut input = case(&mut random)[random.below(2)].clone().into_bytes();
        for _ in 0..=random.below(3) {
            let at = random.below(input.len() + 1);
            let end = input.len().min(at + [0, 1, 1, 5, 999][random.below(5)]);
            let added: Vec<_> =
                (0..random.below(3)).map(|_| damage[random.below(damage.len())]).collect();
            input.splice(at..end, added);
        }
        if let Err(error) = read(&input) {
            assert!(error.starts_with("line ") && error.contains(", found "), "{error}");
            assert!(!error.contains(['\n', '\r']), "{error:?}");
            refused += 1;
        }
    }
    assert!(refused > 20_000, "only {refused} inputs were damaged enough");
}
