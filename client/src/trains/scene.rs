//! The table at one moment, rebuilt from a view's log.

use dominoes_engine::trains::{
    Action, DealView, HandResult, Laid, LogEntry, OpenDouble, Place, PublicHand, Style, Tableau,
    TileSet, View,
};
use dominoes_engine::{Seat, Status, Tile};

use crate::base::playback::{PlaybackPosition, Timeline};

pub(crate) struct Scene<'a> {
    /// The newest view, which may be ahead of this moment.
    pub view: &'a View,
    pub at: PlaybackPosition,
    pub deal: Option<&'a DealView>,
    /// The hand's actions so far.
    pub log: &'a [LogEntry],
    pub tableau: Tableau,
    /// It is `None` only for a view that a host has edited into nonsense, which is drawn as it is.
    pub hand: Option<PublicHand>,
    pub scores: &'a [u32],
    /// The hand's result, from its last action on.
    pub result: Option<&'a HandResult>,
    /// The hands that have been written on the scoreboard.
    pub finished: &'a [HandResult],
    /// The seats that won the match, once its last action shows.
    pub winners: &'a [Seat],
}

impl<'a> Scene<'a> {
    pub fn new(view: &'a View, at: PlaybackPosition) -> Self {
        let log = view.log_of(at.hand);
        let log = &log[..log.partition_point(|entry| entry.seq <= at.seq)];
        let deal = view.deals.iter().find(|deal| deal.start.hand == at.hand);
        let replayed = deal.and_then(|deal| Tableau::from_log(&view.rules, &deal.start, log));
        let (tableau, hand) = replayed.unzip();
        let result = view.results.get(at.hand as usize);
        let result = result.filter(|result| result.seq == at.seq);
        let winners = if at.seq == view.version {
            &view.winner_ids[..]
        } else {
            &[]
        };
        // The pips are written down once the result shows, or at once if they end the match.
        let written = result.filter(|_| at.shows_result || !winners.is_empty());
        let finished = at.hand as usize + usize::from(written.is_some());
        let before = deal.map_or(&view.scores, |deal| &deal.scores);
        Self {
            view,
            at,
            deal,
            log,
            tableau: tableau.unwrap_or_else(|| view.tableau.clone()),
            hand,
            scores: written.map_or(before, |result| &result.scores),
            result,
            finished: &view.results[..finished.min(view.results.len())],
            winners,
        }
    }

    pub fn has_trains(&self) -> bool {
        self.view.rules.style() == Style::MexicanTrain
    }

    pub fn turn(&self) -> Option<Seat> {
        self.hand?.turn()
    }

    pub fn stock(&self) -> usize {
        self.hand.map_or(0, |hand| hand.stock_count())
    }

    pub fn tile_count(&self, seat: Seat) -> usize {
        self.hand.map_or(0, |hand| hand.hand_count(seat))
    }

    /// The double on which the seat on turn must play, if there is one.
    pub fn binding_double(&self) -> Option<OpenDouble> {
        self.turn().and(self.hand?.binding_double())
    }

    /// The double that waits at a place, whether or not it binds yet.
    pub fn open_double(&self, place: Place) -> Option<OpenDouble> {
        let mut doubles = self.tableau.open_doubles.iter().copied();
        self.turn().and(doubles.find(|double| double.on == place))
    }

    /// Whether the seat on turn may play at a place.
    pub fn is_open(&self, place: Place) -> bool {
        self.hand
            .is_some_and(|hand| hand.open_ends().any(|end| end.on == place))
    }

    pub fn is_in_chains(&self) -> bool {
        self.hand.is_some_and(|hand| hand.is_in_chains())
    }

    /// Whether the seat on turn has laid a tile in this turn.
    pub fn is_moving_again(&self) -> bool {
        self.hand.is_some_and(|hand| hand.is_moving_again())
    }

    pub fn is_marked(&self, place: Place) -> bool {
        matches!(place, Place::Train(seat) if self.tableau.markers.contains(&seat))
    }

    /// The action that has just been made.
    pub fn last(&self) -> Option<&'a LogEntry> {
        self.log.last()
    }

    /// The tile that was laid last, and who laid it.
    pub fn last_laid(&self) -> Option<(Laid, Seat)> {
        let entry = self.log.iter().rfind(|entry| entry.action.tile().is_some());
        Some((*self.tableau.tiles.last()?, entry?.player_id))
    }

    /// What one of the viewer's seats has drawn so far, in order, whether or not it has laid them.
    pub fn drawn(&self, seat: Seat) -> &'a [Tile] {
        let is_draw = |entry: &&LogEntry| (entry.player_id, entry.action) == (seat, Action::Draw);
        let draws = self.log.iter().filter(is_draw).count();
        let mut own = self.deal.into_iter().flat_map(|deal| &deal.own);
        let own = own.find(|own| own.player_id == seat);
        own.map_or(&[], |own| &own.drawn[..draws.min(own.drawn.len())])
    }

    /// The tiles of one of the viewer's seats, in the order that they came.
    pub fn own_tiles(&self, seat: Seat) -> Option<Vec<Tile>> {
        let own = self.deal?.own.iter().find(|own| own.player_id == seat)?;
        let came = own.dealt.iter().chain(self.drawn(seat).iter().copied());
        let unlaid = self.hand?.unlaid();
        Some(came.filter(|&tile| unlaid.contains(tile)).collect())
    }

    /// The view without anything that came after this moment. No move is legal in a past one.
    pub fn to_view(&self) -> View {
        let at = self.at;
        let mut then = self.view.clone();
        if at == then.now() {
            return then;
        }
        (then.version, then.hand_number) = (at.seq, at.hand);
        then.active_player_id = self.turn();
        then.active_player_index = self.turn().map(Seat::index);
        then.scores = self.scores.to_vec();
        then.tableau = self.tableau.clone();
        then.stock_count = self.stock();
        then.legal_actions.clear();
        then.log.retain(|entry| entry.seq <= at.seq);
        then.results.retain(|result| result.seq <= at.seq);
        then.deals.retain(|deal| deal.start.hand <= at.hand);
        if self.winners.is_empty() {
            then.status = Status::Active;
            then.winner_ids.clear();
        }
        for player in &mut then.players {
            player.hand = self.own_tiles(player.id).map(TileSet::from_iter);
            player.hand_count = self.tile_count(player.id);
        }
        let deal = then
            .deals
            .iter_mut()
            .find(|deal| deal.start.hand == at.hand);
        for own in deal.into_iter().flat_map(|deal| &mut deal.own) {
            own.drawn.truncate(self.drawn(own.player_id).len());
        }
        then
    }
}

#[cfg(test)]
mod tests;
