//! What a host may choose within a view: its id, the names, and whether to show less than it may.

use dominoes_engine::View;
use game_leak_scan::{Viewer, capture::ExpectedView, json::Node};

use super::{
    KnownHosts,
    known::{ROOM_MATCH_ID, UUID},
    words::is_words,
};
use crate::dominoes::channels::{json, view_of};

fn claimed_by(view: &Node) -> Option<Viewer> {
    let ids = view.get("viewerIds").map_or(&[][..], Node::items);
    let ids: Vec<_> = ids.iter().filter_map(Node::as_str).collect();
    ids.join(",").parse().ok()
}

impl KnownHosts<'_> {
    pub(super) fn expected_for<'n>(&mut self, view: &Node<'n>, step: usize) -> ExpectedView<'n> {
        let claimed = claimed_by(view);
        let shown = self.shown(claimed);
        let mut expected = view_of(self.history[step].game(), shown);
        let mut searched = view.clone();
        self.allow_id(&mut searched, &mut expected);
        self.allow_names(&mut searched, &mut expected);
        self.allow_late_seat(view, &mut expected);
        ExpectedView {
            shown,
            claimed,
            json: json(&expected),
            searched,
        }
    }

    /// A hot seat is shown one hand at a time, and somebody yet to sit down is shown none.
    fn shown(&self, named: Option<Viewer>) -> Viewer {
        let is_within = |named: &Viewer| named.seats().all(|seat| self.capture.viewer.holds(seat));
        named.filter(is_within).unwrap_or(self.capture.viewer)
    }

    fn allow_id(&mut self, view: &mut Node, expected: &mut View) {
        expected.id = "the same UUID or short label in every view".into();
        let Some(field) = view.get_mut("id") else {
            return;
        };
        let id = field.as_str().unwrap_or_default().to_owned();
        let is_known = self.matches(ROOM_MATCH_ID, &id) || self.matches(UUID, &id);
        let is_label = is_words(&id) || self.matches("[0-9]{1,4}", &id);
        if (is_known || is_label) && self.is_constant("the view's id", id.clone()) {
            expected.id = id;
            if is_known {
                *field = Node::Null;
            }
        }
    }

    /// A seat changes hands only at a deal, and the record has the names of the last hand.
    fn allow_names(&mut self, view: &mut Node, expected: &mut View) {
        let is_last_hand = expected.hand_number as usize + 1 == self.record.hands.len();
        let is_recorded = is_last_hand && !self.record.names.is_empty();
        let Some(Node::Array(players)) = view.get_mut("players") else {
            return;
        };
        for (sent, player) in players.iter_mut().zip(&mut expected.players) {
            let Some(field) = sent.get_mut("name") else {
                continue;
            };
            let name = field.as_str().unwrap_or_default().to_owned();
            let is_known = self.names.contains(&name);
            let label = format!("{}'s name in hand {}", player.id, expected.hand_number);
            if !is_recorded
                && (is_known || is_words(&name))
                && self.is_constant(&label, name.clone())
            {
                player.name.clone_from(&name);
            } else if let Some(first) = self.constants.get(&label) {
                player.name.clone_from(first);
            }
            if is_known && name == player.name {
                *field = Node::Null;
            }
        }
    }

    /// Somebody who sat down at this deal only watched the last, and need not be shown its tiles.
    fn allow_late_seat(&mut self, view: &Node, expected: &mut View) {
        if expected.viewer_ids.is_empty() {
            return;
        }
        let seated_in = *self.seated_in.get_or_insert(expected.hand_number);
        let sent = view.get("deals").map_or(&[][..], Node::items);
        for (sent, deal) in sent.iter().zip(&mut expected.deals) {
            if deal.hand < seated_in && sent.get("own").is_some_and(|own| own.items().is_empty()) {
                deal.own.clear();
            }
        }
    }
}
