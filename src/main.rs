//! The `starfall` command.

fn main() -> std::process::ExitCode {
    starfall::run()
}
