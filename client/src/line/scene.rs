//! The table at one moment, rebuilt from a view's log.

use dominoes_engine::{
    Action, DealView, HandResult, Line, LogEntry, PublicHand, Seat, Tile, TileSet, View,
};

use crate::base::playback::PlaybackPosition;

/// What one seat has at that moment.
pub(crate) struct HeldTiles {
    /// The tiles, which are known for the viewer's seats, and for all at a showdown of tiles.
    pub tiles: Option<TileSet>,
    /// Those of them that were drawn, in order.
    pub drawn: Vec<Tile>,
    pub count: usize,
    /// The numbers that everybody knows it to be out of.
    pub lacks: Vec<u8>,
}

pub(crate) struct Scene<'a> {
    /// The newest view, which may be ahead of this moment.
    pub view: &'a View,
    pub at: PlaybackPosition,
    /// The hand's actions so far.
    pub log: &'a [LogEntry],
    pub line: Line,
    /// What each seat holds, in playing order.
    pub held: Vec<HeldTiles>,
    pub scores: Vec<u32>,
    /// What multiplies this hand's award.
    pub stake: u32,
    pub stock: usize,
    pub turn: Option<Seat>,
    /// The hand's result, from its last action on.
    pub result: Option<&'a HandResult>,
    /// The hands that have been written on the scoreboard.
    pub finished: &'a [HandResult],
    /// The seats that won the match, once its last action shows.
    pub winners: &'a [Seat],
}

impl<'a> Scene<'a> {
    pub fn new(view: &'a View, at: PlaybackPosition) -> Self {
        let rules = &view.rules;
        let first = view.log.partition_point(|entry| entry.hand < at.hand);
        let log = &view.log[first..];
        let log = &log[..log.partition_point(|entry| entry.seq <= at.seq)];
        let deal = view.deals.iter().find(|deal| deal.hand == at.hand);
        let result = view
            .results
            .iter()
            .rfind(|result| (result.hand, result.seq) == (at.hand, at.seq));
        let finished = view
            .results
            .partition_point(|done| done.hand < at.hand + u32::from(at.shows_result));
        // The award is written down once its sheet shows, or at once if it wins the match.
        let won = at.seq == view.version && !view.winner_ids.is_empty();
        let awarded = at.shows_result || won;
        let upcoming = view.log.iter().find(|entry| entry.seq > at.seq);
        let turn = upcoming
            .map(|entry| entry.player_id)
            .or(view.active_player_id);
        let public = PublicHand::after(rules, deal.map_or(&view.scores, |deal| &deal.scores), log);
        Self {
            view,
            at,
            log,
            line: Line::from_log(rules, log),
            held: rules
                .seats()
                .map(|seat| held_tiles(&public, deal, log, result, seat))
                .collect(),
            scores: match result {
                Some(result) if awarded => result.scores.clone(),
                _ => public.standing().scores().to_vec(),
            },
            stake: deal.map_or(1, |deal| deal.stake),
            stock: public.stock_count(),
            turn: turn.filter(|_| result.is_none()),
            result,
            finished: &view.results[..finished],
            winners: if at.seq == view.version {
                &view.winner_ids
            } else {
                &[]
            },
        }
    }

    /// Whether a seat has laid all its tiles while the hand goes on (R32).
    pub fn sits_out(&self, seat: Seat) -> bool {
        self.result.is_none() && self.held[seat.index()].count == 0
    }

    /// The tile that was laid last, and who laid it.
    pub fn last_laid(&self) -> Option<&'a LogEntry> {
        self.log.iter().rfind(|entry| entry.action.tile().is_some())
    }

    /// The number that the tile of `entry` was played to.
    pub fn joined(&self, entry: &LogEntry) -> Option<u8> {
        let Action::Play { tile, arm } = entry.action else {
            return None;
        };
        let laid = self.line.arm(arm?).iter().find(|laid| laid.tile == tile)?;
        Some(tile.other_half(laid.outer))
    }

    /// The sides that have lost the match without a point.
    pub fn shut_out(&self) -> impl Iterator<Item = usize> {
        (0..self.scores.len()).filter(|&side| !self.winners.is_empty() && self.scores[side] == 0)
    }

    /// The action that has just been made.
    pub fn last(&self) -> Option<&'a LogEntry> {
        self.log.last()
    }
}

fn held_tiles(
    public: &PublicHand,
    deal: Option<&DealView>,
    log: &[LogEntry],
    result: Option<&HandResult>,
    seat: Seat,
) -> HeldTiles {
    let draws = log
        .iter()
        .filter(|entry| (entry.player_id, entry.action) == (seat, Action::Draw));
    let own = deal.and_then(|deal| deal.own.iter().find(|own| own.player_id == seat));
    let drawn = own.iter().flat_map(|own| &own.drawn).take(draws.count());
    let drawn = drawn
        .copied()
        .filter(|&tile| public.unplayed().contains(tile));
    let drawn: Vec<Tile> = drawn.collect();
    let own = own.map(|own| own.dealt & public.unplayed() | drawn.iter().copied().collect());
    let shown = result.and_then(|result| result.showdown.get(seat.index())?.tiles);
    HeldTiles {
        tiles: own.or(shown),
        drawn,
        count: public.hand_count(seat),
        lacks: PublicHand::lacks(public.rules(), log, seat),
    }
}

#[cfg(test)]
mod tests {
    use dominoes_engine::Style;

    use super::*;
    use crate::base::playback::Timeline;
    use crate::line::testing::views;

    #[test]
    fn every_past_moment_is_rebuilt_as_the_engine_showed_it() {
        for (seed, &style) in (0..).zip(Style::ALL) {
            let views = views(style.into(), seed, Seat::ALL[1]);
            for (index, then) in views.iter().enumerate() {
                // A view's log reaches back one hand.
                let reaches = |later: &&View| later.hand_number <= then.hand_number + 1;
                let later = views[index..].iter().take(8).rfind(reaches).unwrap();
                let scene = Scene::new(later, then.now());
                assert_eq!(scene.line, then.line);
                assert_eq!(scene.scores, then.scores);
                assert_eq!(
                    (scene.stock, scene.turn),
                    (then.stock_count, then.active_player_id)
                );
                for (held_tiles, player) in scene.held.iter().zip(&then.players) {
                    assert_eq!(held_tiles.count, player.hand_count);
                    assert!(held_tiles.tiles == player.hand || scene.result.is_some());
                }
            }
        }
    }
}
