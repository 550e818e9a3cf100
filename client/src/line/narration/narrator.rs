//! The moves and the open ends in words, mostly for screen readers.

use dominoes_engine::{Action, LogEntry, Rules, Seat, Tile};

use crate::base::language::{Arg, Language};
use crate::base::roster::Roster;
use crate::line::rules_text::capicua_word;
use crate::line::scene::Scene;

/// Puts one scene into words.
#[derive(Clone, Copy)]
pub(crate) struct Narrator<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) rules: &'a Rules,
    pub(super) roster: &'a Roster,
    pub(super) language: Language,
}

impl<'a> Narrator<'a> {
    pub fn new(scene: &'a Scene, roster: &'a Roster) -> Self {
        Self {
            scene,
            rules: &scene.view.rules,
            roster,
            language: roster.language,
        }
    }

    /// A message that may name `seat`, address it as "you", and use the style's own words.
    pub(super) fn about(&self, seat: Seat, id: &str, args: &[(&str, Arg)]) -> String {
        let style = [
            ("style", self.rules.style().id().into()),
            ("capicua", capicua_word(self.rules).into()),
        ];
        self.roster
            .message_about(seat, id, &[&style, args].concat())
    }

    /// The last action, or the deal, and what came of it.
    pub fn announcement(&self) -> String {
        let scene = self.scene;
        let hand = [("hand", (scene.at.hand + 1).into())];
        let first = match scene.last() {
            None => scene.turn.map(|seat| self.about(seat, "say-deal", &hand)),
            Some(entry) => match entry.action {
                Action::Play { .. } => Some(format!("{} {}", self.action(entry), self.ends())),
                Action::Draw | Action::Pass => Some(self.action(entry)),
                // A hand-over's callout says it all.
                Action::HandOver => None,
            },
        };
        let mut sentences = Vec::from_iter(first);
        for callout in self.callouts() {
            sentences.push(format!("{} {}.", callout.title, callout.detail));
        }
        if let Some(entry) = scene.last().filter(|entry| entry.action != Action::Draw) {
            let next = self.rules.next_seat(entry.player_id);
            sentences.extend(
                scene
                    .sits_out(next)
                    .then(|| self.about(next, "say-skipped", &[])),
            );
        }
        sentences.join(" ")
    }

    /// Who did what. An end is named by its number, since an arm may be drawn pointing anywhere.
    pub fn action(&self, entry: &LogEntry) -> String {
        let seat = entry.player_id;
        match entry.action {
            Action::Play { tile, .. } => {
                let tile = ("tile", tile.to_string().into());
                match self.scene.joined(entry) {
                    Some(to) => self.about(seat, "say-play", &[tile, ("number", to.into())]),
                    None => self.about(seat, "say-lead", &[tile]),
                }
            }
            Action::Draw => match self.own_draw(entry) {
                Some(tile) => {
                    self.about(seat, "say-own-draw", &[("tile", tile.to_string().into())])
                }
                None => self.about(seat, "say-draw", &[]),
            },
            Action::Pass => self.about(seat, "say-pass", &[]),
            Action::HandOver => self.about(seat, "why-hand-over", &[]),
        }
    }

    /// The tile that `entry` drew, if the listener drew it.
    fn own_draw(&self, entry: &LogEntry) -> Option<Tile> {
        let seat = self.roster.you.filter(|&you| you == entry.player_id)?;
        let deal = self
            .scene
            .view
            .deals
            .iter()
            .find(|deal| deal.hand == entry.hand)?;
        let own = deal.own.iter().find(|own| own.player_id == seat)?;
        let so_far = self
            .scene
            .log
            .iter()
            .take_while(|earlier| earlier.seq <= entry.seq);
        let draws =
            so_far.filter(|earlier| earlier.player_id == seat && earlier.action == Action::Draw);
        Some(*draws.zip(&own.drawn).last()?.1)
    }

    /// The open ends. A double at a tip is told, as it matters to the count.
    pub fn ends(&self) -> String {
        let line = &self.scene.line;
        let lone = line.tiles().count() == 1 && line.tiles().all(Tile::is_double);
        let ends = line.ends.iter().skip(usize::from(lone)).map(|end| {
            let id = if lone {
                "say-lone-double"
            } else if end.counts > Some(end.number) {
                "say-double-end"
            } else {
                "say-plain-end"
            };
            self.language.format(id, &[("number", end.number.into())])
        });
        match ends.collect::<Vec<_>>().join(", ") {
            ends if ends.is_empty() => self.language.text("say-no-ends"),
            ends => self.language.format("say-ends", &[("ends", ends.into())]),
        }
    }
}
