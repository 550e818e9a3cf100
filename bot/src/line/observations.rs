//! What the play so far has shown about each seat's tiles.

use dominoes_engine::{
    Action, Arm, BySeat, Lacks, LogEntry, Points, PublicHand, Seat, Tile, TileSet, View,
};

use super::per_suit::PerSuit;
use super::view::current_deal;

// A seat's *interest* in a number is what its actions suggest about how many of that suit it holds.
/// The seat passed or drew while the number was open.
pub const LACKS: usize = 0;
/// The seat has only covered the number, or lacked it before it drew and kept a tile.
const COVERED: usize = 1;
const UNKNOWN: usize = 2;
/// The seat has opened the number once.
const OPENED: usize = 3;
/// The seat led the number, or has opened it more than once.
pub const FAVOURS: usize = 4;

/// The public facts of a hand and what they suggest, kept in a form that scores a play quickly.
#[derive(Clone, Copy, Debug)]
pub struct Observations {
    pub public: PublicHand,
    pub unplayed_by_suit: PerSuit,
    pub lacks: Lacks,
    /// Each seat's interest in each number, from [`LACKS`] to [`FAVOURS`].
    pub interest: BySeat<PerSuit>,
    /// How many tiles of each suit each seat has laid.
    pub laid: BySeat<PerSuit>,
    /// For each number, one more than the index of the seat that last opened it, or 0 if none has.
    pub opener: PerSuit,
}

impl Observations {
    /// The observations before the lead, when nothing has been shown.
    pub fn new(public: PublicHand) -> Self {
        Self {
            public,
            unplayed_by_suit: PerSuit::count(public.unplayed()),
            lacks: Lacks::default(),
            interest: BySeat::from_fn(|_| PerSuit::all(UNKNOWN as u8)),
            laid: BySeat::default(),
            opener: PerSuit::default(),
        }
    }

    /// The observations of the hand on a view's table.
    pub fn of(view: &View) -> Self {
        let scores = current_deal(view).map_or(&[][..], |deal| &deal.scores);
        let mut observed = Self::new(PublicHand::after(&view.rules, scores, []));
        for entry in view.hand_log() {
            observed.follow(entry);
        }
        observed
    }

    /// Takes in the log's next entry.
    pub fn follow(&mut self, entry: &LogEntry) {
        self.infer(entry.player_id, entry.action);
        self.public.follow(entry);
    }

    /// Takes in an action of a rollout, which keeps no log.
    #[inline]
    pub fn observe(&mut self, seat: Seat, action: Action, points: Points) {
        self.infer(seat, action);
        self.public.observe(seat, action, points);
    }

    /// This must run before `public` takes the action in, since it reads the ends as they were.
    #[inline]
    fn infer(&mut self, seat: Seat, action: Action) {
        if let Action::Play { tile, arm } = action {
            self.note_play(seat, tile, arm);
            self.laid[seat] = self.laid[seat] + tile.into();
            self.unplayed_by_suit = self.unplayed_by_suit - tile.into();
        }
        let before = self.lacks.tiles(seat);
        self.lacks.observe(seat, action, self.public.ends());
        let after = self.lacks.tiles(seat);
        if after != before {
            // A double is in one suit only, so each double here stands for its number.
            for double in (before - after) & TileSet::DOUBLES {
                self.interest[seat].set(double.high(), COVERED);
            }
            for double in (after - before) & TileSet::DOUBLES {
                self.interest[seat].set(double.high(), LACKS);
            }
        }
    }

    #[inline]
    fn note_play(&mut self, seat: Seat, tile: Tile, arm: Option<Arm>) {
        let interest = &mut self.interest[seat];
        let Some(covered) = arm.and_then(|arm| self.public.ends().number(arm)) else {
            for number in [tile.high(), tile.low()] {
                interest.set(number, FAVOURS);
                self.opener.set(number, seat.index() + 1);
            }
            return;
        };
        // A double opens nothing new, and a tile that was just drawn was not chosen.
        if tile.is_double() || self.lacks.follows_draw() {
            return;
        }
        let opened = tile.other_half(covered);
        self.opener.set(opened, seat.index() + 1);
        let is_first_time = interest.get(opened) < OPENED;
        interest.set(opened, if is_first_time { OPENED } else { FAVOURS });
        let before = interest.get(covered);
        interest.set(covered, if before == UNKNOWN { COVERED } else { before });
    }
}
