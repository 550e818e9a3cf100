//! What anybody with a room's code may know.

use dominoes_engine::{Commitment, Seal, Seat};
use serde::{Deserialize, Serialize};

use crate::game::GameTypes;
use crate::past::{MatchResult, Stint};
use crate::person::{Person, Presence};
use crate::request::Offer;

/// The public face of a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", bound = "")]
pub struct RoomInfo<G: GameTypes> {
    /// Its code, in capitals.
    pub code: String,
    /// The id of its game, if that is not [`DEFAULT_GAME`](crate::DEFAULT_GAME).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// Its name and its settings.
    pub table: TableSettings,
    /// How far it has come.
    pub phase: Phase,
    /// The rules of the match being played, or else of the next.
    pub rules: G::Rules,
    /// Every seat, in playing order.
    pub seats: Vec<SeatInfo<G>>,
    /// Everybody without a seat, but for those who are away.
    pub spectators: Vec<Person>,
    /// Those who are away and have no seat.
    pub absent: Vec<Person>,
    /// Who waits for a seat, first in line first, by [`Person::id`].
    pub queue: Vec<u32>,
    /// Each side's name; empty if it has none.
    pub teams: Vec<String>,
    /// Who arranges the table: the owner, or while they are away the earliest member who is not.
    pub host_id: Option<u32>,
    /// Who may delete the table, remove people and hand it over. Null from the release of the
    /// owner's place until their device or their recovery key comes back.
    pub owner_id: Option<u32>,
    /// Whether the match stands still, as nobody who was dealt into it is connected.
    pub paused: bool,
    /// The seat on turn.
    pub turn: Option<Seat>,
    /// How many matches have been started: the current one's number, from 1.
    pub match_number: u32,
    /// The server's commitment to the current match's secret and rules. Null in the lobby.
    pub commitment: Option<Commitment>,
    /// While dealing, once none can change: each seat's seal, or null where it will give nothing.
    pub seals: Option<Vec<Option<Seal>>>,
    /// The seats that sealed a contribution to this match and then did not give it. Each time, the
    /// server began again from a fresh secret.
    pub withheld: Vec<Seat>,
    /// The latest matches that ended here, oldest first.
    pub history: Vec<MatchResult>,
    /// Who made the moves of the current match.
    pub stints: Vec<Stint>,
    /// The latest things that everybody should be told, oldest first.
    pub notices: Vec<Notice>,
}

/// A table's name and its settings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TableSettings {
    /// Empty if it has none. A table with a name is kept even if no match is dealt.
    pub name: String,
    /// The language of its invitation, as a tag such as `es`; empty if it has none.
    pub language: String,
    /// Whether those who lose a match give their seats to the queue.
    pub winners_stay: bool,
    /// Whether chat, emotes and changes of name or face are closed while a match is played.
    pub quiet_hands: bool,
    /// How long a person has for a move before a bot makes it; 0 for no clock.
    pub clock_seconds: u32,
    /// Whether players must remember for themselves which numbers each seat has passed on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hide_lacks: bool,
}

/// Something that happened to somebody's place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Notice {
    /// It counts up through the room's life.
    pub number: u32,
    /// What happened.
    pub kind: NoticeKind,
    /// To whom.
    pub person_id: u32,
    /// Their name then.
    pub name: String,
}

/// What a [`Notice`] tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum NoticeKind {
    /// They moved to another device.
    Moved,
    /// The host released their place.
    Released,
    /// Somebody took over their released place.
    Returned,
    /// A member let them in.
    Admitted,
    /// The owner removed them.
    Removed,
    /// They became the owner.
    MadeOwner,
    /// They gave up their seat.
    Stood,
    /// They left for good.
    Left,
    /// The host's change to the table took their seat.
    Unseated,
    /// They lost, and went to the back of the queue.
    Rotated,
    /// The queue gave them a seat.
    Seated,
    /// Their time ran out, and a bot moved.
    TimedOut,
    /// One that a later release added.
    #[serde(other)]
    Other,
}

/// How far a room has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    /// No match has started.
    Lobby,
    /// The server has committed, and the players' browsers are adding their randomness.
    Dealing,
    /// A match goes on.
    Playing,
    /// It has ended. Seats and rules can change as in the lobby.
    Ended,
}

/// One seat. With neither a person nor a bot it is open; with both, the bot stands in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", bound = "")]
pub struct SeatInfo<G: GameTypes> {
    /// The seat.
    pub id: Seat,
    /// Its person's name, or its bot's.
    pub name: Option<String>,
    /// Whose it is.
    pub person: Option<Person>,
    /// The level of the bot that plays it.
    pub bot: Option<G::Level>,
    /// The spectator who gets it at the next deal.
    pub claimed_by: Option<Person>,
    /// What the table is waiting for from its person.
    pub duty: Option<Duty>,
    /// How its person has offered to stop the match.
    pub offer: Option<Offer>,
}

impl<G: GameTypes> SeatInfo<G> {
    /// Whoever has the seat or has claimed it. Without one, it is free.
    pub fn holder(&self) -> Option<&Person> {
        self.person.as_ref().or(self.claimed_by.as_ref())
    }
}

/// Something other than a move that the table waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Duty {
    /// Keep the room's commitment and send [`ClientMessage::Seal`](crate::ClientMessage::Seal). When the duty comes again, keep
    /// the room's seals and send [`ClientMessage::Contribute`](crate::ClientMessage::Contribute). The proof has one contribution for
    /// each seat, in order, which is empty where a seat gave none.
    Contribute,
    /// Send [`ClientMessage::Read`](crate::ClientMessage::Read) when the last hand's result is dismissed. Bots wait for every
    /// seated person, and a few beats for spectators. Making a move counts too.
    Read,
    /// Send [`ClientMessage::PlayAgain`](crate::ClientMessage::PlayAgain) to agree to a rematch.
    PlayAgain,
}

impl<G: GameTypes> RoomInfo<G> {
    /// Everybody who has a place at the table, seated or not, there or not.
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        let seated = self.seats.iter().filter_map(|seat| seat.person.as_ref());
        seated.chain(&self.spectators).chain(&self.absent)
    }

    /// The person with this id, if they have a place at the table.
    pub fn person(&self, id: u32) -> Option<&Person> {
        self.people().find(|person| person.id == id)
    }

    /// Whether a member is connected, without which a guest can only watch.
    pub fn has_member_connected(&self) -> bool {
        self.people()
            .any(|person| !person.guest && person.presence == Presence::Connected)
    }

    /// Whether every free seat is needed for those who are ahead of the person `id` in the queue.
    /// Somebody who is away, or a guest with no member there, needs none.
    pub fn keeps_seats_from(&self, id: u32) -> bool {
        let holders = || self.seats.iter().map(SeatInfo::holder);
        let holds_one = |id: u32| holders().flatten().any(|person| person.id == id);
        let needs_one = |person: &&Person| {
            let may_sit = !person.guest || self.has_member_connected();
            may_sit && person.presence != Presence::Away && !holds_one(person.id)
        };
        let ahead = self.queue.iter().take_while(|&&other| other != id);
        let ahead = ahead.filter_map(|&other| self.person(other));
        let free = holders().filter(Option::is_none).count();
        !holds_one(id) && ahead.filter(needs_one).count() >= free.max(1)
    }

    /// How the match on the table ended, once it has.
    pub fn result(&self) -> Option<&MatchResult> {
        self.history
            .last()
            .filter(|result| result.number == self.match_number)
    }
}
