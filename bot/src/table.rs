//! What everybody at the table has seen of one hand.

use dominoes_engine::{
    Action, Arm, DealView, End, Ends, EndsRule, LogEntry, Rules, Seat, Tile, TileSet, View,
};

use crate::suits::PerSuit;

// What a seat has shown about a suit, from least to most.
/// It passed or drew on the number.
pub(crate) const LACKS: usize = 0;
/// It has only covered the number.
const COVERED: usize = 1;
const UNKNOWN: usize = 2;
/// It has opened the number once.
const OPENED: usize = 3;
/// It led the number, or has opened it again.
pub(crate) const PRESSED: usize = 4;

/// The public facts of a hand, in the form that prices a move quickly.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Table {
    pub(crate) rules: Rules,
    pub(crate) ends: Ends,
    /// The tiles that are not on the table.
    pub(crate) unplayed: TileSet,
    pub(crate) unplayed_by_suit: PerSuit,
    /// The tiles that each seat has shown it does not hold.
    pub(crate) lacks: [TileSet; 4],
    /// What each seat has shown about each suit.
    pub(crate) interest: [PerSuit; 4],
    /// How many tiles each seat holds.
    pub(crate) sizes: [u8; 4],
    pub(crate) scores: [u32; 4],
    just_drew: bool,
}

impl Table {
    /// The table before the lead.
    pub(crate) fn new(rules: &Rules, scores: &[u32]) -> Self {
        Self {
            rules: *rules,
            ends: Ends::new(rules, false),
            unplayed: rules.set().tiles(),
            unplayed_by_suit: PerSuit::count(rules.set().tiles()),
            lacks: [TileSet::EMPTY; 4],
            interest: [PerSuit::all(UNKNOWN as u8); 4],
            sizes: [rules.tiles(); 4],
            scores: std::array::from_fn(|side| scores.get(side).copied().unwrap_or(0)),
            just_drew: false,
        }
    }

    /// The table as a view shows it.
    pub(crate) fn of(view: &View) -> Self {
        let scores = current_deal(view).map_or(&[][..], |deal| &deal.scores);
        let mut table = Self::new(&view.rules, scores);
        view.hand_log().iter().for_each(|entry| table.read(entry));
        table
    }

    pub(crate) fn read(&mut self, entry: &LogEntry) {
        if entry.low_left {
            self.ends = Ends::new(&self.rules, true);
        }
        self.observe(entry.player_id, entry.action);
        for score in &entry.scored {
            self.credit(score.side, score.points);
        }
    }

    #[inline]
    pub(crate) fn credit(&mut self, side: usize, points: u32) {
        if let Some(score) = self.scores.get_mut(side) {
            *score = score.saturating_add(points);
        }
    }

    #[inline]
    pub(crate) fn observe(&mut self, seat: Seat, action: Action) {
        let seat = seat.index();
        if let Action::Play { tile, arm } = action {
            self.note_interest(seat, tile, arm);
            self.ends.lay(tile, arm);
            self.unplayed.remove(tile);
            self.unplayed_by_suit = self.unplayed_by_suit - tile.into();
            self.sizes[seat] = self.sizes[seat].saturating_sub(1);
        } else {
            self.note_lack(seat);
        }
        self.just_drew = action == Action::Draw;
        self.sizes[seat] = self.sizes[seat].saturating_add(self.just_drew.into());
    }

    fn note_lack(&mut self, seat: usize) {
        let interest = &mut self.interest[seat];
        if self.just_drew {
            // The seat keeps the tile it drew, which may be of a suit that it lacked before.
            self.lacks[seat] = TileSet::EMPTY;
            for number in 0..10 {
                if interest.get(number) == LACKS {
                    interest.set(number, COVERED);
                }
            }
        }
        self.lacks[seat] = self.lacks[seat] | self.ends.fits();
        for end in self.ends.iter() {
            interest.set(end.number, LACKS);
        }
    }

