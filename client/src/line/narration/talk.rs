//! Table talk. It reads the public log and results, and never a hand, not even the viewer's.

use dominoes_engine::{
    Action, EndsRule, HandResult, LogEntry, Outcome, PublicHand, Reason, Seat, Tile, TileSet, View,
};
use serde::Serialize;

use super::words::is_chuchazo;
use super::{Kind, Names, Region, Scene};
use crate::Language;
use crate::base::language::MESSAGES;

/// A line of table talk.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Remark {
    /// The action that it is about.
    pub seq: u32,
    /// Who says it.
    pub seat: Seat,
    /// The words.
    pub text: String,
    /// Whether it is about something that happened, and not only that a tile was played.
    pub notable: bool,
}

/// Something to say: one of the messages `talk-ID-1`, `talk-ID-2` and so on, or the region's own,
/// `talk-ID-REGION`.
struct Topic {
    id: &'static str,
    seat: Seat,
    notable: bool,
    /// The suit that it is about.
    number: u8,
}

/// What the characters have said in the hand so far: at most a line for each action.
pub(crate) fn remarks(
    view: &View,
    scene: &Scene,
    names: &Names,
    language: Language,
) -> Vec<Remark> {
    // The match's id, unlike its commitment, owes nothing to the secret.
    let shuffle = view.id.bytes().map(usize::from).sum::<usize>();
    let mut hand = PublicHand::after(&view.rules, &[], []);
    let mut said: Vec<String> = Vec::new();
    let mut remarks = Vec::new();
    for (index, entry) in scene.log.iter().enumerate() {
        hand.follow(entry);
        let moment = Moment {
            view,
            scene,
            names,
            hand: &hand,
            entry,
            log: &scene.log[..=index],
        };
        let lot = (shuffle + entry.seq as usize * 7919) % 1009;
        let line = |topic: Topic| {
            let id = unused_line(topic.id, Region::of(view.rules.style()), &said, lot)?;
            Some((id, topic))
        };
        let Some((id, topic)) = moment.topics().into_iter().find_map(line) else {
            continue;
        };
        let name = names.of(entry.player_id);
        remarks.push(Remark {
            seq: entry.seq,
            seat: topic.seat,
            text: say(language, &id, name, entry.points(), topic.number),
            notable: topic.notable,
        });
        said.push(id);
    }
    remarks
}

fn unused_line(topic: &str, region: Region, said: &[String], lot: usize) -> Option<String> {
    let exists = |id: &String| MESSAGES.has(Language::English, id);
    let local = Some(format!("talk-{topic}-{}", region.id())).filter(exists);
    let numbered = (1..).map(|line| format!("talk-{topic}-{line}"));
    // The region's own line comes up about as often as the rest together.
    let mut lines: Vec<String> = numbered.take_while(exists).collect();
    lines.extend(std::iter::repeat_n(local, lines.len().max(1)).flatten());
    lines.retain(|id| !said.contains(id));
    (!lines.is_empty()).then(|| lines.swap_remove(lot % lines.len()))
}

fn say(language: Language, id: &str, name: &str, points: u32, number: u8) -> String {
    // Nobody is addressed as "You".
    let friend = (name == language.text("you")).then(|| language.text("friend"));
    let args = [
        ("name", friend.as_deref().unwrap_or(name).into()),
        ("points", points.into()),
        ("number", number.into()),
    ];
    let mut text = language.format(id, &args);
    if let (Some(_), Some(first)) = (&friend, text.get_mut(..1)) {
        first.make_ascii_uppercase();
    }
    text
}

/// The table just after one action.
struct Moment<'a> {
    view: &'a View,
    scene: &'a Scene<'a>,
    names: &'a Names,
    hand: &'a PublicHand,
    entry: &'a LogEntry,
    /// Up to and with `entry`.
    log: &'a [LogEntry],
}

