//! A table's name and settings.

use dominoes_protocol::{CLOCK_SECONDS, ErrorCode, Problem, TableChange};

use super::room_state::RoomState;
use crate::rooms::limits::LANGUAGE_CHARS;
use crate::rooms::names::normalize_name;

impl RoomState {
    /// Makes all of the change, or none of it.
    pub fn change_settings(&mut self, change: TableChange) -> Result<(), Problem> {
        let mut table = self.settings.clone();
        if let Some(name) = change.name {
            table.name = normalize_name(&name)?;
        }
        table.language = change.language.unwrap_or(table.language);
        table.winners_stay = change.winners_stay.unwrap_or(table.winners_stay);
        table.quiet_hands = change.quiet_hands.unwrap_or(table.quiet_hands);
        table.hide_lacks = change.hide_lacks.unwrap_or(table.hide_lacks);
        table.clock_seconds = change.clock_seconds.unwrap_or(table.clock_seconds);

        let fits_a_tag = |byte: u8| byte.is_ascii_alphabetic() || byte == b'-';
        if !table.language.bytes().all(fits_a_tag) || table.language.len() > LANGUAGE_CHARS {
            let cause = format!("`language` is up to {LANGUAGE_CHARS} letters and dashes");
            return Err(ErrorCode::BadRequest.because(cause));
        }
        if table.clock_seconds != 0 && !CLOCK_SECONDS.contains(&table.clock_seconds) {
            let (least, most) = CLOCK_SECONDS.into_inner();
            let cause = format!("`clockSeconds` is 0, or {least} to {most}");
            return Err(ErrorCode::BadRequest.because(cause));
        }
        self.settings = table;
        Ok(())
    }
}
