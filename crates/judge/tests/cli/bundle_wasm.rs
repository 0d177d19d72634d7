//! What a JavaScript bundle must not get wrong or give away, though it is compiled for 32 bits.

use std::process::Command;

use base64::prelude::{Engine, BASE64_STANDARD_NO_PAD};

use crate::support::*;

fn bundle(scratch: &Scratch, name: &str) -> Outcome {
    let arguments = ["bundle", name, "--for", "programmers", "-o", "-", "--rustc"];
    run(scratch.command(&arguments).arg(tool("JUDGE_TEST_WASM_RUSTC")))
}

/// An expression in `n`, a value of `n` with its result on 64 bits, and values that must throw.
const EXPRESSIONS: [(&str, [i64; 2], &[i64]); 27] = [
    ("n as usize as i64", [3_000_000_000; 2], &[10_000_000_000, 1 << 32, -5, -(1 << 32)]),
    ("n as isize as i64", [-7, -7], &[1 << 31, -(1 << 31) - 1]),
    ("[4, 5, 6][2_usize.wrapping_add(n as usize)]", [-1, 5], &[(1 << 32) - (1 << 33)]),
    ("i64::from((n as usize) < 9)", [-1, 0], &[1 << 32]),
    ("n as usize as isize as i64", [-2, -2], &[3_000_000_000]),
    ("n as u32 as isize as i64", [9, 9], &[3_000_000_000]),
    ("(n as f64) as usize as i64", [-3, 0], &[5_000_000_000]),
    ("n as Index as i64", [9, 9], &[1 << 32]),
    ("std::convert::identity::<usize>(n as _) as i64", [9, 9], &[1 << 32]),
    ("vec![0; n as usize].len() as i64", [9, 9], &[1 << 32]),
    ("to!(n, usize) as i64", [9, 9], &[1 << 32]),
    ("part::index(n) as i64", [9, 9], &[1 << 32]),
    ("library::index(n) as i64", [9, 9], &[1 << 32]),
    ("((n as usize) << 20) as i64", [9, 9 << 20], &[1 << 12]),
    ("[n as usize].iter().map(|m| m << 20).sum::<usize>() as i64", [9, 9 << 20], &[1 << 12]),
    ("{ let m = None.unwrap_or(&(1e3 as usize + (1 << 2))); n + *m as i64 }", [1, 1005], &[]),
    ("{ let mut m = n as usize; m <<= 20; m as i64 }", [9, 9 << 20], &[1 << 12]),
    ("(n as usize).saturating_mul(1 << 20) as u32 as i64", [9, 9 << 20], &[1 << 12]),
    ("[n as usize].iter().flat_map(|m| m.checked_pow(3)).count() as i64", [9, 1], &[1 << 11]),
    ("(n as isize).wrapping_mul(1 << 20) as i64", [-9, -9 << 20], &[-1 << 12]),
    ("usize::MAX.saturating_add(n as usize).min(7) as i64", [9, 7], &[]),
    ("(n as usize).wrapping_add(!0) as i64", [9, 8], &[]),
    ("64 - (n as usize).leading_zeros() as i64", [9, 4], &[]),
    ("usize::BITS - (n as usize).count_zeros() + (n as u8).leading_zeros()", [9, 6], &[]),
    ("if n < 0 { 0 } else { (n as usize).reverse_bits() % 2 }", [-1, 0], &[9]),
    (
        "{ let mut a = vec![n, 2]; a.rotate_left(1); a[0] + (n as u8).rotate_left(4) as i64 }",
        [1, 18],
        &[],
    ),
    (
        "std::time::Duration::ZERO.saturating_mul(3).as_secs() + 5_u64.wrapping_add(n as u64)",
        [1, 6],
        &[],
    ),
];

#[test]
#[ignore = "needs the wasm target and Node"]
fn lost_bits_throw_and_the_file_has_notices_and_no_path_of_this_machine() {
    let (mut arms, mut rows, mut script) = (String::new(), String::new(), String::new());
    for (at, (expression, [n, result], throwing)) in EXPRESSIONS.iter().enumerate() {
        arms += &format!("{at} => ({expression}) as i64,\n");
        rows += &format!("{at}\t{n}\t{result}\n");
        for n in *throwing {
            script += &format!(
                "assert.throws(() => solution({at}, {n}), /\\.rs:.*has 32/s, '{at} {n}');\n"
            );
        }
    }
    // The last arm has casts that need no check, and that a check must not break.
    let main = format!(
        "use itertools::Itertools;
        mod part;
        type Index = usize;
        enum Side {{ Left }}
        const SIZE: usize = 1e1 as usize + Side::Left as usize + (1 << 2);
        macro_rules! to {{ ($value:expr, $to:ty) => {{ $value as $to }} }}
        fn solution(at: u8, n: i64) -> i64 {{
            match at {{
                {arms}
                _ => {{
                    let text: Box<dyn ToString> = Box::new(include_str!(\"data.txt\")) as _;
                    let count = [0; SIZE].iter().combinations(n as usize).count() + text.to_string().len();
                    count as i64 + true as i64 + 5_000_000_000 as i64 + (1 << 40)
                }}
            }}
        }}
        fn main() {{ judge_io::call(solution) }}"
    );
    let index = "pub fn index(n: i64) -> usize {\n n as usize }";
    rows += &format!("99\t1\t{}\n", 14_i64 + 3 + 1 + 5_000_000_000 + (1 << 40));
    let scratch = Scratch::new();
    let manifest = "[dependencies]\nitertools.workspace = true\njudge-io.workspace = true\nlibrary.path = '../../../library'";
    scratch
        .problem("narrow", manifest, &main)
        .write("crates/problems/narrow/src/part.rs", index)
        .write("crates/problems/narrow/src/data.txt", "abc")
        .write("library/Cargo.toml", "[package]\nname = 'library'\nedition = '2021'")
        .write("library/src/lib.rs", index)
        .write("samples/narrow/table.tsv", rows);
    let text = bundle(&scratch, "narrow").exits(0).stdout;
    script += "assert.throws(() => solution(11, 2 ** 32), /at narrow.src.part.rs:2:/);";
    let script = format!("{text}\nconst assert = require('assert');\n{script}");
    feed(Command::new("node").arg("-"), script).exits(0);

    for notice in ["// itertools 0.14.0; MIT", "statiolake", "Rust Project", "Permission is hereby"]
    {
        assert!(text.contains(notice), "{notice}");
    }
    let encoded = text.split("BASE64 = \"").nth(1).unwrap().split('"').next().unwrap();
    let module = BASE64_STANDARD_NO_PAD.decode(encoded).unwrap();
    let module = String::from_utf8_lossy(&module);
    assert!(module.contains("itertools-0.14.0"), "a panic still names its file");
    let below = |folder: std::path::PathBuf| folder.join("").display().to_string();
    for private in [std::env::home_dir().unwrap(), root(), scratch.0.to_path_buf()].map(below) {
        assert!(!module.contains(&private[1..]) && !text.contains(&private), "{private}");
    }
}

#[test]
#[ignore = "needs the wasm target and Node"]
fn a_constant_that_loses_bits_is_refused_with_its_line() {
    let main =
        "fn main() { judge_io::call(|n: usize| n.min(INF)) }\nconst INF: usize = 1e18 as usize;";
    let scratch = Scratch::new();
    scratch
        .problem("infinite", "[dependencies]\njudge-io.workspace = true", main)
        .write("samples/infinite/table.tsv", "1\t1");
    bundle(&scratch, "infinite").exits(1).on_stderr("main.rs:2:").on_stderr("JavaScript's has 32");
}
