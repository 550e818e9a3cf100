//! Table talk: which character speaks about a move, and which line they say.

use dominoes_engine::Seat;
use serde::Serialize;

use super::characters::{Personality, Region};
use super::language::{Language, MESSAGES};
use super::roster::{Player, Roster};

/// A line of table talk.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Remark {
    /// The action that the remark is about.
    pub seq: u32,
    /// Who says it.
    pub seat: Seat,
    /// The words.
    pub text: String,
    /// Whether it is about something that happened, and not only that a tile was played.
    pub notable: bool,
}

/// Something that a seat could say: one of the messages `talk-ID-1`, `talk-ID-2` and so on, or the
/// region's own, `talk-ID-REGION`.
pub(crate) struct Topic {
    pub id: &'static str,
    pub speaker: Seat,
    pub notable: bool,
    /// The number on the tiles that the topic is about, if its lines name one.
    pub suit: u8,
}

/// Picks the remarks of one hand, and never repeats a line.
pub(crate) struct RemarkPicker<'a> {
    roster: &'a Roster,
    region: Region,
    seed: usize,
    used_ids: Vec<String>,
}

impl<'a> RemarkPicker<'a> {
    /// The lines vary with the match's id, which unlike its commitment owes nothing to the secret.
    pub fn new(roster: &'a Roster, region: Region, match_id: &str) -> Self {
        Self {
            roster,
            region,
            seed: match_id.bytes().map(usize::from).sum(),
            used_ids: Vec::new(),
        }
    }

    /// A remark on the move `seq`, in which `actor` scored `points`. It is on the first of `topics`
    /// that has a line left and a character to say it, so that no word is put in a person's mouth.
    pub fn pick(&mut self, seq: u32, actor: Seat, points: u32, topics: &[Topic]) -> Option<Remark> {
        let (id, topic) = topics.iter().find_map(|topic| {
            self.roster.player(topic.speaker).character?;
            Some((self.unused_line(topic.id, seq)?, topic))
        })?;
        let name = self.roster.name(actor);
        let text = format_line(self.roster.language, &id, name, points, topic.suit);
        self.used_ids.push(id);
        Some(Remark {
            seq,
            seat: topic.speaker,
            text,
            notable: topic.notable,
        })
    }

    fn unused_line(&self, topic: &str, seq: u32) -> Option<String> {
        let exists = |id: &String| MESSAGES.has(Language::English, id);
        let local = Some(format!("talk-{topic}-{}", self.region.id())).filter(exists);
        let numbered = (1..).map(|line| format!("talk-{topic}-{line}"));
        // The region's own line comes up about as often as the rest together.
        let mut lines: Vec<String> = numbered.take_while(exists).collect();
        lines.extend(std::iter::repeat_n(local, lines.len().max(1)).flatten());
        lines.retain(|id| !self.used_ids.contains(id));
        let hash = (self.seed + seq as usize * 7919) % 1009;
        (!lines.is_empty()).then(|| lines.swap_remove(hash % lines.len()))
    }
}

/// Who comments on a move by `actor`: a character if there is one, and an opponent if possible.
pub(crate) fn onlooker(roster: &Roster, actor: Seat, seq: u32) -> Seat {
    let rank = |player: &&Player| {
        let is_opponent = player.side != roster.player(actor).side;
        let rotation = (player.seat.index() + seq as usize / 4) % roster.players.len();
        (player.character.is_some(), is_opponent, rotation)
    };
    let others = roster.players.iter().filter(|player| player.seat != actor);
    others.max_by_key(rank).map_or(actor, |player| player.seat)
}

/// What can be said of any tile that is laid, best first, as the id and the speaker of each topic.
pub(crate) fn small_talk(
    roster: &Roster,
    actor: Seat,
    onlooker: Seat,
    seq: u32,
) -> impl Iterator<Item = (&'static str, Seat)> + use<> {
    let character = roster.player(actor).character;
    let personal = character.map(|character| character.personality().topic());
    let preferred = personal.filter(|_| !seq.is_multiple_of(3));
    let own = preferred.into_iter().chain(["play"]).chain(personal);
    let watching = ["watch", "play"].into_iter().chain(Personality::TOPICS);
    let own = own.map(move |id| (id, actor));
    own.chain(watching.map(move |id| (id, onlooker)))
}

fn format_line(language: Language, id: &str, name: &str, points: u32, suit: u8) -> String {
    // Nobody is addressed as "You".
    let friend = (name == language.text("you")).then(|| language.text("friend"));
    let args = [
        ("name", friend.as_deref().unwrap_or(name).into()),
        ("points", points.into()),
        ("number", suit.into()),
    ];
    let mut text = language.format(id, &args);
    if friend.is_some()
        && let Some(first) = text.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_called_you_is_not_addressed_so() {
        let line = |name| format_line(Language::English, "talk-watch-5", name, 0, 0);
        assert_eq!(line("You"), "My friend came to play.");
        assert_eq!(line("ana"), "ana came to play.");
    }
}
