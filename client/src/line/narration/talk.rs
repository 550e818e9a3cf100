//! What there is to talk about. Talk reads the public log and results, and never a hand, not even
//! the viewer's.

use dominoes_engine::{
    Action, EndsRule, HandResult, LogEntry, Outcome, PublicHand, Reason, Seat, Tile, TileSet,
};

use super::callouts::is_chuchazo;
use crate::base::roster::Roster;
use crate::base::talk::{Remark, RemarkPicker, Topic, onlooker, small_talk};
use crate::line::regions::region_of;
use crate::line::scene::Scene;

/// What the characters have said in the hand so far: at most a line for each action.
pub(crate) fn remarks(scene: &Scene, roster: &Roster) -> Vec<Remark> {
    let rules = &scene.view.rules;
    let mut picker = RemarkPicker::new(roster, region_of(rules.style()), &scene.view.id);
    let mut hand = PublicHand::after(rules, &[], []);
    let mut remarks = Vec::new();
    for (index, entry) in scene.log.iter().enumerate() {
        hand.follow(entry);
        let moment = Moment {
            scene,
            roster,
            hand: &hand,
            entry,
            log: &scene.log[..=index],
        };
        remarks.extend(picker.pick(entry.seq, entry.player_id, entry.points(), &moment.topics()));
    }
    remarks
}

/// The table just after one action.
struct Moment<'a> {
    scene: &'a Scene<'a>,
    roster: &'a Roster,
    hand: &'a PublicHand,
    entry: &'a LogEntry,
    /// The hand's actions, up to and including `entry`.
    log: &'a [LogEntry],
}

impl Moment<'_> {
    /// What could be said, best first.
    fn topics(&self) -> Vec<Topic> {
        let actor = self.entry.player_id;
        let onlooker = onlooker(self.roster, actor, self.entry.seq);
        let rules = self.hand.rules();
        let mut topics = Vec::new();
        let mut add = |id, speaker, notable, suit| {
            topics.push(Topic {
                id,
                speaker,
                notable,
                suit,
            })
        };
        if let Some(result) = self
            .scene
            .result
            .filter(|result| result.seq == self.entry.seq)
        {
            add(self.ending(result), actor, true, 0);
            add("beaten", onlooker, true, 0);
        }
        for score in &self.entry.scored {
            match score.reason {
                Reason::OpeningPass => add("opening-pass", self.last_to_lay(), true, 0),
                Reason::AllPass => add("all-pass", onlooker, true, 0),
                Reason::Count => {
                    let fives = rules.ends() == EndsRule::Fives;
                    let big = score.points >= if fives { 15 } else { 4 };
                    add(if big { "big-count" } else { "score" }, actor, big, 0);
                    add("their-count", onlooker, big, 0);
                }
            }
        }
        let previous = self.log.iter().rev().nth(1);
        match self.entry.action {
            Action::Play { tile, arm } => {
                if self.hand.hand_count(actor) == 1 {
                    add("last", onlooker, true, 0);
                }
                if let Some((id, number)) = self.suit_topic(tile).filter(|_| arm.is_some()) {
                    add(id, onlooker, true, number);
                }
                match (arm, tile.is_double()) {
                    (None, _) => add("lead", actor, true, 0),
                    (_, true) => add("double", actor, false, 0),
                    _ if self.is_heavy(tile) => add("heavy", onlooker, false, 0),
                    _ => {}
                }
                for (id, speaker) in small_talk(self.roster, actor, onlooker, self.entry.seq) {
                    add(id, speaker, false, 0);
                }
            }
            Action::Draw if previous.is_some_and(|entry| entry.action == Action::Draw) => {}
            Action::Draw => add("draw", actor, false, 0),
            Action::Pass => {
                let forcer = self.last_to_lay();
                let forced = previous.is_some_and(|entry| entry.player_id == forcer)
                    && rules.side_of(forcer) != rules.side_of(actor);
                if forced {
                    add("forced", forcer, true, 0);
                }
                add("pass", actor, true, 0);
                add("tease", onlooker, true, 0);
            }
            Action::HandOver => {}
        }
        topics
    }

    fn last_to_lay(&self) -> Seat {
        let laid = self.log.iter().rfind(|entry| entry.action.tile().is_some());
        laid.unwrap_or(self.entry).player_id
    }

    fn is_heavy(&self, tile: Tile) -> bool {
        let heavier = |other: &Tile| other.pips() > tile.pips();
        self.log.len() < 9
            && self
                .hand
                .rules()
                .set()
                .tiles()
                .iter()
                .filter(heavier)
                .count()
                < 4
    }

    /// A suit that `tile` has finished, that now shows at every end, or that one seat keeps laying.
    fn suit_topic(&self, tile: Tile) -> Option<(&'static str, u8)> {
        let own = self
            .log
            .iter()
            .filter(|entry| entry.player_id == self.entry.player_id);
        let own: TileSet = own.filter_map(|entry| entry.action.tile()).collect();
        let topic = |number: u8| {
            let suit = TileSet::suit(number);
            let id = if (self.hand.unplayed() & suit).is_empty() {
                "killed"
            } else if !tile.is_double() && self.hand.ends().iter().all(|end| end.number == number) {
                "squared"
            } else if (own & suit).len() == 4 {
                "long-suit"
            } else {
                return None;
            };
            Some((id, number))
        };
        topic(tile.high()).or_else(|| topic(tile.low()))
    }

    fn ending(&self, result: &HandResult) -> &'static str {
        let side = |seat| self.hand.rules().side_of(seat);
        let has_won =
            self.scene.winners.first().map(|&seat| side(seat)) == Some(side(self.entry.player_id));
        match result.outcome {
            _ if has_won && self.scene.shut_out().next().is_some() => "shutout",
            _ if has_won => "win",
            _ if is_chuchazo(self.scene, result) => "chuchazo",
            _ if result.award.is_some_and(|award| award.capicua.is_some()) => "capicua",
            Outcome::Domino => "domino",
            Outcome::Block => "block",
            Outcome::Target => "play",
        }
    }
}

#[cfg(test)]
mod tests;
