//! A search that passes over fixed text, such as a game named after one of its pieces.
//!
//! A phrase is fixed once twins have shown it: the piece that it names lay elsewhere, and the same
//! bytes were sent. Without that proof it is a leak, so a poor builder of twins hides nothing.

use std::collections::HashSet;

use crate::{
    Channel, Dice, Game, Hidden, Manifest, Message, Twin, Vary, Viewer,
    search::{Hit, Mention, Search, SecretFinder, Vocabulary},
};

/// The twins that are asked for. Every one that is found must send the same.
const TWINS: usize = 8;

/// What one viewer was sent on one channel at one step.
#[derive(Clone, Copy)]
pub(super) struct Sent<'a> {
    pub step: usize,
    pub viewer: Viewer,
    pub channel: &'a Channel,
    pub messages: &'a [Message],
    pub hidden: &'a Hidden,
}

/// The phrases of one match that have been shown to be fixed.
pub(super) struct FixedText<'a, G: Game> {
    game: &'a G,
    manifest: &'a Manifest,
    vocabulary: &'a Vocabulary,
    history: &'a [G::State],
    shown: HashSet<(&'static str, Mention)>,
}

impl<'a, G: Game> FixedText<'a, G> {
    pub fn new(
        game: &'a G,
        manifest: &'a Manifest,
        vocabulary: &'a Vocabulary,
        history: &'a [G::State],
    ) -> Self {
        Self {
            game,
            manifest,
            vocabulary,
            history,
            shown: HashSet::new(),
        }
    }

    /// The first secret, or hidden piece outside fixed text, that was sent.
    pub fn search(&mut self, sent: Sent, secrets: &SecretFinder, dice: &mut Dice) -> Option<Hit> {
        let channel = sent.channel.name;
        loop {
            let is_shown = |mention: &Mention| self.shown.contains(&(channel, mention.clone()));
            let hit = self.first_hit(sent, secrets, &is_shown)?;
            let Some((mention, round)) = &hit.named else {
                return Some(hit);
            };
            let here = self.is_fixed(sent, mention.piece, *round, dice);
            if here.or_else(|| self.is_fixed_elsewhere(sent, mention, dice)) != Some(true) {
                return Some(hit);
            }
            self.shown.insert((channel, mention.clone()));
        }
    }

    fn first_hit(
        &self,
        sent: Sent,
        secrets: &SecretFinder,
        passes_over: &dyn Fn(&Mention) -> bool,
    ) -> Option<Hit> {
        let search = Search {
            manifest: self.manifest,
            vocabulary: self.vocabulary,
            secrets,
            hidden: sent.hidden,
            round: self.round(sent.step),
            mixes_rounds: sent.channel.mixes_rounds,
            passes_over,
        };
        let hit_in =
            |it: &Message| Some(search.message(it, sent.channel)?.in_reply_to(&it.request));
        sent.messages.iter().find_map(hit_in)
    }

    /// Whether the same is sent wherever `piece` lies. `None` if no twin moves it or sends otherwise.
    fn is_fixed(&self, sent: Sent, piece: usize, round: u64, dice: &mut Dice) -> Option<bool> {
        let is_in_play = round == self.round(sent.step);
        let vary = if is_in_play { Vary::Round } else { Vary::Match };
        let (history, mut has_moved) = (&self.history[..=sent.step], false);
        for _ in 0..TWINS {
            let Twin::Found(states) = self.game.twin(history, sent.viewer, vary, dice) else {
                continue;
            };
            let twin = states.last()?;
            if self.game.sent(twin, sent.viewer, sent.channel.name) != sent.messages {
                return Some(false);
            }
            let place = self.game.hidden(twin, sent.viewer).place(piece, round);
            has_moved |= place != sent.hidden.place(piece, round);
        }
        has_moved.then_some(true)
    }

    /// Play may have given the piece's place away, so that no twin moves it. The same phrase is then
    /// tried at the match's other steps, and for a spectator, who can deduce least.
    fn is_fixed_elsewhere(&self, sent: Sent, mention: &Mention, dice: &mut Dice) -> Option<bool> {
        let no_secrets = SecretFinder::new(&[]);
        let steps = self.history.iter().enumerate();
        let mut others = steps.flat_map(|it| [(it, sent.viewer), (it, Viewer::SPECTATOR)]);
        others.find_map(|((step, state), viewer)| {
            let other = Sent {
                step,
                viewer,
                channel: sent.channel,
                messages: &self.game.sent(state, viewer, sent.channel.name),
                hidden: &self.game.hidden(state, viewer),
            };
            let (_, round) = self
                .first_hit(other, &no_secrets, &|it| it != mention)?
                .named?;
            self.is_fixed(other, mention.piece, round, dice)
        })
    }

    fn round(&self, step: usize) -> u64 {
        self.game.moment(&self.history[step]).round
    }
}
