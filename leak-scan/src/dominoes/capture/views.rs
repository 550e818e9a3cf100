//! What a host may choose within a view: its id, the names, and whether to show less than it may.

use game_leak_scan::{Viewer, capture::ExpectedView, json::Node};

use super::{
    KnownHosts,
    known::{ROOM_MATCH_ID, UUID},
    words::is_words,
};
use crate::dominoes::channels::{json, view_of};
use crate::dominoes::family::AuditedFamily;

fn claimed_by(view: &Node) -> Option<Viewer> {
    let ids = view.get("viewerIds").map_or(&[][..], Node::items);
    let ids: Vec<_> = ids.iter().filter_map(Node::as_str).collect();
    ids.join(",").parse().ok()
}

/// A field that the views of every family have.
fn field<'a, 'n>(expected: &'a mut Node<'n>, key: &str) -> &'a mut Node<'n> {
    expected.get_mut(key).expect("every view has this field")
}

fn items_mut<'a, 'n>(list: Option<&'a mut Node<'n>>) -> &'a mut [Node<'n>] {
    let Some(Node::Array(items)) = list else {
        return &mut [];
    };
    items
}

impl<F: AuditedFamily> KnownHosts<'_, F> {
    pub(super) fn expected_for<'n>(&mut self, view: &Node<'n>, step: usize) -> ExpectedView<'n> {
        let claimed = claimed_by(view);
        let shown = self.shown(claimed);
        let position = &self.history[step];
        let (hand, expected) = (
            position.moment.round,
            json(&view_of(position.game(), shown)),
        );
        let mut expected = Node::read(&expected);
        let mut searched = view.clone();
        self.allow_id(&mut searched, &mut expected);
        self.allow_names(&mut searched, &mut expected, hand);
        if shown != Viewer::SPECTATOR {
            self.allow_late_seat(view, &mut expected, hand);
        }
        ExpectedView {
            shown,
            claimed,
            json: expected.to_string(),
            searched,
        }
    }

    /// A hot seat is shown one hand at a time, and somebody yet to sit down is shown none.
    fn shown(&self, named: Option<Viewer>) -> Viewer {
        let is_within = |named: &Viewer| named.seats().all(|seat| self.capture.viewer.holds(seat));
        named.filter(is_within).unwrap_or(self.capture.viewer)
    }

    fn allow_id(&mut self, view: &mut Node, expected: &mut Node) {
        let expected = field(expected, "id");
        *expected = Node::Text("the same UUID or short label in every view".into());
        let Some(sent) = view.get_mut("id") else {
            return;
        };
        let id = sent.as_str().unwrap_or_default().to_owned();
        let is_known = self.matches(ROOM_MATCH_ID, &id) || self.matches(UUID, &id);
        let is_label = is_words(&id) || self.matches("[0-9]{1,4}", &id);
        if (is_known || is_label) && self.is_constant("the view's id", id.clone()) {
            *expected = Node::Text(id.into());
            if is_known {
                *sent = Node::Null;
            }
        }
    }

    /// A seat changes hands only at a deal, and the record has the names of the last hand.
    fn allow_names(&mut self, view: &mut Node, expected: &mut Node, hand: u64) {
        let is_last_hand = hand as usize + 1 == self.record.hands.len();
        let is_recorded = is_last_hand && !self.record.names.is_empty();
        let players = items_mut(view.get_mut("players")).iter_mut();
        let players = players.zip(items_mut(expected.get_mut("players")));
        for (seat, (sent, player)) in players.enumerate() {
            let Some(sent) = sent.get_mut("name") else {
                continue;
            };
            let expected = field(player, "name");
            let name = sent.as_str().unwrap_or_default().to_owned();
            let is_known = self.names.contains(&name);
            let label = format!("the name of seat {seat} in hand {hand}");
            if !is_recorded
                && (is_known || is_words(&name))
                && self.is_constant(&label, name.clone())
            {
                *expected = Node::Text(name.clone().into());
            } else if let Some(first) = self.constants.get(&label) {
                *expected = Node::Text(first.clone().into());
            }
            if is_known && expected.as_str() == Some(&name) {
                *sent = Node::Null;
            }
        }
    }

    /// Somebody who sat down at this deal only watched the last, and need not be shown its tiles.
    fn allow_late_seat(&mut self, view: &Node, expected: &mut Node, hand: u64) {
        let seated_in = *self.seated_in.get_or_insert(hand);
        let sent = view.get("deals").map_or(&[][..], Node::items);
        for (sent, deal) in sent.iter().zip(items_mut(expected.get_mut("deals"))) {
            let was_watched = field(deal, "hand").as_u64() < Some(seated_in);
            if was_watched && sent.get("own").is_some_and(|own| own.items().is_empty()) {
                *field(deal, "own") = Node::Array(Vec::new());
            }
        }
    }
}
