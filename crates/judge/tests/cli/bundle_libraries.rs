//! Libraries as people write them: inlined with their meaning kept, or refused with the cause.

use crate::bundle::USUAL;
use crate::bundle_traps::{bundled, library, LIBRARY};
use crate::support::*;

/// A problem that prints `expression`, with the library `mine`.
fn using(name: &str, [edition, manifest, source]: [&str; 3], expression: &str) -> Scratch {
    let scratch = Scratch::new();
    library(&scratch, edition, manifest, source);
    let main = format!("fn main() {{ println!(\"{{:?}}\", {{ {expression} }}) }}");
    scratch.problem(name, &format!("[dependencies]\n{LIBRARY}"), &main);
    scratch
}

/// Adds the crate `leaf` beside the library.
fn second_crate(scratch: &Scratch, manifest: &str, source: &str) {
    let package = format!("{}\n{manifest}", scratch.package("leaf", "2021"));
    scratch.write("leaf/Cargo.toml", package).write("leaf/src/lib.rs", source);
}

const LEAF: &str = "[dependencies]\nleaf.path = \"../leaf\"";

#[test]
fn what_is_private_to_a_library_stays_so() {
    let source = "pub struct Stack(pub Vec<u8>);
        impl std::ops::Deref for Stack { type Target = [u8]; fn deref(&self) -> &[u8] { &self.0[1..] } }
        impl Stack { pub(crate) fn len(&self) -> usize { 9 } }
        mod a { impl crate::Stack { pub(crate) fn first(&self) -> Option<&u8> { None } }
            mod b { impl crate::Stack { pub(in crate) fn last(&self) -> Option<&u8> { None } } } }
        macro_rules! method { () => { impl Stack { pub(crate) fn is_empty(&self) -> bool { true } } } }
        method!();
        pub fn inside(s: &Stack) -> String { format!(\"{} {:?} {:?} {}\", s.len(), s.first(), s.last(), s.is_empty()) }";
    let main = "let s = mine::Stack(vec![0, 5]); (s.len(), s.first().copied(), s.last().copied(), s.is_empty(), mine::inside(&s))";
    let scratch = using("private", ["2021", "", source], main);
    bundled(
        &scratch,
        "private",
        "codeforces",
        "(1, Some(5), Some(5), false, \"9 None None true\")",
    );
}

#[test]
fn a_facade_exports_crates_in_braces() {
    let facade = "pub use {leaf}; pub mod flat { pub use {leaf::{self, *}}; }";
    let main = "(mine::leaf::one(), mine::flat::leaf::one(), mine::flat::one())";
    let scratch = using("braces", ["2021", LEAF, facade], main);
    second_crate(&scratch, "", "pub fn one() -> u8 { 1 }");
    bundled(&scratch, "braces", "codeforces", "(1, 1, 1)");
}

#[test]
fn a_macro_of_the_solution_does_not_reach_into_a_library() {
    let scratch = using("shadows", ["2021", "", "pub fn one() -> Vec<u8> { vec![1] }"], "");
    let main = "macro_rules! vec { ($n:expr) => { Vec::from([$n + 1]) } }\nfn main() { println!(\"{:?} {:?}\", mine::one(), vec![1]) }";
    scratch.write("crates/problems/shadows/src/main.rs", main);
    bundled(&scratch, "shadows", "codeforces", "[1] [2]");
}

#[test]
fn an_offered_crate_is_only_used_at_a_compatible_version() {
    // The product of no factors has no item in itertools 0.11, and one from 0.13 on.
    let main = "use itertools::Itertools;\nmod inner { use itertools::{self, join}; pub fn f() -> String { join(itertools::sorted([2, 1]), \"\") } }
        fn main() { println!(\"{} {}\", (0..0).map(|_| 0..2).multi_cartesian_product().count(), inner::f()) }";
    let scratch = Scratch::new();
    scratch.problem("pinned", "[dependencies]\nitertools = \"=0.11.0\"", main);
    assert!(bundled(&scratch, "pinned", "atcoder", "0 12").contains("pub mod itertools"));
    let renamed = "[dependencies]\nit = { package = \"itertools\", version = \"0.14\" }";
    scratch.problem("pinned", renamed, &main.replace("itertools", "it"));
    assert!(!bundled(&scratch, "pinned", "atcoder", "1 12").contains("fn sorted"));
}

#[test]
fn the_judges_cfg_is_used_and_left_to_its_compiler() {
    let source = "pub fn flags() -> (bool, bool) { (cfg!(atcoder), option_env!(\"NO_SUCH_VARIABLE\").is_some()) }";
    let scratch = using("flagged", ["2021", "", source], "mine::flags()");
    assert!(bundled(&scratch, "flagged", "kattis", "(false, false)").contains("cfg!(atcoder)"));
    scratch.judge(&["bundle", "flagged", "--for", "atcoder"]).exits(1).on_stderr("+(true, false)");
}

#[test]
fn a_library_of_each_edition_keeps_its_meaning() {
    let of_2015 = "#[macro_use] extern crate leaf as other;
        pub mod a { pub trait Shape { fn scale(&self, u8) -> u8; } impl Shape for u8 { fn scale(&self, by: u8) -> u8 { self * by } } }
        mod b { use a::Shape; use other::seven;
            pub fn f() -> Result<u8, ()> { let async: &Shape = &3_u8; let dyn = try!(Ok::<u8, ()>(::c::two())); Ok(async.scale(dyn) + seven() + one!()) } }
        mod c { pub fn two() -> u8 { match 2 { 1...3 => 2, _ => 0 } } }
        pub use b::f;";
    let scratch = using("editions", ["2015", LEAF, of_2015], "mine::f()");
    second_crate(&scratch, "", "pub fn seven() -> u8 { 7 } #[macro_export] macro_rules! one { () => { $crate::seven() - 6 } }");
    bundled(&scratch, "editions", "qoj", "Ok(14)");
    // An array gave references until 2021, and a lock was held through `else` until 2024.
    let of_2018 = "static mut SEEN: Vec<u8> = Vec::new();
        pub fn f() -> (usize, bool) {
            let lock = std::sync::Mutex::new(None::<u8>);
            let is_held = if let Some(_) = *lock.lock().unwrap() { false } else { lock.try_lock().is_err() };
            unsafe { SEEN.push(1) };
            (std::mem::size_of_val(&[1_u8].into_iter().next().unwrap()), is_held)
        }";
    library(&scratch, "2018", "", of_2018);
    bundled(&scratch, "editions", "luogu", "(8, true)");
    library(
        &scratch,
        "2024",
        "",
        "pub fn f() -> u8 { if let Some(n) = Some(4) && n > 1 { n } else { 0 } }",
    );
    bundled(&scratch, "editions", "codeforces", "4");
}

#[test]
fn the_cfgs_of_a_build_script_are_applied() {
    let source = "#[cfg(all(wide, bits = \"64\"))] pub fn f() -> u8 { 64 } #[cfg(not(wide))] pub fn f() -> u8 { 32 }";
    let scratch = using("scripted", ["2021", "", source], "mine::f()");
    scratch.write(
        "library/build.rs",
        r#"fn main() { println!("cargo:rustc-cfg=wide\ncargo:rustc-cfg=bits=\"64\"") }"#,
    );
    bundled(&scratch, "scripted", "codeforces", "64");
}

#[test]
fn a_crate_can_be_exported_renamed_or_given_to_a_macro() {
    let source = "pub use leaf; pub use leaf as twig; pub extern crate leaf as branch;
        pub mod all { macro_rules! export { ($name:ident) => { pub use $name::{self, *}; } } export!(leaf); }
        pub mod own { mod leaf { pub fn n() -> u8 { 2 } } pub fn n() -> u8 { leaf::n() + ::leaf::n() } }
        pub use leaf::twice as double;";
    let main = "[mine::leaf::n(), mine::twig::n(), mine::branch::n(), mine::all::n(), mine::all::leaf::n(), mine::own::n(), mine::double!(4)]";
    let scratch = using("exports", ["2021", LEAF, source], main);
    second_crate(&scratch, "", "pub fn n() -> u8 { 1 } #[macro_export] macro_rules! twice { ($n:expr) => { $n * 2 * $crate::n() } }");
    bundled(&scratch, "exports", "codeforces", "[1, 1, 1, 1, 1, 3, 8]");
}

#[test]
fn old_proconio_num_and_derive_readable_are_inlined() {
    let manifest = "[dependencies]\nproconio = { version = \"=0.3.6\", features = [\"derive\"] }\nnum = \"0.4\"";
    let main = "use proconio::{derive_readable, input, marker::Usize1};
        #[derive_readable] #[derive(Debug)] struct Pair(Usize1, i64);
        fn main() {
            #[derive_readable] struct Named { n: i64, pair: Pair }
            input! { all: Named }
            println!(\"{:?} {}\", all.pair, num::integer::gcd(all.n * 4, 18));
        }";
    let scratch = Scratch::new();
    scratch.problem("published", manifest, main);
    assert!(!bundled(&scratch, "published", "codeforces", "Pair(2, 1) 6").contains("BigInt"));
}

#[test]
fn dead_code_goes_even_where_macros_write_it() {
    let source = "pub mod shape { pub trait Area { fn area(&self) -> u8; } pub struct DeadSquare(pub u8); impl Area for DeadSquare { fn area(&self) -> u8 { self.0 } } }
        mod made { use crate::shape::*;
            macro_rules! pair { ($dead:ident, $live:ident) => { pub fn $dead(s: Kept) -> u8 { s.0 } pub fn $live() -> u8 { 2 } } }
            pub struct Kept(u8);
            pair!(never_called, two);
            macro_rules! one { ($name:ident) => { pub fn $name(s: DeadSquare) -> u8 { s.area() } } }
            one!(table);
            pub struct DeadNumber(u8);
            macro_rules! not { () => {}; ($t:ty; $($rest:tt)*) => { impl std::ops::Not for $t { type Output = u8; fn not(self) -> u8 { self.0 } } not!($($rest)*); } }
            not!(DeadNumber;);
            thread_local! { static DEAD_STATE: DeadNumber = DeadNumber(0) }
        }
        pub trait Number { fn half(self) -> Self; fn spelled(self) -> &'static str; }
        macro_rules! number { ($($t:ty)*) => { $(impl Number for $t { fn half(self) -> $t { self / 2 } fn spelled(self) -> &'static str { \"DEAD\" } })* } }
        number!(u8 u16);
        pub use made::two;
        pub fn table() -> &'static str { \"DEAD\" }";
    let scratch = using(
        "trimmed",
        ["2021", "", source],
        "use mine::Number; let table = [mine::two()]; table[0].half()",
    );
    let bundle = bundled(&scratch, "trimmed", "codeforces", "1");
    assert!(
        !bundle.to_lowercase().replace("$dead", "").replace("$ dead", "").contains("dead"),
        "{bundle}"
    );
}

const DERIVE: &str = "#[proc_macro_derive(Nothing)] pub fn nothing(_: proc_macro::TokenStream) -> proc_macro::TokenStream { Default::default() }";

#[test]
fn only_what_the_program_needs_is_refused() {
    let source = "pub fn plain() -> u8 { 1 }
        #[derive(leaf::Nothing)] pub struct Derived(pub u8);
        pub fn text() -> &'static str { include_str!(\"lib.rs\") }";
    let scratch = using("refused", ["2021", LEAF, source], "");
    second_crate(&scratch, "[lib]\nproc-macro = true", DERIVE);
    let manifest =
        format!("{USUAL}\n{LIBRARY}\nleaf.path = \"../../../leaf\"\ngetrandom = \"0.4\"");
    let bundle = |main: &str| {
        scratch.problem("refused", &manifest, main).case("refused", "1", "", "");
        scratch.judge(&["bundle", "refused", "--for", "codeforces", "-o", "-"])
    };
    let template = "use getrandom::{fill, Error};\nuse leaf::*;\nfn main() {}\n";
    let file = bundle(template).exits(0).stdout;
    assert!(file.starts_with(template), "{file}");
    bundle("use leaf::*;\nfn main() { mine::plain(); }").exits(0).omits("leaf");
    bundle("use mine::{plain, Derived};\nfn main() { plain(); }").exits(0).omits("Derived");
    for (main, error) in [
        ("fn main() { mine::Derived(1); }", "my-library needs leaf, which is a procedural macro; codeforces does not offer it\n  Write what you use of my-library"),
        ("#[macro_use] extern crate leaf; #[derive(Nothing)] struct A; fn main() {}", "leaf is a procedural macro"),
        ("fn main() { getrandom::u32().unwrap(); }", "getrandom needs the operating system"),
        ("fn main() { mine::text(); }", "my-library uses `include_str!`"),
        ("fn main() { env!(\"PATH\"); }", "`env!` reads from this machine"),
        ("#[cfg_attr(unix, path = \"main.rs\")] #[cfg(target_os = \"redox\")] mod b; fn main() {}", "`cfg_attr` picks the file of `mod b`"),
    ] {
        assert_eq!(bundle(main).exits(2).on_stderr(error).stdout, "");
    }
}
