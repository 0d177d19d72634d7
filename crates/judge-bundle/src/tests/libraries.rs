//! Libraries as people write them: inlined with their meaning kept, or refused with the cause.

use super::project::{Project, LIBRARY};

/// A dependency on the library `leaf`, for the manifest of `mine`.
const LEAF: &str = "[dependencies]\nleaf.path = \"../leaf\"";

/// A problem that prints `expression`, with the library `mine`.
fn using([edition, manifest, source]: [&str; 3], expression: &str) -> Project {
    let project = Project::new();
    let main = format!("fn main() {{ println!(\"{{:?}}\", {{ {expression} }}) }}");
    project.library(edition, manifest, source).problem(LIBRARY, &main);
    project
}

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
    let expected = "(1, Some(5), Some(5), false, \"9 None None true\")";
    using(["2021", "", source], main).build(expected).bundle("codeforces");
}

#[test]
fn a_facade_exports_crates_in_braces() {
    let facade = "pub use {leaf}; pub mod flat { pub use {leaf::{self, *}}; }";
    let main = "(mine::leaf::one(), mine::flat::leaf::one(), mine::flat::one())";
    let project = using(["2021", LEAF, facade], main);
    project.other_library("leaf", "", "pub fn one() -> u8 { 1 }");
    project.build("(1, 1, 1)").bundle("codeforces");
}

#[test]
fn a_macro_of_the_solution_does_not_reach_into_a_library() {
    let main = "macro_rules! vec { ($n:expr) => { Vec::from([$n + 1]) } }\nfn main() { println!(\"{:?} {:?}\", mine::one(), vec![1]) }";
    let project = using(["2021", "", "pub fn one() -> Vec<u8> { vec![1] }"], "");
    project.source("main.rs", main).build("[1] [2]").bundle("codeforces");
}

