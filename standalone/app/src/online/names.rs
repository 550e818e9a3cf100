//! People's names in messages.

use dominoes_protocol::Person;

use super::messages::SeatInfo;
use crate::text::{t, t_with};

/// Formats the message `id` with these `names` and their `count`. Returns `None` if there are none.
pub fn with_names(id: &str, names: impl Iterator<Item = String>) -> Option<String> {
    let names: Vec<String> = names.collect();
    let count = ("count", names.len().into());
    let arguments = [("names", names.join(", ").into()), count];
    (!names.is_empty()).then(|| t_with(id, &arguments))
}

/// Joins the names of a side, which has one player or a pair.
pub fn side_name(names: &[String]) -> String {
    match names {
        [first, second] => t_with(
            "history-pair",
            &[("first", first.into()), ("second", second.into())],
        ),
        names => names.join(", "),
    }
}

/// Formats the message `id` with the person's `name`.
pub fn with_name(id: &str, person: &Person) -> String {
    t_with(id, &[("name", (&person.name).into())])
}

/// Somebody's name, which says so if they are a guest.
pub fn display_name(person: &Person) -> String {
    match person.guest {
        true => with_name("online-guest-name", person),
        false => person.name.clone(),
    }
}

/// The name of whoever has the seat, or the words for an open seat.
pub fn seat_name(seat: &SeatInfo) -> String {
    seat.name.clone().unwrap_or_else(|| t("online-open-seat"))
}
