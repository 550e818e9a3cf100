//! Players' names in what the commands print.

use dominoes_engine::Seat;

use crate::cli::terminal::{is_blank, sanitize};

/// A name comes from the record, so it must not be able to drive the terminal.
pub fn name_of(names: &[String], seat: Seat) -> String {
    let name = &names[seat.index()];
    if is_blank(name) {
        return format!("Player {}", seat.index() + 1);
    }
    sanitize(name)
}
