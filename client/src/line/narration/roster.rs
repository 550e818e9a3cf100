//! The roster of a line game's table.

use dominoes_engine::{Seat, Teams, View};

use crate::base::language::Language;
use crate::base::roster::Roster;
use crate::base::seat_info::SeatInfo;

pub(crate) fn roster(
    view: &View,
    language: Language,
    infos: &[SeatInfo],
    team_names: &[String],
    you: Option<Seat>,
) -> Roster {
    let players = view.players.iter();
    let seats: Vec<_> = players
        .map(|player| (player.id, &*player.name, player.side.index()))
        .collect();
    let mut roster = Roster::new(&seats, infos, language, you);
    if view.rules.teams() == Teams::Pairs {
        roster.name_pairs(team_names);
    }
    roster
}