#[test]
#[ignore = "slow: builds other crates from the registry"]
fn an_offered_crate_is_only_used_at_a_compatible_version() {
    // The product of no factors has no item in itertools 0.11, and one from 0.13 on.
    let main = "use itertools::Itertools;\nmod inner { use itertools::{self, join}; pub fn f() -> String { join(itertools::sorted([2, 1]), \"\") } }
        fn main() { println!(\"{} {}\", (0..0).map(|_| 0..2).multi_cartesian_product().count(), inner::f()) }";
    let project = Project::new();
    project.problem("itertools = \"=0.11.0\"", main);
    assert!(project.build("0 12").bundle("atcoder").contains("pub mod itertools"));
    let renamed = "it = { package = \"itertools\", version = \"0.14\" }";
    project.problem(renamed, &main.replace("itertools", "it"));
    assert!(!project.build("1 12").bundle("atcoder").contains("fn sorted"));
}

#[test]
fn the_judges_cfg_is_used_and_left_to_its_compiler() {
    let source = "pub fn flags() -> (bool, bool) { (cfg!(atcoder), option_env!(\"NO_SUCH_VARIABLE\").is_some()) }";
    let build = using(["2021", "", source], "mine::flags()").build("(false, false)");
    assert!(build.bundle("kattis").contains("cfg!(atcoder)"));
    assert_eq!(build.try_bundle("atcoder").unwrap().output, "(true, false)");
}

#[test]
fn a_library_of_each_edition_keeps_its_meaning() {
    let of_2015 = "#[macro_use] extern crate leaf as other;
        pub mod a { pub trait Shape { fn scale(&self, u8) -> u8; } impl Shape for u8 { fn scale(&self, by: u8) -> u8 { self * by } } }
        mod b { use a::Shape; use other::seven;
            pub fn f() -> Result<u8, ()> { let async: &Shape = &3_u8; let dyn = try!(Ok::<u8, ()>(::c::two())); Ok(async.scale(dyn) + seven() + one!()) } }
        mod c { pub fn two() -> u8 { match 2 { 1...3 => 2, _ => 0 } } }
        pub use b::f;";
    let project = using(["2015", LEAF, of_2015], "mine::f()");
    project.other_library("leaf", "", "pub fn seven() -> u8 { 7 } #[macro_export] macro_rules! one { () => { $crate::seven() - 6 } }");
    project.build("Ok(14)").bundle("qoj");
    // An array gave references until 2021, and a lock was held through `else` until 2024.
    let of_2018 = "static mut SEEN: Vec<u8> = Vec::new();
        pub fn f() -> (usize, bool) {
            let lock = std::sync::Mutex::new(None::<u8>);
            let is_held = if let Some(_) = *lock.lock().unwrap() { false } else { lock.try_lock().is_err() };
            unsafe { SEEN.push(1) };
            (std::mem::size_of_val(&[1_u8].into_iter().next().unwrap()), is_held)
        }";
    project
        .library("2018", "", of_2018)
        .build(&format!("({}, true)", size_of::<&u8>()))
        .bundle("luogu");
    let of_2024 = "pub fn f() -> u8 { if let Some(n) = Some(4) && n > 1 { n } else { 0 } }";
    project.library("2024", "", of_2024).build("4").bundle("codeforces");
}

#[test]
fn a_file_goes_back_an_edition_only_if_it_must_and_keeps_its_meaning() {
    let source = "pub fn is_held() -> bool {
            let cell = std::cell::RefCell::new(vec![0]);
            let is_held = if let Some(_) = cell.borrow().get(1) { false } else { cell.try_borrow_mut().is_err() };
            is_held
        }
        pub fn one() -> u8 { 1 }";
    let build = using(["2024", "", source], "mine::is_held()").build("false");
    let tried = |body, judge| build.try_solution(&format!("fn main() {{ {body} }}"), judge);
    for (body, judge, edition, output) in [
        ("print!(\"{}\", mine::is_held())", "codeforces", "2024", "false"),
        ("print!(\"{}\", mine::one())", "kattis", "2021", "1"),
        ("", "codeforces", "2021", ""),
    ] {
        let tried = tried(body, judge).unwrap();
        assert_eq!((&*tried.edition, &*tried.output), (edition, output), "{body} for {judge}");
    }
    let refusal = tried("print!(\"{}\", mine::is_held())", "kattis").unwrap_err().to_string();
    assert!(refusal.starts_with("my-library is in edition 2024") && refusal.contains("if let"));
}

#[test]
#[ignore = "slow: builds other crates from the registry"]
fn seeded_rand_with_default_features_is_inlined() {
    let dependencies = "rand = \"=0.9.2\"\nold = { package = \"rand\", version = \"=0.8.5\", features = [\"small_rng\"] }";
    // The variable `rng`, even under a condition, must not keep rand's function of that name.
    let draw = |rand, range| {
        format!(
            "{{ use {rand}::prelude::*;
                let mut rng = SmallRng::seed_from_u64(1);
                #[cfg(windows)] let _ = &mut rng;
                println!(\"{{}}\", rng.{range}(0..1000)); }}"
        )
    };
    let draws = [draw("rand", "random_range"), draw("old", "gen_range")];
    let of_cargo = "811\n713";
    let main = format!("fn main() {{ {} }}", draws.concat());
    let build = Project::new().problem(dependencies, &main).build(of_cargo);
    for (body, expected) in draws.iter().zip(of_cargo.lines()) {
        let tried = build.try_solution(&format!("fn main() {body}"), "codeforces").unwrap();
        assert_eq!(tried.output, expected);
    }
}

#[test]
fn the_cfgs_of_a_build_script_are_applied() {
    let source = "#[cfg(all(wide, bits = \"64\"))] pub fn f() -> u8 { 64 } #[cfg(not(wide))] pub fn f() -> u8 { 32 }";
    let script = r#"fn main() { println!("cargo:rustc-cfg=wide\ncargo:rustc-cfg=bits=\"64\"") }"#;
    let project = using(["2021", "", source], "mine::f()");
    project.write("library/build.rs", script).build("64").bundle("codeforces");
}

#[test]
fn a_crate_can_be_exported_renamed_or_given_to_a_macro() {
    let source = "pub use leaf; pub use leaf as twig; pub extern crate leaf as branch;
        pub mod all { macro_rules! export { ($name:ident) => { pub use $name::{self, *}; } } export!(leaf); }
        pub mod own { mod leaf { pub fn n() -> u8 { 2 } } pub fn n() -> u8 { leaf::n() + ::leaf::n() } }
        pub use leaf::twice as double;
        extern crate core as kernel; extern crate std as standard;
        pub mod below { pub fn n() -> u8 { kernel::cmp::max(4, ::standard::cmp::min(5, 6)) } }";
    let main = "[mine::leaf::n(), mine::twig::n(), mine::branch::n(), mine::all::n(), mine::all::leaf::n(), mine::own::n(), mine::double!(4), mine::below::n()]";
    let project = using(["2021", LEAF, source], main);
    project.other_library("leaf", "", "pub fn n() -> u8 { 1 } #[macro_export] macro_rules! twice { ($n:expr) => { $n * 2 * $crate::n() } }");
    project.build("[1, 1, 1, 1, 1, 3, 8, 5]").bundle("codeforces");
}

#[test]
#[ignore = "slow: builds other crates from the registry"]
fn old_proconio_num_and_derive_readable_are_inlined() {
    let manifest = "proconio = { version = \"=0.3.6\", features = [\"derive\"] }\nnum = \"0.4\"";
    let main = "use proconio::{derive_readable, input, marker::Usize1};
        #[derive_readable] #[derive(Debug)] struct Pair(Usize1, i64);
        fn main() {
            #[derive_readable] struct Named { n: i64, pair: Pair }
            input! { all: Named }
            println!(\"{:?} {}\", all.pair, num::integer::gcd(all.n * 4, 18));
        }";
    let bundle = Project::new().problem(manifest, main).build("Pair(2, 1) 6").bundle("codeforces");
    assert!(!bundle.contains("BigInt"));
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
    let main = "use mine::Number; let table = [mine::two()]; table[0].half()";
    let bundle = using(["2021", "", source], main).build("1").bundle("codeforces");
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
    let dependencies = format!(
        "{LIBRARY}\nleaf.path = \"../../../leaf\"\ngetrandom.path = \"../../../getrandom\""
    );
    let build = Project::new()
        .library("2021", LEAF, source)
        .other_library("leaf", "[lib]\nproc-macro = true", DERIVE)
        // The bundler knows this crate by its name.
        .other_library(
            "getrandom",
            "",
            "pub struct Error; pub fn fill() {} pub fn u32() -> Option<u32> { None }",
        )
        .problem(&dependencies, "fn main() {}")
        .build("");
    let bundle = |main| build.try_solution(main, "codeforces").map(|tried| tried.text);

    let template = "use getrandom::{fill, Error};\nuse leaf::*;\nfn main() {}\n";
    let file = bundle(template).unwrap();
    assert!(file.trim_start().starts_with("fn main() {}\n"), "{file}");
    let for_another_system =
        "use mine::plain;\nfn main() { #[cfg(target_os = \"redox\")] plain(); }\n";
    let file = bundle(for_another_system).unwrap();
    assert!(file.starts_with(for_another_system) && file.contains("fn plain"), "{file}");
    assert!(!bundle("use leaf::*;\nfn main() { mine::plain(); }").unwrap().contains("leaf"));
    assert!(!bundle("use mine::{plain, Derived};\nfn main() { plain(); }")
        .unwrap()
        .contains("Derived"));
    for (main, error) in [
        ("fn main() { mine::Derived(1); }", "my-library needs leaf, which is a procedural macro; codeforces does not offer it\n  Write what you use of my-library"),
        ("#[macro_use] extern crate leaf; #[derive(Nothing)] struct A; fn main() {}", "leaf is a procedural macro"),
        ("fn main() { getrandom::u32().unwrap(); }", "getrandom needs the operating system"),
        ("fn main() { mine::text(); }", "my-library uses `include_str!`"),
        ("fn main() { env!(\"PATH\"); }", "`env!` reads from this machine"),
        ("#[cfg_attr(unix, path = \"main.rs\")] #[cfg(target_os = \"redox\")] mod b; fn main() {}", "`cfg_attr` picks the file of `mod b`"),
    ] {
        let refusal = format!("{:#}", bundle(main).unwrap_err());
        assert!(refusal.contains(error), "{main}: {refusal}");
    }
}

#[test]
#[ignore = "slow: builds and inlines itertools or proconio"]
fn a_library_with_features_macros_and_a_dependency() {
    let source = r#"#![no_std]
extern crate alloc;
#[macro_use]
extern crate itertools;
use alloc::{format, string::String};
pub mod prelude { pub use crate::{math::Twice, square}; }
#[cfg(feature = "off")] mod absent;
mod gone;
const WIDTH: usize = 3;
const TEXT: &str = "a
    b";
pub fn padded(n: u8) -> String { format!("{n:WIDTH$}{TEXT}") }
pub fn pairs() -> usize { let gen = 2; iproduct!(0 ..gen, 0..3).count() }
pub fn unused_function() {}
pub mod math {
    use core::iter::Product;
    #[macro_export] macro_rules! square { ($n:expr) => { $crate::math::times($n, $n) }; }
    pub fn times(a: u8, b: u8) -> u8 { #[cfg(feature = "on")] return a * b; #[cfg(not(feature = "on"))] 0 }
    pub trait Twice { fn twice(self) -> u8; fn required(&self); fn spare(&self) {} }
    type Byte = u8;
    impl Twice for Byte { fn twice(self) -> u8 { hidden((self,).0 .clone()) } fn required(&self) { only_here() } fn spare(&self) {} }
    pub(in crate::math) fn hidden(n: u8) -> u8 { if cfg!(debug_assertions) { 0 } else { n * 2 } }
    fn only_here() {}
    pub struct Modular(pub u8);
    impl Product for Modular { fn product<I: Iterator<Item = Self>>(all: I) -> Self { Self(all.fold(1, |a, b| a * b.0 % 5)) } }
    #[cfg(windows)] pub fn system() -> u8 { for_windows() }
    #[cfg(not(windows))] pub fn system() -> u8 { 1 }
    #[allow(dead_code)] fn for_windows() -> u8 { 1 }
}"#;
    let main = "use mine::prelude::*;\nuse mine::math::Modular;\nfn main() {
        let product: Modular = [2, 4].map(Modular).into_iter().product();
        println!(\"{} {} {} {} {}\", square!(3), 4.twice(), mine::pairs(), product.0, mine::math::system());
        println!(\"{} {} {}\", mine::padded(7), cfg!(feature = \"own\"), own::ANSWER);\n}";
    let features =
        "[features]\ndefault = [\"on\"]\non = []\noff = []\n[dependencies]\nitertools = \"0.14\"";
    let manifest =
        format!("{LIBRARY}\n[lib]\nname = \"own\"\n[features]\ndefault = [\"own\"]\nown = []");
    let build = Project::new()
        .library("2018", features, source)
        .write("library/src/gone.rs", "#![cfg(feature = \"off\")]\ncompile_error!(\"off\");")
        .problem(&manifest, main)
        .source("lib.rs", "pub const ANSWER: u8 = 42;")
        .build("9 8 6 3 1\n  7a\n    b true 42");
    for judge in ["plain", "atcoder"] {
        let bundle = build.bundle(judge);
        assert!(bundle.contains("fn for_windows") && !bundle.contains("unused_function"));
    }
}
