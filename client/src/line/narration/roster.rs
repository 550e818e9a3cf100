//! The roster of a line game's table.

use dominoes_engine::{Seat, Teams, View};

use crate::base::language::Language;
use crate::base::roster::Roster;
use crate::base::seat_info::SeatInfo;
use crate::line::scene::Scene;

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

/// Names a seat after its stand-in for as long as `scene` tells of what they did: their move, or
/// the end of a hand in which theirs was the seat's last.
pub(crate) fn credit_stand_ins(roster: &mut Roster, scene: &Scene, infos: &[SeatInfo]) {
    for seat in scene.view.rules.seats() {
        if let Some(last) = scene.log.iter().rfind(|entry| entry.player_id == seat)
            && (scene.result.is_some() || last.seq == scene.at.seq && scene.turn != Some(seat))
        {
            roster.credit_stand_in(seat, last.seq, infos);
        }
    }
}
