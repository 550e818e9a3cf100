//! A room's row as text, in this release's format and the one before it.
//!
//! A new field needs a default, and any other change a new format with its migration. Format 1 has no
//! number. The releases that wrote it require its key `members`, so they refuse every later format.

use serde::Deserialize;
use serde_json::{Value, json};

use super::membership::Ownership;
use super::stored::Stored;
use crate::rooms::standings::Namesakes;

pub(super) const FORMAT: u32 = 2;

const UNREADABLE: &str = "it cannot be read";

#[derive(Deserialize)]
struct Header {
    format: Option<u32>,
}

impl Stored {
    /// Reads a stored room. The error quotes none of it.
    pub fn from_json(json: &str) -> Result<Self, &'static str> {
        let header: Header = serde_json::from_str(json).map_err(|_| UNREADABLE)?;
        let stored = match header.format {
            None => from_format_1(json),
            Some(FORMAT) => serde_json::from_str(json).ok(),
            Some(_) => return Err("a later release stored it"),
        };
        let stored: Self = stored.ok_or(UNREADABLE)?;
        let fits = stored.suits_its_rules();
        fits.then_some(stored)
            .ok_or("its seats do not fit its rules")
    }
}

/// Everybody who is there becomes a member, and the earliest of them stays the owner.
fn from_format_1(json: &str) -> Option<Stored> {
    let mut room: Value = serde_json::from_str(json).ok()?;
    let fields = room.as_object_mut()?;
    let people = fields.remove("members")?;
    fields.insert("people".to_owned(), people);
    fields.insert("format".to_owned(), json!(FORMAT));
    let mut stored: Stored = serde_json::from_value(room).ok()?;

    let seated: Vec<_> = stored.sitters().map(|it| it.id).collect();
    for attendee in &mut stored.people {
        let has_moved = (stored.stints.iter()).any(|it| it.person_id == Some(attendee.id));
        attendee.is_member = true;
        attendee.is_dealt_in = has_moved || seated.contains(&attendee.id);
        attendee.has_played = stored.match_number > 0;
    }
    stored.ownership = stored.people.first().map(Ownership::of);
    let people = stored.people.iter().map(|it| (it.id, it.name.clone()));
    stored.namesakes = Namesakes {
        last_match: stored.match_number,
        people: people.collect(),
    };
    Some(stored)
}
