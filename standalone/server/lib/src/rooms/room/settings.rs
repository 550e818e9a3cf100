//! A table's name and customs, and its end.

use dominoes_protocol::{CLOCK_SECONDS, ErrorCode, Problem, TableChange};

use super::{PersonId, Room, Stored};
use crate::rooms::limits;
use crate::rooms::problem::wrong_phase;
use crate::rooms::text::tidy_name;

impl Stored {
    /// Makes all of the change, or none of it.
    pub fn change_table(&mut self, change: TableChange) -> Result<(), Problem> {
        let mut table = self.table.clone();
        if let Some(name) = change.name {
            table.name = tidy_name(&name)?;
        }
        table.language = change.language.unwrap_or(table.language);
        table.winners_stay = change.winners_stay.unwrap_or(table.winners_stay);
        table.quiet_hands = change.quiet_hands.unwrap_or(table.quiet_hands);
        table.hide_lacks = change.hide_lacks.unwrap_or(table.hide_lacks);
        table.clock_seconds = change.clock_seconds.unwrap_or(table.clock_seconds);

        let is_tag = table
            .language
            .bytes()
            .all(|it| it.is_ascii_alphabetic() || it == b'-');
        if !is_tag || table.language.len() > limits::LANGUAGE_CHARS {
            let cause = format!(
                "`language` is up to {} letters and dashes",
                limits::LANGUAGE_CHARS
            );
            return Err(ErrorCode::BadRequest.because(cause));
        }
        if table.clock_seconds != 0 && !CLOCK_SECONDS.contains(&table.clock_seconds) {
            let (least, most) = CLOCK_SECONDS.into_inner();
            let cause = format!("`clockSeconds` is 0, or {least} to {most}");
            return Err(ErrorCode::BadRequest.because(cause));
        }
        self.table = table;
        Ok(())
    }
}

impl Room {
    pub(super) fn set_table(&mut self, by: PersonId, change: TableChange) -> Result<(), Problem> {
        if self.host() != Some(by) {
            return Err(ErrorCode::NotHost.because("only the host may change the table's settings"));
        }
        if change.name.is_some() {
            self.speaker(by)?;
        }
        self.stored.change_table(change)
    }

    pub(super) fn check_may_delete(&self, by: PersonId) -> Result<(), Problem> {
        self.check_owner(by)?;
        if !self.stored.is_between_matches() {
            Err(wrong_phase("a match is under way"))
        } else {
            Ok(())
        }
    }
}
