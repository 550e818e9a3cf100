//! What the shared code reads of any family's view.

use dominoes_engine::Seat;

use super::fair::{FinalScore, SeenHand};
use super::playback::Timeline;

/// The parts of a view that are the same in every family. [`table_view!`] implements it.
pub(crate) trait TableView: Timeline {
    type Action;
    type HandResult;

    fn id(&self) -> &str;

    fn seat_count(&self) -> usize;

    /// The seat on turn, until the match has ended.
    fn turn(&self) -> Option<Seat>;

    fn legal_actions(&self) -> &[Self::Action];

    /// Each action in the log, with its `seq`.
    fn moves(&self) -> impl Iterator<Item = (u32, Self::Action)>;

    fn results(&self) -> &[Self::HandResult];

    fn final_score(&self) -> Option<FinalScore>;

    /// The tiles that came to each of the viewer's seats, in the last hand and this one.
    fn seen_hands(&self) -> Vec<SeenHand>;

    /// Whether the view has none of the last hand's tiles, as for somebody who has just sat down.
    fn hides_last_hand(&self) -> bool;

    fn hide_last_hand(&mut self);

    /// The view that the host should have sent: that of the seats which it names as its viewers
    /// and which this screen `drives`.
    fn own_view(&self, drives: Option<&[Seat]>) -> Self;
}

/// Implements [`TableView`] and [`Timeline`] for a family's `$view`, whose shared fields have the
/// same names in every family. `$pacing` gives the pacing of a moment of the view, and `$hand` is the
/// field that has a deal's number.
macro_rules! table_view {
    ($view:ty, $action:ty, $result:ty, $pacing:path, $($hand:ident).+) => {
        const _: () = {
            use dominoes_engine::{Commitment, Seat};
            use $crate::base::fair::{FinalScore, SeenHand};
            use $crate::base::playback::{Pacing, PlaybackPosition, Timeline};
            use $crate::base::view::TableView;

            impl Timeline for $view {
                fn commitment(&self) -> Commitment {
                    self.commitment
                }

                fn now(&self) -> PlaybackPosition {
                    PlaybackPosition::at(self.hand_number, self.version)
                }

                fn first_logged_hand(&self) -> u32 {
                    let first = self.deals.first();
                    first.map_or(self.hand_number, |deal| deal.$($hand).+)
                }

                fn last_move_of(&self, hand: u32) -> Option<u32> {
                    Some(self.results.iter().rfind(|result| result.hand == hand)?.seq)
                }

                fn move_after(&self, seq: u32) -> Option<PlaybackPosition> {
                    let entry = self.log.iter().find(|entry| entry.seq > seq)?;
                    Some(PlaybackPosition::at(entry.hand, entry.seq))
                }

                fn viewers(&self) -> &[Seat] {
                    &self.viewer_ids
                }

                fn viewer_has_moved(&self) -> bool {
                    let mut log = self.log.iter();
                    log.any(|entry| self.viewer_ids.contains(&entry.player_id))
                }

                fn pacing(&self, at: PlaybackPosition) -> Pacing {
                    $pacing(self, at)
                }
            }

            impl TableView for $view {
                type Action = $action;
                type HandResult = $result;

                fn id(&self) -> &str {
                    &self.id
                }

                fn seat_count(&self) -> usize {
                    self.players.len()
                }

                fn turn(&self) -> Option<Seat> {
                    self.active_player_id
                }

                fn legal_actions(&self) -> &[$action] {
                    &self.legal_actions
                }

                fn moves(&self) -> impl Iterator<Item = (u32, $action)> {
                    self.log.iter().map(|entry| (entry.seq, entry.action))
                }

                fn results(&self) -> &[$result] {
                    &self.results
                }

                fn final_score(&self) -> Option<FinalScore> {
                    let names = self.players.iter().map(|player| player.name.clone());
                    (!self.winner_ids.is_empty()).then(|| FinalScore {
                        names: names.collect(),
                        scores: self.scores.clone(),
                        winners: self.winner_ids.clone(),
                    })
                }

                fn seen_hands(&self) -> Vec<SeenHand> {
                    let mut hands = Vec::new();
                    for deal in &self.deals {
                        hands.extend(deal.own.iter().map(|own| SeenHand {
                            number: deal.$($hand).+,
                            seat: own.player_id,
                            dealt: own.dealt.iter().collect(),
                            drawn: own.drawn.clone(),
                        }));
                    }
                    hands
                }

                fn hides_last_hand(&self) -> bool {
                    matches!(&self.deals[..], [last, _] if last.own.is_empty())
                }

                fn hide_last_hand(&mut self) {
                    if let [last, _] = &mut self.deals[..] {
                        last.own.clear();
                    }
                }

                fn own_view(&self, drives: Option<&[Seat]>) -> Self {
                    let is_driven = |seat| drives.is_none_or(|seats| seats.contains(&seat));
                    let owns = |seat: Seat| self.viewer_ids.contains(&seat) && is_driven(seat);
                    let mut view = self.clone();
                    view.viewer_ids.retain(|&seat| owns(seat));
                    for player in &mut view.players {
                        player.hand = player.hand.filter(|_| owns(player.id));
                    }
                    for deal in &mut view.deals {
                        deal.own.retain(|tiles| owns(tiles.player_id));
                    }
                    if !view.active_player_id.is_some_and(owns) {
                        view.legal_actions.clear();
                    }
                    view
                }
            }
        };
    };
}
pub(crate) use table_view;
