//! Keeping the score of a match that is played with real tiles.

use serde::{Deserialize, Serialize};

use crate::base::tile::Tile;
use crate::trains::rules::{Rules, RulesError};
use crate::trains::setting::{Set, Setting};
use crate::trains::style::Style;
use crate::trains::tally::{Tally, winners};

/// The rules that decide a match's score. They name no seats, because a real table can have more
/// players than a match here can.
///
/// ```
/// use dominoes_engine::trains::{ImpossibleHand, Scoring, Set, Style};
///
/// let scoring = Scoring::new(Style::ChickenFoot, Set::DoubleNine, 4, 50)?;
/// assert_eq!(scoring.engine(0), "3-3".parse().ok());
/// assert_eq!(scoring.check_hand(0, &[0, 62, 7]), Ok(()));
/// assert_eq!(scoring.check_hand(0, &[0, 62, 0]), Err(ImpossibleHand::SeveralOut));
/// assert_eq!(scoring.winners(3, &[vec![0, 62, 7]]), (vec![0], None));
/// # Ok::<(), dominoes_engine::trains::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredScoring", into = "StoredScoring")]
pub struct Scoring(Rules);

/// Why no hand could end with some scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImpossibleHand {
    /// The match has no such hand.
    #[error("the match has had all of its hands")]
    MatchOver,
    /// The scores add up to more than this, which is what all the tiles but the engine are worth.
    #[error("all the tiles together count only {0}")]
    TooManyPips(u32),
    /// The players with `score` or less would have to share a tile, as two with a score of 1 would.
    #[error("the set has too few light tiles for so many scores of {score} or less")]
    TooFewLightTiles {
        /// The highest of the scores that cannot all be made.
        score: u32,
    },
    /// More than one player has gone out, which ends a hand of Chicken Foot at once.
    #[error("only one player can go out")]
    SeveralOut,
}

/// A tie for the lowest total that Mexican Train's rule has broken (R49).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tie {
    /// Everybody who has that total, with the winners.
    pub players: Vec<usize>,
    /// What decided it.
    pub decided_by: TieBreak,
}

/// A step of Mexican Train's tie-break, with what the winners had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    /// The most hands of zero.
    Zeros(u32),
    /// The lowest hand above zero, among those with the most hands of zero.
    LowestHand(u32),
}

impl Scoring {
    /// A match of so many `hands`, in which 0-0 counts `double_blank`.
    ///
    /// # Errors
    /// A value that the setting does not take, or more hands than the set has doubles.
    pub fn new(style: Style, set: Set, hands: u8, double_blank: u8) -> Result<Self, RulesError> {
        Self::try_from(StoredScoring {
            style,
            set: set.id().to_owned(),
            hands,
            double_blank,
        })
    }

    /// The game.
    pub const fn style(self) -> Style {
        self.0.style()
    }

    /// The tiles in the box.
    pub const fn set(self) -> Set {
        self.0.set()
    }

    /// How many hands the match has.
    pub const fn hands(self) -> u8 {
        self.0.rounds()
    }

    /// What 0-0 counts.
    pub const fn double_blank(self) -> u8 {
        self.0.double_blank()
    }

    /// The double that starts a hand, counted from 0. There is none past the last hand.
    pub fn engine(self, hand: usize) -> Option<Tile> {
        self.0.engine_of(hand.try_into().ok()?)
    }

    /// Each tile that a player can be left with in this hand, and what it counts.
    pub fn tiles(self, hand: usize) -> impl Iterator<Item = (Tile, u32)> {
        let engine = self.engine(hand);
        let tiles = self.set().tiles().into_iter();
        let held = tiles.filter(move |&tile| Some(tile) != engine);
        held.map(move |tile| (tile, self.0.score_of(tile.into())))
    }

