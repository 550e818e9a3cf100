//! The moves and the ends in words, mostly for screen readers.

use dominoes_engine::Seat;
use dominoes_engine::trains::{Action, End, LogEntry, Place, View};

use super::events::events;
use crate::base::language::{Arg, Language};
use crate::base::playback::PlaybackPosition;
use crate::base::roster::Roster;
use crate::base::seat_info::SeatInfo;
use crate::trains::scene::Scene;

/// Everybody plays alone, so each seat is a side.
pub(crate) fn roster(
    view: &View,
    language: Language,
    infos: &[SeatInfo],
    you: Option<Seat>,
) -> Roster {
    let players = view.players.iter();
    let seats = players.map(|player| (player.id, &*player.name, player.id.index()));
    Roster::new(&Vec::from_iter(seats), infos, language, you)
}

/// Puts one scene into words.
#[derive(Clone, Copy)]
pub(crate) struct Narrator<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) roster: &'a Roster,
    pub(super) language: Language,
}

impl<'a> Narrator<'a> {
    pub fn new(scene: &'a Scene, roster: &'a Roster) -> Self {
        Self {
            scene,
            roster,
            language: roster.language,
        }
    }

    /// A message that may name `seat`, address it as "you", and differ between the two games.
    pub(super) fn about(&self, seat: Seat, id: &str, args: &[(&str, Arg)]) -> String {
        let style = [("style", self.scene.view.rules.style().id().into())];
        self.roster
            .message_about(seat, id, &[&style, args].concat())
    }

    /// "Hand 3 of 13".
    pub fn hand_title(&self) -> String {
        let args = [
            ("hand", (self.scene.at.hand + 1).into()),
            ("hands", self.scene.view.rules.rounds().into()),
        ];
        self.language.format("trains-hand-of", &args)
    }

    /// The last action, or the deal, and what came of it.
    pub fn announcement(&self) -> String {
        let scene = self.scene;
        let Some(entry) = scene.last() else {
            return self.deal();
        };
        let mut sentences = vec![self.action(entry)];
        let happened = events(scene).into_iter();
        let callouts = happened.map(|event| self.event(entry.player_id, event));
        for callout in callouts.chain(scene.result.map(|result| self.ending(result))) {
            sentences.push(format!("{} {}.", callout.title, callout.detail));
        }
        sentences.join(" ")
    }

    fn deal(&self) -> String {
        let scene = self.scene;
        let engine = [("tile", scene.tableau.engine.to_string().into())];
        let start = scene.deal.map(|deal| deal.start);
        let mut sentences = vec![format!("{}.", self.hand_title())];
        if let Some(count) = start.map(|start| start.drawn_for_engine).filter(|&n| n > 0) {
            let count = [("count", count.into())];
            sentences.push(self.language.format("trains-say-drawn-for-engine", &count));
        }
        sentences.push(match start.and_then(|start| start.engine_holder_id) {
            Some(holder) => self.about(holder, "trains-say-engine-laid", &engine),
            None => self.language.format("trains-say-engine", &engine),
        });
        let first = scene.turn();
        sentences.extend(first.map(|seat| self.about(seat, "trains-say-first", &[])));
        sentences.join(" ")
    }

    /// Who did what.
    pub fn action(&self, entry: &LogEntry) -> String {
        let seat = entry.player_id;
        match entry.action {
            Action::Play { tile, on } => {
                let mut laid = self.scene.tableau.tiles.iter();
                let outer = laid.find(|laid| laid.tile == tile).map(|laid| laid.outer);
                let args = [
                    ("tile", tile.to_string().into()),
                    ("place", self.place(on, Some(seat)).into()),
                    ("number", outer.unwrap_or_default().into()),
                ];
                self.about(seat, "trains-say-play", &args)
            }
            Action::Draw => {
                let then = PlaybackPosition::at(entry.hand, entry.seq);
                let drawn = Scene::new(self.scene.view, then).drawn(seat).last();
                match drawn.filter(|_| self.roster.you == Some(seat)) {
                    Some(tile) => {
                        self.about(seat, "say-own-draw", &[("tile", tile.to_string().into())])
                    }
                    None => self.about(seat, "say-draw", &[]),
                }
            }
            Action::Pass => self.about(seat, "say-pass", &[]),
            Action::Stop => self.about(seat, "trains-say-stop", &[]),
        }
    }

    /// Where a tile goes, with its preposition, in a sentence about `subject` if there is one.
    pub fn place(&self, place: Place, subject: Option<Seat>) -> String {
        match place {
            Place::Train(owner) if Some(owner) == subject && self.roster.you != subject => {
                self.language.text("trains-on-own-train")
            }
            Place::Train(owner) => self.about(owner, "trains-on-train", &[]),
            Place::Mexican => self.language.text("trains-on-mexican"),
            Place::Tile(tile) => {
                let tile = [("tile", tile.to_string().into())];
                self.language.format("trains-on-tile", &tile)
            }
        }
    }

    /// A train's name. In Chicken Foot a place is named by its tile.
    pub fn place_name(&self, place: Place) -> String {
        match place {
            Place::Train(owner) => self.about(owner, "trains-train", &[]),
            Place::Mexican => self.language.text("trains-mexican"),
            Place::Tile(tile) => tile.to_string(),
        }
    }

    /// An end's number, where it is, and whether it has a marker or an open double.
    pub fn end(&self, end: End) -> String {
        let args = [
            ("number", end.number.into()),
            ("place", self.place(end.on, None).into()),
        ];
        let mut parts = vec![self.language.format("trains-end", &args)];
        if self.scene.is_marked(end.on) {
            parts.push(self.language.text("trains-marked"));
        }
        parts.extend(self.needs(end.on));
        parts.join(", ")
    }

    /// What the double at a place waits for, if one waits there.
    pub fn needs(&self, place: Place) -> Option<String> {
        let double = self.scene.open_double(place)?;
        let id = match self.scene.has_trains() {
            true => "trains-needs-cover",
            false if double.tile == self.scene.tableau.engine => "trains-needs-arms",
            false => "trains-needs-toes",
        };
        Some(self.language.format(id, &[("count", double.needs.into())]))
    }

    /// Every end, and how many tiles each seat holds.
    pub fn ends(&self) -> String {
        let ends = self.scene.tableau.ends.iter().map(|&end| self.end(end));
        let ends = [("ends", Vec::from_iter(ends).join("; ").into())];
        let counts = self.roster.players.iter();
        let counts = counts.map(|one| format!("{} {}", one.name, self.scene.tile_count(one.seat)));
        let counts = [("counts", Vec::from_iter(counts).join(", ").into())];
        format!(
            "{}. {} {}",
            self.hand_title(),
            self.language.format("say-ends", &ends),
            self.language.format("trains-say-counts", &counts)
        )
    }

    /// What the table demands of the seat on turn, beyond a tile that fits.
    pub fn demand(&self) -> Option<String> {
        let scene = self.scene;
        if let Some(double) = scene.binding_double() {
            let tile = [("tile", double.tile.to_string().into())];
            return Some(self.about(scene.turn()?, "trains-play-on-double", &tile));
        }
        let id = match (scene.is_in_chains(), scene.is_moving_again()) {
            (true, true) => "trains-go-on-or-stop",
            (false, true) => "trains-play-again",
            (_, false) if !scene.is_open(Place::Mexican) && scene.has_trains() => {
                "trains-start-own-train"
            }
            (_, false) => return None,
        };
        Some(self.language.text(id))
    }
}
