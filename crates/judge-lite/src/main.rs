//! The tool without its `bundle` feature, which is a third of its build time.

fn main() -> std::process::ExitCode {
    judge::main()
}
