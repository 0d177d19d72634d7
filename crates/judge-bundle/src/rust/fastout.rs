//! `#[fastout]` is a procedural macro, so a bundle spells out what it does.

/// Goes first in the function. The writer is flushed when it is dropped.
pub(super) const PRELUDE: &str = "
    // In place of proconio's fastout: print! and println! write through one buffer.
    #[allow(unused_mut, unused_variables)]
    let mut fastout = std::io::BufWriter::new(std::io::stdout().lock());
    #[allow(unused_macros)]
    macro_rules! print {
        ($($part:tt)*) => { std::io::Write::write_fmt(&mut fastout, format_args!($($part)*)).unwrap() };
    }
    #[allow(unused_macros)]
    macro_rules! println {
        ($($($part:tt)+)?) => {{ $(print!($($part)+);)? print!(\"\\n\") }};
    }
";

/// Goes into the inlined proconio, so that `use proconio::fastout` still finds something.
pub(super) const STAND_IN: &str = "pub fn fastout() {}";

pub(super) fn is_it(attribute: &syn::Attribute) -> bool {
    attribute.path().segments.last().is_some_and(|last| last.ident == "fastout")
}
