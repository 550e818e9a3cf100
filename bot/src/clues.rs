//! What the play so far has given away about each seat's tiles.

use dominoes_engine::{
    Action, Arm, BySeat, DealView, End, LogEntry, Points, PublicHand, Seat, Tile, TileSet, View,
};

use crate::suits::PerSuit;

// What a seat has shown about a suit, from least to most.
/// It passed or drew on the number.
pub const LACKS: usize = 0;
/// It has only covered the number.
const COVERED: usize = 1;
const UNKNOWN: usize = 2;
/// It has opened the number once.
const OPENED: usize = 3;
/// It led the number, or has opened it again.
pub const PRESSED: usize = 4;

/// The public hand and what can be inferred from it, in the form that scores a move quickly.
#[derive(Clone, Copy, Debug)]
pub struct Clues {
    pub public: PublicHand,
    pub unplayed_by_suit: PerSuit,
    /// The tiles that each seat has shown it does not hold.
    pub lacks: BySeat<TileSet>,
    /// What each seat has shown about each suit.
    pub interest: BySeat<PerSuit>,
    /// How many tiles of each suit each seat has laid.
    pub laid: BySeat<PerSuit>,
    /// For each number, the seat that last opened it, from 1; or 0.
    pub opener: PerSuit,
    just_drew: bool,
}

impl Clues {
    /// Before the lead, when nothing has been shown.
    pub fn new(public: PublicHand) -> Self {
        Self {
            public,
            unplayed_by_suit: PerSuit::count(public.unplayed()),
            lacks: BySeat::default(),
            interest: BySeat::from_fn(|_| PerSuit::all(UNKNOWN as u8)),
            laid: BySeat::default(),
            opener: PerSuit::default(),
            just_drew: false,
        }
    }

    /// For the hand on a view's table.
    pub fn of(view: &View) -> Self {
        let scores = current_deal(view).map_or(&[][..], |deal| &deal.scores);
        let mut clues = Self::new(PublicHand::after(&view.rules, scores, []));
        view.hand_log().iter().for_each(|entry| clues.follow(entry));
        clues
    }

    pub fn follow(&mut self, entry: &LogEntry) {
        self.infer(entry.player_id, entry.action);
        self.public.follow(entry);
    }

    #[inline]
    pub fn observe(&mut self, seat: Seat, action: Action, points: Points) {
        self.infer(seat, action);
        self.public.observe(seat, action, points);
    }

    /// Reads an action against the ends as they were before it.
    #[inline]
    fn infer(&mut self, seat: Seat, action: Action) {
        match action {
            Action::Play { tile, arm } => {
                self.note_interest(seat, tile, arm);
                self.laid[seat] = self.laid[seat] + tile.into();
                self.unplayed_by_suit = self.unplayed_by_suit - tile.into();
            }
            Action::Draw | Action::Pass => self.note_lack(seat),
            // A hand-over is open to any hand, so it tells nothing.
            Action::HandOver => {}
        }
        self.just_drew = action == Action::Draw;
    }

    fn note_lack(&mut self, seat: Seat) {
        let interest = &mut self.interest[seat];
        if self.just_drew {
            // The seat keeps the tile it drew, which may be of a suit that it lacked before.
            self.lacks[seat] = TileSet::EMPTY;
            for number in Tile::NUMBERS {
                if interest.get(number) == LACKS {
                    interest.set(number, COVERED);
                }
            }
        }
        self.lacks[seat] = self.lacks[seat] | self.public.ends().fits();
        for end in self.public.ends().iter() {
            interest.set(end.number, LACKS);
        }
    }

    #[inline]
    fn note_interest(&mut self, seat: Seat, tile: Tile, arm: Option<Arm>) {
        let interest = &mut self.interest[seat];
        let Some(covered) = arm.and_then(|arm| self.public.ends().number(arm)) else {
            interest.set(tile.high(), PRESSED);
            interest.set(tile.low(), PRESSED);
            self.opener.set(tile.high(), seat.index() + 1);
            self.opener.set(tile.low(), seat.index() + 1);
            return;
        };
        if tile.is_double() || self.just_drew {
            return;
        }
        let opened = tile.other_half(covered);
        self.opener.set(opened, seat.index() + 1);
        interest.set(
            opened,
            if interest.get(opened) < OPENED {
                OPENED
            } else {
                PRESSED
            },
        );
        let before = interest.get(covered);
        interest.set(covered, if before == UNKNOWN { COVERED } else { before });
    }

    /// The plays open to `hand`. Of two arms that are alike, only the first is listed.
    #[inline]
    pub fn plays(&self, hand: TileSet) -> Plays {
        let mut tiles = [TileSet::EMPTY; Arm::ALL.len()];
        if self.public.ends().is_empty() {
            tiles[0] = hand;
        }
        let mut listed = 0u32;
        for end in self.public.ends().iter() {
            let bit = 1 << self.kind(end);
            if listed & bit == 0 {
                tiles[end.arm.index()] = hand & TileSet::suit(end.number);
            }
            listed |= bit;
        }
        Plays {
            tiles,
            arm: 0,
            leading: self.public.ends().is_empty(),
        }
    }

