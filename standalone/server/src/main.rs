//! The `dominoes` command.

use std::process::ExitCode;

/// A busy server spends a fifth of its time in the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    dominoes_server::cli::run(&dominoes::EmbeddedSite)
}
