//! The whole tool, as `cargo install` builds it.

fn main() -> std::process::ExitCode {
    judge::main()
}
