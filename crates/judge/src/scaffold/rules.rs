//! The flags that write a problem's settings into its manifest.

use anyhow::{ensure, Result};
use judge_core::workspace::Settings;
use serde::de::{Deserialize, IntoDeserializer};
use toml_edit::{value, Array, Item, Table};

use crate::flags;
use crate::system::console;

const ERRORS: [&str; 2] = ["absolute-error", "relative-error"];

#[derive(clap::Args, Clone, Default, PartialEq)]
pub(crate) struct Rules {
    /// The problem's title
    #[arg(long, value_parser = words)]
    pub(super) title: Option<String>,
    /// Add a tag, for `list` to filter on. Repeat it, or use commas
    #[arg(long = "tag", value_name = "TAG", value_delimiter = ',', value_parser = words)]
    tags: Vec<String>,
    /// How outputs are compared
    #[arg(long, value_name = "MODE", value_parser = ["lines", "exact", "tokens", "case-insensitive", "case-insensitive-tokens", "float"])]
    compare: Option<String>,
    /// Accept numbers within this absolute or relative error, such as 1e-6
    #[arg(long, value_name = "ERROR", value_parser = flags::decimal)]
    tolerance: Option<f64>,
    /// Accept numbers that differ by at most this
    #[arg(long, value_name = "ERROR", value_parser = flags::decimal)]
    absolute_error: Option<f64>,
    /// Accept numbers that differ by at most this fraction of the expected value
    #[arg(long, value_name = "ERROR", value_parser = flags::decimal)]
    relative_error: Option<f64>,
    /// Accept a function's lists in any order
    #[arg(long, value_name = "LISTS", value_parser = ["outer", "every-depth"])]
    pub(super) any_order: Option<String>,
    /// Send the table's rows to the checker too
    #[arg(long)]
    check_rows: bool,
}

impl Rules {
    /// Writes them into a `[package.metadata.judge]`, in place of those that they contradict.
    pub(super) fn write(&self, settings: &mut Table) {
        settings.extend(self.title.as_ref().map(|title| ("title", value(title))));
        for tag in &self.tags {
            // `validate` refuses `tags` that are not a list.
            let tags = settings["tags"].or_insert(value(Array::new())).as_array_mut();
            if let Some(tags) = tags.filter(|tags| tags.iter().all(|own| own.as_str() != Some(tag)))
            {
                tags.push(tag);
            }
        }
        let errors =
            [self.absolute_error, self.relative_error].map(|error| error.or(self.tolerance));
        let has_error = errors != [None, None];
        let takes_error = |mode: &str| ["float", "case-insensitive-tokens"].contains(&mode);
        let own = settings.get("compare").and_then(Item::as_str).unwrap_or_default();
        let tolerant =
            if own.starts_with("case-insensitive") { "case-insensitive-tokens" } else { "float" };
        if let Some(mode) = self.compare.as_deref().or(has_error.then_some(tolerant)) {
            settings["compare"] = value(mode);
            for (key, error) in ERRORS.into_iter().zip(errors) {
                let stays = error.is_some() || takes_error(mode) && !has_error;
                if !stays && settings.remove(key).is_some() {
                    console::note(format!("`{key}` is removed, since the new setting replaces it"));
                }
            }
        }
        settings.extend(
            ERRORS.into_iter().zip(errors).filter_map(|(key, error)| Some((key, value(error?)))),
        );
        settings.extend(self.any_order.as_ref().map(|lists| ("any-order", value(lists))));
        settings.extend(self.check_rows.then(|| ("check-rows", value(true))));
    }
}

fn words(text: &str) -> Result<String> {
    ensure!(!text.trim().is_empty(), "it is empty");
    Ok(text.trim().into())
}

/// Refuses a `[package.metadata.judge]` that could not be read back.
pub(super) fn validate(settings: &Table) -> Result<()> {
    let table = Item::Table(settings.clone()).into_value().expect("a table is a value");
    Settings::parse(&Deserialize::deserialize(table.into_deserializer())?).map(drop)
}
