//! The near seat's hand, as the rack of runs takes it.

use dioxus::prelude::Element;
use dominoes_engine::Seat;
use dominoes_engine::trains::{Action, LogEntry, Place, longest_train};

use super::render::Render;
use crate::base::seating::Seating;
use crate::base::table::rack::Rack;
use crate::base::table::run_rack::{ChainOffer, use_run_rack};
use crate::trains::art::marker;
use crate::trains::scene::Scene;

/// The most empty places that the rack keeps.
const SPARE_ROOM: usize = 4;

pub(super) fn use_rack(render: &Render, seating: &Seating) -> Element {
    let Render { table, scene, .. } = *render;
    let drawn = scene.drawn(table.near_seat);
    use_run_rack(table, &rack(render), seating, drawn, chain_offer(render)).0
}

fn rack(render: &Render) -> Rack {
    let Render { table, scene, .. } = *render;
    let seat = table.near_seat;
    let shown = scene
        .result
        .and_then(|result| result.showdown.get(seat.index()));
    let is_own_draw = |entry: &&LogEntry| (entry.player_id, entry.action) == (seat, Action::Draw);
    let count = scene.tile_count(seat);
    let just_drawn = scene.last().filter(is_own_draw);
    Rack {
        tiles: (scene.own_tiles(seat)).or(shown.map(|shown| shown.tiles.iter().collect())),
        count,
        most: rack_room(scene, seat),
        just_drawn: just_drawn.and(scene.drawn(seat).last().copied()),
        marks: (render.advised().map(|(tile, _, mark)| (tile, mark))).collect(),
    }
}

/// How many tiles the rack has room for. It gives room back to the felt only when several have
/// gone, so that the table seldom moves.
fn rack_room(scene: &Scene, seat: Seat) -> usize {
    let own = scene.log.iter().filter(|entry| entry.player_id == seat);
    // Going back through the seat's moves gives each count that it has had.
    let mut counts = vec![scene.tile_count(seat)];
    for entry in own.rev() {
        let after = counts[counts.len() - 1] + usize::from(entry.action.tile().is_some());
        counts.push(after.saturating_sub(usize::from(entry.action == Action::Draw)));
    }
    let room = |room: usize, &count: &usize| match count + SPARE_ROOM < room {
        true => count,
        false => room.max(count),
    };
    counts.iter().rev().fold(0, room)
}

/// In Mexican Train, the longest train that would go on from the end of the near seat's.
fn chain_offer(render: &Render) -> Option<ChainOffer> {
    let own = Place::Train(render.table.near_seat);
    let mut ends = render.scene.tableau.ends.iter();
    Some(ChainOffer {
        from: ends.find(|end| end.on == own)?.number,
        search: |hand, from| longest_train(hand.iter().copied().collect(), from),
        icon: marker,
    })
}

#[cfg(test)]
mod tests {
    use dominoes_engine::trains::Style;

    use super::*;
    use crate::base::playback::Timeline;
    use crate::trains::testing::{rules, views};

    #[test]
    fn the_rack_has_room_for_the_hand_and_shrinks_only_by_five_places_at_once() {
        let seat = Seat::ALL[0];
        let views = views(rules(Style::ChickenFoot, 2, &[("rounds", "1")]), 1, seat);
        let mut rooms = Vec::new();
        for view in &views {
            let room = rack_room(&Scene::new(view, view.now()), seat);
            let count = view.players[0].hand_count;
            assert!((count..=count + SPARE_ROOM).contains(&room));
            rooms.push(room);
        }
        let falls = rooms.windows(2).filter(|pair| pair[1] < pair[0]);
        let falls = Vec::from_iter(falls.map(|pair| pair[0] - pair[1]));
        assert!(!falls.is_empty() && falls.iter().all(|&fall| fall == 5));
    }
}
