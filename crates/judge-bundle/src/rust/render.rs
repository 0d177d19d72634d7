//! Kept parts, put back together as code.

use std::ops::Range;

use super::item::{Kind, Part};

/// The code of the kept parts, and where each part's own text is in it. With `merge`, imports share
/// a `use` where they can, and the ranges are of no use.
pub(super) fn render(
    parts: &[Part],
    kept: &[bool],
    merge: bool,
) -> (String, Vec<(Range<usize>, usize)>) {
    let (mut text, mut ranges, mut open) = (String::new(), Vec::new(), Vec::new());
    let mut shown = (0..parts.len()).filter(|&at| kept[at]).peekable();
    while let Some(at) = shown.next() {
        let part = &parts[at];
        while open.pop_if(|block| part.parent != Some(*block)).is_some() {
            text += "}";
        }
        ranges.push((text.len()..text.len() + part.text.len(), at));
        let mut leaves = Vec::new();
        if let Kind::Import { stem, leaf, .. } = &part.kind {
            let sibling = |next: &usize| matches!(&parts[*next].kind, Kind::Import { stem: other, .. } if merge && other == stem && parts[*next].parent == part.parent);
            while let Some(Kind::Import { leaf, .. }) =
                shown.next_if(sibling).map(|next| &parts[next].kind)
            {
                leaves.push(leaf.as_str());
            }
            if !leaves.is_empty() {
                text += &format!("{stem}{{{leaf},{}}};", leaves.join(","));
            }
        }
        if leaves.is_empty() {
            text += &part.text;
        }
        if matches!(part.kind, Kind::Module | Kind::Trait | Kind::Methods | Kind::Macro(_)) {
            text += "{";
            open.push(at);
        }
        text += "\n";
    }
    (text + &"}".repeat(open.len()) + "\n", ranges)
}
