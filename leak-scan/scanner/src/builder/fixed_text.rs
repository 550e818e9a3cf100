//! A search that passes over fixed text, such as a game named after one of its pieces.
//!
//! A phrase counts as fixed once twins have proved it: the piece that it names lay elsewhere, and the
//! same bytes were sent. Without that proof it is a leak, so a poor builder of twins hides nothing.

use std::collections::HashSet;

use crate::{
    Channel, Dice, Game, Hidden, Manifest, Message, Twin, Vary, Viewer, Vocabulary,
    search::{Hit, Mention, Search, SecretFinder},
};

/// How many twins a proof asks for. Every one that is found must send the same messages.
const TWINS_FOR_PROOF: usize = 8;

/// What one viewer was sent on one channel at one step.
#[derive(Clone, Copy)]
pub(super) struct Sent<'a> {
    pub step: usize,
    pub viewer: Viewer,
    pub channel: &'a Channel,
    pub messages: &'a [Message],
    pub hidden: &'a Hidden,
}

/// The phrases of one match that have been proved to be fixed.
pub(super) struct FixedText<'a, G: Game> {
    game: &'a G,
    manifest: &'a Manifest,
    vocabulary: &'a Vocabulary,
    history: &'a [G::State],
    proved: HashSet<(&'static str, Mention)>,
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
            proved: HashSet::new(),
        }
    }

    /// The first secret, or hidden piece outside fixed text, that was sent.
    pub fn search(&mut self, sent: Sent, secrets: &SecretFinder, rng: &mut Dice) -> Option<Hit> {
        let channel = sent.channel.name;
        loop {
            let is_proved = |mention: &Mention| self.proved.contains(&(channel, mention.clone()));
            let hit = self.first_hit(sent, secrets, &is_proved)?;
            let Some((mention, round)) = &hit.mention else {
                return Some(hit);
            };
            let here = self.is_fixed(sent, mention.piece, *round, rng);
            if here.or_else(|| self.is_fixed_elsewhere(sent, mention, rng)) != Some(true) {
                return Some(hit);
            }
            self.proved.insert((channel, mention.clone()));
        }
    }

    fn first_hit(
        &self,
        sent: Sent,
        secrets: &SecretFinder,
        is_excused: &dyn Fn(&Mention) -> bool,
    ) -> Option<Hit> {
        let search = Search {
            manifest: self.manifest,
            host_keys: &[],
            vocabulary: self.vocabulary,
            secrets,
            hidden: sent.hidden,
            round: self.round(sent.step),
            mixes_rounds: sent.channel.mixes_rounds,
            is_excused,
        };
        let mut messages = sent.messages.iter();
        messages.find_map(|message| search.message(message, sent.channel))
    }

    /// Whether the same messages are sent wherever `piece` lies. Gives `None` if the twins leave that
    /// open, because none of them moves the piece or sends anything else.
    fn is_fixed(&self, sent: Sent, piece: usize, round: u64, rng: &mut Dice) -> Option<bool> {
        let is_in_play = round == self.round(sent.step);
        let vary = if is_in_play { Vary::Round } else { Vary::Match };
        let history = &self.history[..=sent.step];
        let mut has_moved = false;
        for _ in 0..TWINS_FOR_PROOF {
            let Twin::Found(states) = self.game.twin(history, sent.viewer, vary, rng) else {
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
    fn is_fixed_elsewhere(&self, sent: Sent, mention: &Mention, rng: &mut Dice) -> Option<bool> {
        let no_secrets = SecretFinder::new(&[]);
        let steps = self.history.iter().enumerate();
        let mut others = steps.flat_map(|step| [(step, sent.viewer), (step, Viewer::SPECTATOR)]);
        others.find_map(|((step, state), viewer)| {
            let other = Sent {
                step,
                viewer,
                channel: sent.channel,
                messages: &self.game.sent(state, viewer, sent.channel.name),
                hidden: &self.game.hidden(state, viewer),
            };
            let (_, round) = self
                .first_hit(other, &no_secrets, &|other| other != mention)?
                .mention?;
            self.is_fixed(other, mention.piece, round, rng)
        })
    }

    fn round(&self, step: usize) -> u64 {
        self.game.moment(&self.history[step]).round
    }
}
