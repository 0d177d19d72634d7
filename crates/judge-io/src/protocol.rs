//! How the local judge calls a function. Both sides take these names from here, and
//! docs/architecture.md describes the exchange.

/// The variable that asks for a marked reply. A checker that has it reads a row's tokens.
pub const CALL: &str = "JUDGE_CALL";
/// The flag that comes with a row, and asks for an answer in JSON.
pub const JSON_FLAG: &str = "--json";

/// The byte that each of the marker lines below starts with.
pub const MARK: u8 = 0x1e;
/// The program speaks this protocol. It says so before it reads anything.
pub const BEGIN: &str = "\x1ebegin\n";
/// The answer follows, as one JSON value.
pub const JSON: &str = "\x1ejson\n";
/// The answer follows, in judge format.
pub const TEXT: &str = "\x1etext\n";
/// The answer is a node. Its value follows, or `null`.
pub const NODE: &str = "\x1enode\n";
/// The answer is over.
pub const END: &str = "\x1eend\n";
