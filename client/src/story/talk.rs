//! Table talk. It reads the public log and results, and never a hand, not even the viewer's.

use dominoes_engine::{Action, HandResult, LogEntry, Outcome, PublicHand, Seat, View};
use serde::Serialize;

use super::{Names, Scene};
use crate::Language;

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
}

/// The messages `talk-ID-1` to `talk-ID-LINES`.
#[derive(Clone, Copy, PartialEq)]
struct Topic {
    id: &'static str,
    lines: usize,
    /// Said by someone other than the seat that acted.
    onlooker: bool,
}

const fn own(id: &'static str, lines: usize) -> Topic {
    Topic {
        id,
        lines,
        onlooker: false,
    }
}

const fn onlooker(id: &'static str, lines: usize) -> Topic {
    Topic {
        id,
        lines,
        onlooker: true,
    }
}

const LEAD: Topic = own("lead", 4);
const DOUBLE: Topic = own("double", 7);
const SCORE: Topic = own("score", 8);
const PASS: Topic = own("pass", 6);
const DRAW: Topic = own("draw", 5);
const DOMINO: Topic = own("domino", 4);
const BLOCK: Topic = own("block", 3);
const CAPICUA: Topic = own("capicua", 2);
const CHUCHAZO: Topic = own("chuchazo", 2);
const WIN: Topic = own("win", 2);
const OLD: Topic = own("old", 14);
const YOUNG: Topic = own("young", 14);
const PLAY: Topic = own("play", 14);
const TEASE: Topic = onlooker("tease", 6);
const LAST: Topic = onlooker("last", 4);
const WATCH: Topic = onlooker("watch", 20);

/// One line for each action of the hand so far, but for a draw that follows another.
pub(crate) fn remarks(
    view: &View,
    scene: &Scene,
    names: &Names,
    language: Language,
) -> Vec<Remark> {
    // The match's id, unlike its commitment, owes nothing to the secret.
    let shuffle = view.id.bytes().map(usize::from).sum::<usize>() + scene.at.hand as usize * 5;
    let mut said: Vec<Topic> = Vec::new();
    let mut remarks = Vec::new();
    for (index, entry) in scene.log.iter().enumerate() {
        let so_far = &scene.log[..=index];
        let result = scene.result.filter(|result| result.seq == entry.seq);
        let voices = Voices::new(view, names, entry);
        let uses = |topic: Topic| said.iter().filter(|&&used| used == topic).count();
        let topics = topics(view, so_far, result, &voices);
        let Some(topic) = topics.into_iter().find(|&topic| uses(topic) < topic.lines) else {
            continue;
        };
        let id = format!(
            "talk-{}-{}",
            topic.id,
            (shuffle + uses(topic)) % topic.lines + 1
        );
        said.push(topic);
        remarks.push(Remark {
            seq: entry.seq,
            seat: if topic.onlooker {
                voices.onlooker
            } else {
                entry.player_id
            },
            text: say(language, &id, names.of(entry.player_id), entry.points()),
        });
    }
    remarks
}

fn say(language: Language, id: &str, name: &str, points: u32) -> String {
    // Nobody is addressed as "You".
    let friend = (name == language.text("you")).then(|| language.text("friend"));
    let args = [
        ("name", friend.as_deref().unwrap_or(name).into()),
        ("points", points.into()),
    ];
    let mut text = language.format(id, &args);
    if let (Some(_), Some(first)) = (&friend, text.get_mut(..1)) {
        first.make_ascii_uppercase();
    }
    text
}

/// Who may speak about an action.
struct Voices {
    /// The topic of the actor's age, if a character.
    age: Option<Topic>,
    onlooker: Seat,
    /// Whether an onlooker speaks sooner than the actor. Characters speak before people do.
    onlooker_first: bool,
}

impl Voices {
    fn new(view: &View, names: &Names, entry: &LogEntry) -> Self {
        let character = |seat: Seat| names.characters[seat.index()];
        let others = view.rules.seats().filter(|&seat| seat != entry.player_id);
        let bots: Vec<Seat> = others
            .clone()
            .filter(|&seat| character(seat).is_some())
            .collect();
        let actor = character(entry.player_id);
        let onlooker_first = !bots.is_empty() && (actor.is_none() || entry.seq.is_multiple_of(7));
        let onlookers = if bots.is_empty() {
            others.collect()
        } else {
            bots
        };
        Self {
            age: actor.map(|actor| if actor.is_old() { OLD } else { YOUNG }),
            onlooker: onlookers[entry.seq as usize % onlookers.len()],
            onlooker_first,
        }
    }
}

/// What could be said about the last action of `log`, best first.
fn topics(
    view: &View,
    log: &[LogEntry],
    result: Option<&HandResult>,
    voices: &Voices,
) -> Vec<Topic> {
    let Some((entry, before)) = log.split_last() else {
        return Vec::new();
    };
    let mut topics = Vec::from_iter(result.and_then(ending));
    match entry.action {
        Action::Play { tile, arm } => {
            let tiles_left = PublicHand::after(&view.rules, &[], log).hand_count(entry.player_id);
            topics.extend((tiles_left == 1).then_some(LAST));
            topics.extend(voices.onlooker_first.then_some(WATCH));
            topics.extend((entry.points() > 0).then_some(SCORE));
            topics.extend(arm.is_none().then_some(LEAD));
            topics.extend(tile.is_double().then_some(DOUBLE));
            topics.extend(voices.age.filter(|_| !entry.seq.is_multiple_of(3)));
            topics.push(PLAY);
            topics.extend(voices.age);
            topics.extend([WATCH, YOUNG, OLD]);
        }
        Action::Draw
            if before
                .last()
                .is_some_and(|last| last.action == Action::Draw) => {}
        Action::Draw => topics.push(DRAW),
        Action::Pass if voices.onlooker_first => topics.extend([TEASE, PASS]),
        Action::Pass => topics.extend([PASS, TEASE]),
        // Nobody remarks on a hand-over, or on what this release does not know.
        Action::HandOver | _ => {}
    }
    topics
}

fn ending(result: &HandResult) -> Option<Topic> {
    Some(match (result.outcome, result.award) {
        (_, Some(award)) if award.chuchazo > 0 => CHUCHAZO,
        (_, Some(award)) if award.capicua.is_some() => CAPICUA,
        (Outcome::Domino, _) => DOMINO,
        (Outcome::Block, _) => BLOCK,
        (Outcome::Target, _) => WIN,
        _ => return None,
    })
}

#[cfg(test)]
mod tests;
