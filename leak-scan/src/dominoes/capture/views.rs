//! What a host may choose within a view: its id, the names, and to show less than it might.

use dominoes_engine::View;

use super::{
    KnownHosts,
    known::{ROOM_MATCH_ID, UUID},
    words::is_words,
};
use crate::{
    Viewer,
    capture::Reading,
    dominoes::channels::{json, view_of},
    json::Node,
};

fn claimed_by(view: &Node) -> Option<Viewer> {
    let ids = view.get("viewerIds").map_or(&[][..], Node::items);
    let ids: Vec<_> = ids.iter().filter_map(Node::as_str).collect();
    ids.join(",").parse().ok()
}

impl KnownHosts<'_> {
    pub(super) fn reading<'n>(&mut self, view: &Node<'n>, step: usize) -> Reading<'n> {
        let claimed = claimed_by(view);
        let shown = self.shown(claimed);
        let mut due = view_of(self.history[step].game(), shown);
        let mut searched = view.clone();
        self.allow_id(&mut searched, &mut due);
        self.allow_names(&mut searched, &mut due);
        self.allow_late_seat(view, &mut due);
        let due = json(&due);
        Reading {
            shown,
            claimed,
            due,
            searched,
        }
    }

    /// A hot seat is shown one hand at a time, and somebody yet to sit down is shown none.
    fn shown(&self, named: Option<Viewer>) -> Viewer {
        let is_within = |named: &Viewer| named.seats().all(|seat| self.capture.viewer.holds(seat));
        named.filter(is_within).unwrap_or(self.capture.viewer)
    }

    fn allow_id(&mut self, view: &mut Node, due: &mut View) {
        due.id = "the same UUID or short label in every view".into();
        let Some(field) = view.get_mut("id") else {
            return;
        };
        let id = field.as_str().unwrap_or_default().to_owned();
        let is_known = self.matches(ROOM_MATCH_ID, &id) || self.matches(UUID, &id);
        let is_label = is_words(&id) || self.matches("[0-9]{1,4}", &id);
        if (is_known || is_label) && self.is_steady("the view's id", id.clone()) {
            due.id = id;
            if is_known {
                *field = Node::Null;
            }
        }
    }

    /// A seat changes hands only at a deal, and the record has the names of the last hand.
    fn allow_names(&mut self, view: &mut Node, due: &mut View) {
        let is_last_hand = due.hand_number as usize + 1 == self.record.hands.len();
        let is_recorded = is_last_hand && !self.record.names.is_empty();
        let Some(Node::Array(players)) = view.get_mut("players") else {
            return;
        };
        for (sent, player) in players.iter_mut().zip(&mut due.players) {
            let Some(field) = sent.get_mut("name") else {
                continue;
            };
            let name = field.as_str().unwrap_or_default().to_owned();
            let is_known = self.names.contains(&name);
            let label = format!("{}'s name in hand {}", player.id, due.hand_number);
            if !is_recorded && (is_known || is_words(&name)) && self.is_steady(&label, name.clone())
            {
                player.name.clone_from(&name);
            } else if let Some(first) = self.steady.get(&label) {
                player.name.clone_from(first);
            }
            if is_known && name == player.name {
                *field = Node::Null;
            }
        }
    }

    /// Somebody who sat down at this deal only watched the last, and need not be shown its tiles.
    fn allow_late_seat(&mut self, view: &Node, due: &mut View) {
        if due.viewer_ids.is_empty() {
            return;
        }
        let seated_in = *self.seated_in.get_or_insert(due.hand_number);
        let sent = view.get("deals").map_or(&[][..], Node::items);
        for (sent, deal) in sent.iter().zip(&mut due.deals) {
            if deal.hand < seated_in && sent.get("own").is_some_and(|own| own.items().is_empty()) {
                deal.own.clear();
            }
        }
    }
}