impl Moment<'_> {
    /// What could be said, best first.
    fn topics(&self) -> Vec<Topic> {
        let (actor, onlooker) = (self.entry.player_id, self.onlooker());
        let mut topics = Vec::new();
        // Only characters talk: no word is put in a person's mouth.
        let mut add = |id, seat, notable, number| {
            topics.extend(self.is_character(seat).then_some(Topic {
                id,
                seat,
                notable,
                number,
            }));
        };
        if let Some(result) = self.scene.result.filter(|it| it.seq == self.entry.seq) {
            add(self.ending(result), actor, true, 0);
            add("beaten", onlooker, true, 0);
        }
        for score in &self.entry.scored {
            match score.reason {
                Reason::OpeningPass => add("opening-pass", self.last_to_lay(), true, 0),
                Reason::AllPass => add("all-pass", onlooker, true, 0),
                Reason::Count => {
                    let fives = self.view.rules.ends() == EndsRule::Fives;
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
                if let Some((id, number)) = self.suit_news(tile).filter(|_| arm.is_some()) {
                    add(id, onlooker, true, number);
                }
                match (arm, tile.is_double()) {
                    (None, _) => add("lead", actor, true, 0),
                    (_, true) => add("double", actor, false, 0),
                    _ if self.is_heavy(tile) => add("heavy", onlooker, false, 0),
                    _ => {}
                }
                let voice = self.names.characters[actor.index()].map(|it| it.kind() as usize);
                let voice = voice.map(|kind| Kind::VOICES[kind]);
                let in_voice = voice.filter(|_| !self.entry.seq.is_multiple_of(3));
                for id in in_voice.into_iter().chain(["play"]).chain(voice) {
                    add(id, actor, false, 0);
                }
                for id in ["watch", "play"].into_iter().chain(Kind::VOICES) {
                    add(id, onlooker, false, 0);
                }
            }
            Action::Draw if previous.is_some_and(|it| it.action == Action::Draw) => {}
            Action::Draw => add("draw", actor, false, 0),
            Action::Pass => {
                let (forcer, rules) = (self.last_to_lay(), &self.view.rules);
                let forced = previous.is_some_and(|it| it.player_id == forcer)
                    && rules.side_of(forcer) != rules.side_of(actor);
                if forced {
                    add("forced", forcer, true, 0);
                }
                add("pass", actor, true, 0);
                add("tease", onlooker, true, 0);
            }
            // Nobody remarks on a hand-over.
            Action::HandOver => {}
        }
        topics
    }

    fn is_character(&self, seat: Seat) -> bool {
        self.names.characters[seat.index()].is_some()
    }

    /// Somebody other than the actor: a character if there is one, and a rival if possible.
    fn onlooker(&self) -> Seat {
        let (rules, actor) = (&self.view.rules, self.entry.player_id);
        let others = rules.seats().filter(|&seat| seat != actor);
        let rank = |&seat: &Seat| {
            let in_turn = (seat.index() + self.entry.seq as usize / 4) % rules.seat_count();
            let is_rival = rules.side_of(seat) != rules.side_of(actor);
            (self.is_character(seat), is_rival, in_turn)
        };
        others.max_by_key(rank).unwrap_or(actor)
    }

    fn last_to_lay(&self) -> Seat {
        let laid = self.log.iter().rfind(|it| it.action.tile().is_some());
        laid.unwrap_or(self.entry).player_id
    }

    fn is_heavy(&self, tile: Tile) -> bool {
        let heavier = |other: &Tile| other.pips() > tile.pips();
        self.log.len() < 9 && self.view.rules.set().tiles().iter().filter(heavier).count() < 4
    }

    /// A suit that `tile` has finished, that now shows at every end, or that one seat keeps laying.
    fn suit_news(&self, tile: Tile) -> Option<(&'static str, u8)> {
        let own = self
            .log
            .iter()
            .filter(|it| it.player_id == self.entry.player_id);
        let own: TileSet = own.filter_map(|it| it.action.tile()).collect();
        let news = |number: u8| {
            let suit = TileSet::suit(number);
            let id = if (self.hand.unplayed() & suit).is_empty() {
                "killed"
            } else if !tile.is_double() && self.hand.ends().iter().all(|it| it.number == number) {
                "squared"
            } else {
                ((own & suit).len() == 4).then_some("long-suit")?
            };
            Some((id, number))
        };
        news(tile.high()).or_else(|| news(tile.low()))
    }

    fn ending(&self, result: &HandResult) -> &'static str {
        let side = |seat| self.view.rules.side_of(seat);
        let has_won =
            self.scene.winners.first().map(|&it| side(it)) == Some(side(self.entry.player_id));
        match result.outcome {
            _ if has_won && self.scene.shut_out().next().is_some() => "shutout",
            _ if has_won => "win",
            _ if is_chuchazo(self.view, self.log, result) => "chuchazo",
            _ if result.award.is_some_and(|it| it.capicua.is_some()) => "capicua",
            Outcome::Domino => "domino",
            Outcome::Block => "block",
            Outcome::Target => "play",
        }
    }
}

#[cfg(test)]
mod tests;
