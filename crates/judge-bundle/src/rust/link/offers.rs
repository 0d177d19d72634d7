//! Whether the judge has a crate, with a compatible version and the features that we need.

use std::collections::BTreeSet;

use cargo_metadata::semver::Version;
use judge_core::sites::profile::{Offer, Profile};

use crate::graph::Crate;

/// The judge's crate that a bundle may use in place of this one.
pub(crate) fn offer<'a>(crates: &[Crate], index: usize, profile: &'a Profile) -> Option<&'a Offer> {
    let offer = compatible(&crates[index], profile)?;
    // The judge's other crates turn on the features that they need of it.
    let is_shared = crates.iter().any(|other| {
        compatible(other, profile).is_some() && other.dependencies.values().any(|&at| at == index)
    });
    (is_shared || crates[index].features.is_subset(&features(&crates[index], offer)))
        .then_some(offer)
}

/// The judge's crate of this name, if its version is compatible.
fn compatible<'a>(unit: &Crate, profile: &'a Profile) -> Option<&'a Offer> {
    let offer = profile.crates.get(unit.package.name.as_str())?;
    let Version { major, minor, patch, .. } = unit.package.version;
    let mut theirs = offer.version.split(['.', '-', '+']).map(|number| number.parse::<u64>().ok());
    // Versions are compatible if they agree up to the first number that is not zero.
    let count = [major, minor].iter().take_while(|&&number| number == 0).count() + 1;
    let is_compatible =
        [major, minor, patch].iter().take(count).all(|&ours| theirs.next().flatten() == Some(ours));
    (unit.is_published() && is_compatible).then_some(offer)
}

/// The default features and the judge's, with all that those turn on.
fn features(unit: &Crate, offer: &Offer) -> BTreeSet<String> {
    let (mut on, mut waiting) = (BTreeSet::new(), offer.features.clone());
    waiting.push("default".into());
    while let Some(feature) = waiting.pop() {
        // `dependency/feature` turns on an optional dependency, which has a feature of its name.
        let feature = feature.split('/').next().unwrap_or_default().to_owned();
        if on.insert(feature.clone()) {
            waiting.extend(unit.package.features.get(&feature).into_iter().flatten().cloned());
        }
    }
    on
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::{local_crate, published_crate};
    use serde_json::json;

    #[test]
    fn an_offer_needs_a_compatible_version_and_our_features() {
        for (ours, feature, theirs, expected) in [
            ("1.2.0", "default", "1.9.3", true),
            ("1.2.0", "default", "2.2.0", false),
            ("0.14.1", "default", "0.14.0", true),
            ("0.13.0", "default", "0.14.0", false),
            ("0.0.1", "default", "0.0.2", false),
            ("1.0.0", "std", "1.0.0", true),
            ("1.0.0", "derive", "1.0.0", true),
            ("1.0.0", "other", "1.0.0", false),
        ] {
            let profile =
                json!({ "crates": { "a": { "version": theirs, "features": ["derive"] } } });
            let profile = serde_json::from_value(profile).unwrap();
            let mut unit = published_crate("a", ours);
            unit.package.features.insert("default".into(), vec!["std".into()]);
            unit.features.insert(feature.into());
            assert_eq!(
                offer(&[unit], 0, &profile).is_some(),
                expected,
                "{ours} {feature} {theirs}"
            );
            // The user's crate of the same name is different code.
            assert!(offer(&[local_crate("a", theirs)], 0, &profile).is_none());
        }
    }
}
