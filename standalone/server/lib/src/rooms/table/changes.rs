//! What changed between two updates for one viewer, as [`dominoes_protocol::Reader`] reads it. It is
//! made from those two alone, so it can tell nothing that they do not.

use dominoes_engine::{Line, PlayerView, View};
use dominoes_protocol::{RoomInfo, SeatInfo};
use serde::Serialize;

use crate::rooms::room::Own;

/// The fields of a JSON object. Comparing typed values and writing only what differs is what keeps
/// a move's cost the same all through a match.
#[derive(Default)]
pub(super) struct Changes(String);

impl Changes {
    /// None where a snapshot is due: nearly everything changes with the phase.
    pub fn of_room(old: &RoomInfo, new: &RoomInfo) -> Option<Self> {
        let mut changes = Self::default();
        changes.within("room", |it| it.room(old, new));
        ((old.phase, old.match_number) == (new.phase, new.match_number)).then_some(changes)
    }

    /// These, with one viewer's own.
    pub fn message(&self, old: &Own, new: &Own) -> String {
        let mut changes = Self(self.0.clone());
        changes.set("you", &old.you, &new.you);
        changes.set("countdown", &old.countdown, &new.countdown);
        match old.view.as_ref().zip(new.view.as_ref()) {
            Some((old, new)) => changes.within("view", |it| it.view(old, new)),
            None => changes.set("view", &old.view, &new.view),
        }
        format!(r#"{{"changes":{{{}}}}}"#, changes.0)
    }

    fn room(&mut self, old: &RoomInfo, new: &RoomInfo) {
        let RoomInfo {
            code: _,
            phase: _,
            match_number: _,
            table,
            rules,
            seats,
            spectators,
            absent,
            queue,
            teams,
            host_id,
            owner_id,
            paused,
            turn,
            commitment,
            seals,
            withheld,
            history,
            stints,
            notices,
        } = new;
        self.set("table", &old.table, table);
        self.set("rules", &old.rules, rules);
        self.each("seats", &old.seats, seats, Self::seat);
        self.slide("spectators", &old.spectators, spectators);
        self.slide("absent", &old.absent, absent);
        self.set("queue", &old.queue, queue);
        self.set("teams", &old.teams, teams);
        self.set("hostId", &old.host_id, host_id);
        self.set("ownerId", &old.owner_id, owner_id);
        self.set("paused", &old.paused, paused);
        self.set("turn", &old.turn, turn);
        self.set("commitment", &old.commitment, commitment);
        self.set("seals", &old.seals, seals);
        self.set("withheld", &old.withheld, withheld);
        self.slide("history", &old.history, history);
        self.slide("stints", &old.stints, stints);
        self.slide("notices", &old.notices, notices);
    }

    fn seat(&mut self, old: &SeatInfo, new: &SeatInfo) {
        let SeatInfo {
            id: _,
            name,
            person,
            bot,
            claimed_by,
            duty,
            offer,
        } = new;
        self.set("name", &old.name, name);
        self.set("person", &old.person, person);
        self.set("bot", &old.bot, bot);
        self.set("claimedBy", &old.claimed_by, claimed_by);
        self.set("duty", &old.duty, duty);
        self.set("offer", &old.offer, offer);
    }

    /// The rest of a view changes only with the phase.
    fn view(&mut self, old: &View, new: &View) {
        self.set("version", &old.version, &new.version);
        self.set("viewerIds", &old.viewer_ids, &new.viewer_ids);
        self.each("players", &old.players, &new.players, Self::player);
        self.set(
            "activePlayerIndex",
            &old.active_player_index,
            &new.active_player_index,
        );
        self.set(
            "activePlayerId",
            &old.active_player_id,
            &new.active_player_id,
        );
        self.set("handNumber", &old.hand_number, &new.hand_number);
        self.set("scores", &old.scores, &new.scores);
        self.within("line", |it| it.line(&old.line, &new.line));
        self.set("stockCount", &old.stock_count, &new.stock_count);
        self.set("legalActions", &old.legal_actions, &new.legal_actions);
        self.slide("deals", &old.deals, &new.deals);
        self.slide("log", &old.log, &new.log);
        self.slide("results", &old.results, &new.results);
    }

    fn player(&mut self, old: &PlayerView, new: &PlayerView) {
        self.set("name", &old.name, &new.name);
        self.set("hand", &old.hand, &new.hand);
        self.set("handCount", &old.hand_count, &new.hand_count);
        self.set("passedOn", &old.passed_on, &new.passed_on);
    }

    fn line(&mut self, old: &Line, new: &Line) {
        self.set("lead", &old.lead, &new.lead);
        self.slide("left", &old.left, &new.left);
        self.slide("right", &old.right, &new.right);
        self.slide("up", &old.up, &new.up);
        self.slide("down", &old.down, &new.down);
        self.set("spinner", &old.spinner, &new.spinner);
        self.set("ends", &old.ends, &new.ends);
        self.set("count", &old.count, &new.count);
    }

    fn set<T: PartialEq + Serialize + ?Sized>(&mut self, key: &str, old: &T, new: &T) {
        if old != new {
            self.field(key, &[new]);
        }
    }

    /// For a list that loses items at its front, and gains them at its end.
    fn slide<T: PartialEq + Serialize>(&mut self, key: &str, old: &[T], new: &[T]) {
        let Some(dropped) = (0..old.len()).find(|&count| new.starts_with(&old[count..])) else {
            return self.set(key, old, new);
        };
        let added = &new[old.len() - dropped..];
        self.within(key, |it| {
            if dropped > 0 {
                it.field("drop", &dropped);
            }
            if !added.is_empty() {
                it.field("add", added);
            }
        });
    }

    /// For a list with an item for each seat.
    fn each<T: PartialEq + Serialize>(
        &mut self,
        key: &str,
        old: &[T],
        new: &[T],
        item: fn(&mut Self, &T, &T),
    ) {
        if old.len() != new.len() {
            return self.set(key, old, new);
        }
        self.within(key, |it| {
            for (index, (old, new)) in old
                .iter()
                .zip(new)
                .enumerate()
                .filter(|(_, (old, new))| old != new)
            {
                it.within(&index.to_string(), |it| item(it, old, new));
            }
        });
    }

    fn within(&mut self, key: &str, fill: impl FnOnce(&mut Self)) {
        let mut inner = Self::default();
        fill(&mut inner);
        if !inner.0.is_empty() {
            self.key(key);
            self.0.extend(["{", &inner.0, "}"]);
        }
    }

    fn field<T: Serialize + ?Sized>(&mut self, key: &str, value: &T) {
        self.key(key);
        self.0 += &serde_json::to_string(value).expect("an update has only string keys");
    }

    fn key(&mut self, key: &str) {
        let comma = if self.0.is_empty() { "" } else { "," };
        self.0.extend([comma, "\"", key, "\":"]);
    }
}