    #[inline]
    fn note_interest(&mut self, seat: usize, tile: Tile, arm: Option<Arm>) {
        let interest = &mut self.interest[seat];
        let Some(covered) = arm.and_then(|arm| self.ends.number(arm)) else {
            interest.set(tile.high(), PRESSED);
            interest.set(tile.low(), PRESSED);
            return;
        };
        if tile.is_double() || self.just_drew {
            return;
        }
        let opened = tile.other_half(covered);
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
    pub(crate) fn plays(&self, hand: TileSet) -> Plays {
        let mut tiles = [TileSet::EMPTY; 4];
        if self.ends.is_empty() {
            tiles[0] = hand;
        }
        let mut listed = 0u32;
        for end in self.ends.iter() {
            let bit = 1 << self.kind(end);
            if listed & bit == 0 {
                tiles[end.arm.index()] = hand & TileSet::suit(end.number);
            }
            listed |= bit;
        }
        Plays {
            tiles,
            arm: 0,
            leading: self.ends.is_empty(),
        }
    }

    /// Whether the two actions are one move: the same tile, on arms that are alike.
    pub(crate) fn is_same_move(&self, one: Action, other: Action) -> bool {
        let effect = |action| match action {
            Action::Play { tile, arm } => {
                let end = self.ends.iter().find(|end| Some(end.arm) == arm);
                Some((tile, end.map(|end| self.kind(end))))
            }
            _ => None,
        };
        effect(one) == effect(other)
    }

    /// A number below 32 that arms share when they are alike: a tile leaves the same numbers and
    /// the same count, whichever it is laid on.
    #[inline]
    fn kind(&self, end: End) -> u8 {
        let counted = self.rules.ends() == EndsRule::Fives;
        let only_the_lead = || self.unplayed.len() + 1 == self.rules.set().tiles().len();
        let may_open_spinner = || {
            self.ends.spinner().map(Tile::high) == Some(end.number)
                && self.ends.number(Arm::Up).is_none()
        };
        let variant = match end.counts {
            _ if !counted && !self.rules.spinner() || only_the_lead() => 0,
            _ if may_open_spinner() => end.arm.index() as u8,
            Some(counts) if counted => counts / end.number.max(1),
            _ => 0,
        };
        end.number * 3 + variant
    }
}

/// A tile and its arm. The lead has none.
pub(crate) type Play = (Tile, Option<Arm>);

pub(crate) const fn action((tile, arm): Play) -> Action {
    Action::Play { tile, arm }
}

/// The plays of [`Table::plays`].
#[derive(Clone)]
pub(crate) struct Plays {
    tiles: [TileSet; 4],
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
pub(crate) fn current_deal(view: &View) -> Option<&DealView> {
    view.deals.iter().find(|deal| deal.hand == view.hand_number)
}

/// The seat on turn and its tiles: the only hand that a bot ever reads.
pub(crate) fn seat_on_turn(view: &View) -> Option<(Seat, TileSet)> {
    let seat = view.active_player_id?;
    let player = view.players.iter().find(|player| player.id == seat)?;
    Some((seat, player.hand?))
}

#[cfg(test)]
mod tests {
    use dominoes_engine::{Match, Secret, Style};

    use super::*;
    use crate::{Level, decide};

    /// The tile, and each tip that it leaves with what that counts.
    fn effect(table: &Table, action: Action) -> (Option<Tile>, Vec<(u8, u8)>) {
        let mut ends = table.ends;
        if let Action::Play { tile, arm } = action {
            ends.lay(tile, arm);
        }
        let counted = table.rules.ends() == EndsRule::Fives;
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
                    let table = Table::of(&view);
                    let listed = table.plays(game.round().playable()).map(action);
                    for &one in view.legal_actions.iter().filter(|it| it.tile().is_some()) {
                        for &other in &view.legal_actions {
                            let same = effect(&table, one) == effect(&table, other);
                            assert_eq!(table.is_same_move(one, other), same, "{one} {other}");
                        }
                        let same = listed.clone().filter(|&it| table.is_same_move(one, it));
                        assert_eq!(same.count(), 1, "{one}");
                    }
                    let action = decide(&view, Level::Random, seed.into());
                    game.apply(seat, action.unwrap()).unwrap();
                }
            }
        }
    }
}
