//! The flags that write how a problem is judged into its manifest.

use anyhow::Result;
use judge_core::Settings;
use serde::de::{Deserialize, IntoDeserializer};
use toml_edit::{value, Item, Table};

const ERRORS: [&str; 2] = ["absolute-error", "relative-error"];

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "How it is judged, for an existing problem too")]
pub(crate) struct Rules {
    /// How outputs are compared
    #[arg(long, value_name = "MODE", value_parser = ["lines", "exact", "tokens", "case-insensitive", "float"])]
    compare: Option<String>,
    /// Accept numbers within this absolute or relative error, such as 1e-6
    #[arg(long, value_name = "ERROR")]
    tolerance: Option<f64>,
    /// Accept numbers that differ by at most this
    #[arg(long, value_name = "ERROR")]
    absolute_error: Option<f64>,
    /// Accept numbers that differ by at most this share of the expected one
    #[arg(long, value_name = "ERROR")]
    relative_error: Option<f64>,
    /// Accept a function's lists in any order
    #[arg(long, value_name = "LISTS", value_parser = ["outer", "every-depth"])]
    any_order: Option<String>,
    /// Send the table's rows to the checker too
    #[arg(long)]
    check_rows: bool,
}

impl Rules {
    pub(crate) fn are_given(&self) -> bool {
        *self != Self::default()
    }

    /// Writes them into a `[package.metadata.judge]`, in place of those that they contradict.
    pub(crate) fn write(&self, settings: &mut Table) -> Result<()> {
        let errors =
            [self.absolute_error, self.relative_error].map(|error| error.or(self.tolerance));
        let has_error = errors != [None, None];
        if let Some(mode) = self.compare.as_deref().or(has_error.then_some("float")) {
            settings["compare"] = value(mode);
            settings.retain(|key, _| !ERRORS.contains(&key) || mode == "float" && !has_error);
        }
        settings.extend(
            ERRORS.into_iter().zip(errors).filter_map(|(key, error)| Some((key, value(error?)))),
        );
        settings.extend(self.any_order.as_ref().map(|lists| ("any-order", value(lists))));
        settings.extend(self.check_rows.then(|| ("check-rows", value(true))));
        let table = Item::Table(settings.clone()).into_value().expect("a table is a value");
        Settings::parse(&Deserialize::deserialize(table.into_deserializer())?).map(drop)
    }
}