    /// Whether these scores mean that more than one player went out. One score of 0 may be a lone
    /// 0-0 that counts nothing. In Mexican Train only a house rule lets several go out.
    pub fn has_several_out(self, hand: usize, scores: &[u32]) -> bool {
        let free_tiles = self.tiles(hand).filter(|&(_, worth)| worth == 0).count();
        scores.iter().filter(|&&score| score == 0).count() > 1 + free_tiles
    }

    /// Checks each player's score for a hand. It refuses no scores that any house rule could give,
    /// but it does not search for tiles that make them all.
    ///
    /// # Errors
    /// Why no hand could end so.
    pub fn check_hand(self, hand: usize, scores: &[u32]) -> Result<(), ImpossibleHand> {
        self.engine(hand).ok_or(ImpossibleHand::MatchOver)?;
        // A score is made only of tiles that count no more than it does.
        let worth_up_to = |limit: u32| -> u32 {
            let worths = self.tiles(hand).map(|(_, worth)| worth);
            worths.filter(|&worth| worth <= limit).sum()
        };
        let is_short = |&limit: &u32| {
            let scores = scores.iter().filter(|&&score| score <= limit);
            scores.fold(0_u32, |sum, &score| sum.saturating_add(score)) > worth_up_to(limit)
        };
        if is_short(&u32::MAX) {
            Err(ImpossibleHand::TooManyPips(worth_up_to(u32::MAX)))
        } else if let Some(score) = scores.iter().copied().filter(is_short).min() {
            Err(ImpossibleHand::TooFewLightTiles { score })
        } else if self.style() == Style::ChickenFoot && self.has_several_out(hand, scores) {
            Err(ImpossibleHand::SeveralOut)
        } else {
            Ok(())
        }
    }

    /// Which of the `players` win if the match ends after these `hands`, and the tie that was broken
    /// for them, if one was. Each hand lists the players' scores in order.
    pub fn winners(self, players: usize, hands: &[Vec<u32>]) -> (Vec<usize>, Option<Tie>) {
        let tally = |player| {
            hands
                .iter()
                .filter_map(move |hand| hand.get(player).copied())
        };
        let tallies: Vec<Tally> = (0..players).map(|player| tally(player).collect()).collect();
        let winners = winners(self.style(), &tallies);
        let tie = broken_tie(&tallies, &winners);
        (winners, tie)
    }
}

fn broken_tie(tallies: &[Tally], winners: &[usize]) -> Option<Tie> {
    let best = tallies[*winners.first()?];
    let is_level = |&player: &usize| tallies[player].total == best.total;
    let players = Vec::from_iter((0..tallies.len()).filter(is_level));
    let losers = players.iter().filter(|player| !winners.contains(player));
    let most_zeros_of_a_loser = losers.map(|&loser| tallies[loser].zeros).max()?;
    let decided_by = match best.lowest.filter(|_| most_zeros_of_a_loser == best.zeros) {
        Some(lowest) => TieBreak::LowestHand(lowest),
        None => TieBreak::Zeros(best.zeros),
    };
    Some(Tie {
        players,
        decided_by,
    })
}

/// A game as it is usually scored.
impl From<Style> for Scoring {
    fn from(style: Style) -> Self {
        Self(style.into())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredScoring {
    style: Style,
    set: String,
    hands: u8,
    double_blank: u8,
}

impl TryFrom<StoredScoring> for Scoring {
    type Error = RulesError;

    fn try_from(stored: StoredScoring) -> Result<Self, RulesError> {
        let (hands, double_blank) = (stored.hands.to_string(), stored.double_blank.to_string());
        let options = [
            (Setting::Set.id(), &*stored.set),
            (Setting::Rounds.id(), &hands),
            (Setting::DoubleBlank.id(), &double_blank),
        ];
        Rules::new(stored.style, stored.style.usual_seats(), options).map(Self)
    }
}

impl From<Scoring> for StoredScoring {
    fn from(scoring: Scoring) -> Self {
        Self {
            style: scoring.style(),
            set: scoring.set().id().to_owned(),
            hands: scoring.hands(),
            double_blank: scoring.double_blank(),
        }
    }
}
