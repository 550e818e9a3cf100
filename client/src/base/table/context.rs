//! What every part of the table is drawn from.

use dioxus::prelude::*;
use dominoes_engine::{Seat, Tile};

use crate::base::art::{Face, Portrait};
use crate::base::controls::{Choice, Controls};
use crate::base::language::Language;
use crate::base::playback::PlaybackPosition;
use crate::base::preferences::Preferences;
use crate::base::roster::Roster;
use crate::base::seat_info::SeatInfo;
use crate::base::talk::Remark;

/// The table during one render, in terms that every game shares.
pub(crate) struct Table<'a> {
    pub language: Language,
    pub preferences: Preferences,
    /// Whether moves are played out, as they are not in a review.
    pub is_live: bool,
    /// Whether hints are on, by the player's preference or else the game's default.
    pub hints: bool,
    pub roster: &'a Roster,
    pub seat_infos: &'a [SeatInfo],
    /// The seats that belong to this screen.
    pub viewers: &'a [Seat],
    /// The seat at the near edge, whose tiles are in the rack.
    pub near_seat: Seat,
    /// The version of the newest view.
    pub version: u32,
    /// The moment on the screen, which may be behind the newest view.
    pub at: PlaybackPosition,
    /// Each side's score at that moment.
    pub scores: &'a [u32],
    /// The hand's latest remark.
    pub remark: Option<&'a Remark>,
    /// What the player may do right now.
    pub choices: &'a [Choice],
    /// What the table demands of this turn beyond a tile that fits, such as a double's cover.
    pub demand: Option<&'a str>,
    pub highlighted: &'a [Tile],
    /// The host's message.
    pub notice: Option<&'a str>,
    pub controls: Controls,
}

/// An exclamation, such as "Domino!", and its explanation.
pub(crate) struct Callout {
    pub title: String,
    pub detail: String,
    /// The side whose colour it takes.
    pub side: Option<usize>,
}

impl Table<'_> {
    pub fn seat_info(&self, seat: Seat) -> Option<&SeatInfo> {
        self.seat_infos.get(seat.index())
    }

    pub fn colour(&self, seat: Seat) -> Option<&'static str> {
        Some(self.seat_info(seat)?.colour?.name())
    }

    /// A side has the colour of its first seat.
    pub fn side_colour(&self, side: usize) -> Option<&'static str> {
        let mut players = self.roster.players.iter();
        self.colour(players.find(|player| player.side == side)?.seat)
    }

    /// The sides in the order that their scores are written, with a lone viewer's first.
    pub fn sides(&self) -> impl Iterator<Item = usize> + use<> {
        let count = self.scores.len();
        let first = match *self.viewers {
            [viewer] => self.roster.player(viewer).side,
            _ => 0,
        };
        (first..first + count).map(move |side| side % count)
    }

    pub fn scores_in_words(&self) -> String {
        let sides = self.roster.side_labels.iter().zip(self.scores);
        let scores: Vec<String> = sides
            .map(|(side, score)| format!("{side} {score}"))
            .collect();
        self.language
            .format("say-scores", &[("scores", scores.join(", ").into())])
    }

    pub fn can_move(&self) -> bool {
        !self.choices.is_empty()
    }

    pub fn is_playable(&self, tile: Tile) -> bool {
        self.choices
            .iter()
            .any(|choice| choice.tile() == Some(tile))
    }

    pub fn selected(&self) -> Option<Tile> {
        self.controls
            .selected(self.version)
            .filter(|_| self.can_move())
    }

    /// The id of the message which says that the player's only move is to draw or to pass.
    pub(super) fn forced_move_message(&self) -> Option<&'static str> {
        match self.choices {
            [Choice::Draw] => Some("say-must-draw"),
            [Choice::Pass] => Some("say-must-pass"),
            _ => None,
        }
    }

    pub fn avatar(&self, seat: Seat) -> Element {
        let player = self.roster.player(seat);
        rsx! {
            span {
                class: "dm-avatar",
                "aria-hidden": "true",
                "data-side": player.side,
                "data-colour": self.colour(seat),
                if let Some(character) = player.character {
                    Portrait { character }
                } else {
                    Face { animal: player.animal }
                }
            }
        }
    }
}