    /// Whether the two actions are one move: the same tile, on arms that are alike.
    pub fn is_same_move(&self, one: Action, other: Action) -> bool {
        let effect = |action| {
            let Action::Play { tile, arm } = action else {
                return None;
            };
            let end = self.public.ends().iter().find(|end| Some(end.arm) == arm);
            Some((tile, end.map(|end| self.kind(end))))
        };
        effect(one) == effect(other)
    }

    /// A number below 32 that arms share when they are alike: a tile leaves the same numbers and
    /// the same count, whichever it is laid on.
    #[inline]
    fn kind(&self, end: End) -> u8 {
        let counted = self.public.rules().scores_ends();
        let only_the_lead =
            || self.public.unplayed().len() + 1 == self.public.rules().set().tiles().len();
        let may_open_spinner = || {
            self.public.ends().spinner().map(Tile::high) == Some(end.number)
                && self.public.ends().number(Arm::Up).is_none()
        };
        let variant = match end.counts {
            _ if !counted && !self.public.rules().spinner() || only_the_lead() => 0,
            _ if may_open_spinner() => end.arm.index() as u8,
            Some(counts) if counted => counts / end.number.max(1),
            _ => 0,
        };
        end.number * 3 + variant
    }
}

/// A tile and its arm. The lead has none.
pub type Play = (Tile, Option<Arm>);

pub const fn action((tile, arm): Play) -> Action {
    Action::Play { tile, arm }
}

/// The plays of [`Clues::plays`].
#[derive(Clone)]
pub struct Plays {
    tiles: [TileSet; Arm::ALL.len()],
    arm: usize,
    leading: bool,
}

impl Iterator for Plays {
    type Item = Play;

    #[inline]
    fn next(&mut self) -> Option<Play> {
        loop {
            let tiles = self.tiles.get_mut(self.arm)?;
            if let Some(tile) = tiles.iter().next() {
                tiles.remove(tile);
                return Some((tile, (!self.leading).then_some(Arm::ALL[self.arm])));
            }
            self.arm += 1;
        }
    }
}

/// How the hand on the table began.
pub fn current_deal(view: &View) -> Option<&DealView> {
    view.deals.iter().find(|deal| deal.hand == view.hand_number)
}

/// The seat on turn and its tiles: the only hand that a bot ever reads.
pub fn seat_on_turn(view: &View) -> Option<(Seat, TileSet)> {
    let seat = view.active_player_id?;
    let player = view.players.iter().find(|player| player.id == seat)?;
    Some((seat, player.hand?))
}

#[cfg(test)]
mod tests {
    use dominoes_engine::{Match, Rules, Secret, Style};

    use super::*;
    use crate::{Level, decide};

    /// The tile, and each tip that it leaves with what that counts.
    fn effect(clues: &Clues, action: Action) -> (Option<Tile>, Vec<(u8, u8)>) {
        let mut ends = *clues.public.ends();
        if let Action::Play { tile, arm } = action {
            ends.lay(tile, arm);
        }
        let counted = clues.public.rules().scores_ends();
        let tip = |end: End| (end.number, end.counts.filter(|_| counted).unwrap_or(0));
        let mut tips: Vec<_> = ends.iter().map(tip).collect();
        tips.sort_unstable();
        (action.tile(), tips)
    }

    #[test]
    fn plays_are_one_move_exactly_when_they_leave_the_same_ends() {
        for (ends, spinner) in [
            ("off", "off"),
            ("off", "on"),
            ("fives", "off"),
            ("fives", "on"),
        ] {
            let options = [("ends", ends), ("spinner", spinner)];
            let rules = Rules::new(Style::AllFives, 2, options).unwrap();
            for seed in 0..30 {
                let mut game = Match::new(rules, Secret::new([seed; 32]));
                while let Some(seat) = game.turn() {
                    let view = game.view(seat);
                    let clues = Clues::of(&view);
                    let listed = clues.plays(game.round().playable()).map(action);
                    for &one in view.legal_actions.iter().filter(|it| it.tile().is_some()) {
                        for &other in &view.legal_actions {
                            let same = effect(&clues, one) == effect(&clues, other);
                            assert_eq!(clues.is_same_move(one, other), same, "{one} {other}");
                        }
                        let same = listed.clone().filter(|&it| clues.is_same_move(one, it));
                        assert_eq!(same.count(), 1, "{one}");
                    }
                    let action = decide(&view, Level::Random, seed.into());
                    game.apply(seat, action.unwrap()).unwrap();
                }
            }
        }
    }
}
