//! The numbers that end a hand, as they are being entered. Usually they are the pips that are left.

use dominoes_engine::{Seat, Tile};

use super::paper::MAX_PLAYERS;

/// No hand is left with a thousand pips.
const PIP_DIGITS: u32 = 3;
/// The most digits of a number on a plain pad.
pub const PLAIN_DIGITS: u32 = 5;

/// Tiles that are counted together.
#[derive(Clone, Copy, PartialEq)]
pub enum Pile {
    /// The tiles of the player at this index.
    Player(usize),
    /// All the tiles that the winner collects.
    Total,
}

impl Pile {
    pub fn of(seat: Seat) -> Self {
        Self::Player(seat.index())
    }

    fn index(self) -> usize {
        match self {
            Self::Player(index) => index,
            Self::Total => MAX_PLAYERS,
        }
    }
}

/// A key of the keypad, or of a keyboard.
#[derive(Clone, Copy, PartialEq)]
pub enum Press {
    Select(Pile),
    Digit(u32),
    Backspace,
    Clear,
    /// Changes the number's sign, where a number may be negative.
    Minus,
    /// Adds a tile that is worth so much to the pile, or takes it away again.
    Tile(Tile, u32),
}

/// Each pile's number so far. A method's `piles` are those that the form asks for.
#[derive(Clone, Default, PartialEq)]
pub struct PipCounts {
    counts: [Option<u32>; MAX_PLAYERS + 1],
    is_negative: [bool; MAX_PLAYERS + 1],
    tapped: Vec<(Pile, Tile, u32)>,
    selected: Option<Pile>,
    /// The first digit for a pile replaces its number, as on a calculator.
    is_typing: bool,
    /// Whether Minus has come before that first digit.
    begins_with_minus: bool,
    is_plain: bool,
}

impl PipCounts {
    /// Counts that take longer numbers than pips need, and negative ones.
    pub fn plain() -> Self {
        Self {
            is_plain: true,
            ..Self::default()
        }
    }

    /// The pile's number, without its sign.
    pub fn get(&self, pile: Pile) -> Option<u32> {
        self.counts[pile.index()]
    }

    pub fn is_negative(&self, pile: Pile) -> bool {
        self.is_negative[pile.index()]
    }

    /// The pile that `tile` has been tapped for.
    pub fn holder(&self, tile: Tile) -> Option<Pile> {
        let tapped = self.tapped.iter().find(|&&(_, other, _)| other == tile);
        tapped.map(|&(pile, ..)| pile)
    }

    pub fn set(&mut self, pile: Pile, count: Option<u32>) {
        self.counts[pile.index()] = count;
        self.tapped.retain(|&(holder, ..)| holder != pile);
    }

    pub fn signed(&self, pile: Pile) -> Option<i32> {
        let sign = if self.is_negative(pile) { -1 } else { 1 };
        self.get(pile).map(|count| sign * count as i32)
    }

    pub fn set_signed(&mut self, pile: Pile, number: i32) {
        self.set(pile, Some(number.unsigned_abs()));
        self.is_negative[pile.index()] = number < 0;
    }

    /// The pile that the keys write to.
    pub fn current(&self, piles: &[Pile]) -> Option<Pile> {
        let selected = self.selected.filter(|pile| piles.contains(pile));
        selected.or(piles.first().copied())
    }

    /// The pile after the current one. From the last, it is the first that has no count: a digit
    /// would replace any other's.
    pub fn next(&self, piles: &[Pile]) -> Option<Pile> {
        let index = piles
            .iter()
            .position(|&pile| Some(pile) == self.current(piles))?;
        let mut skipped = piles[..index]
            .iter()
            .filter(|&&pile| self.get(pile).is_none());
        piles.get(index + 1).or(skipped.next()).copied()
    }

    pub fn select(&mut self, pile: Pile) {
        self.selected = Some(pile);
        self.is_typing = false;
        self.begins_with_minus = false;
    }

    /// Selects another pile that has no count, and returns whether there is one.
    pub fn select_uncounted(&mut self, piles: &[Pile]) -> bool {
        let current = self.current(piles);
        let is_wanted = |&pile: &Pile| Some(pile) != current && self.get(pile).is_none();
        let next = piles.iter().copied().find(is_wanted);
        if let Some(pile) = next {
            self.select(pile);
        }
        next.is_some()
    }

    pub fn press(&mut self, piles: &[Pile], press: Press) {
        let Some(pile) = self.current(piles) else {
            return;
        };
        if self.selected != Some(pile) {
            self.select(pile);
        }
        match press {
            Press::Select(other) => self.select(other),
            Press::Digit(digit) => self.type_digit(pile, digit),
            Press::Backspace if self.get(pile).is_some_and(|count| count > 9) => {
                self.set(pile, self.get(pile).map(|count| count / 10));
                self.is_typing = true;
            }
            Press::Backspace | Press::Clear => {
                self.set(pile, None);
                self.is_negative[pile.index()] = false;
                self.select(pile);
            }
            Press::Minus => {
                self.is_negative[pile.index()] ^= self.is_plain;
                self.begins_with_minus ^= self.is_plain;
            }
            Press::Tile(tile, worth) => self.toggle(pile, tile, worth),
        }
    }

    fn type_digit(&mut self, pile: Pile, digit: u32) {
        if !self.is_typing && self.get(pile).is_some() {
            self.set(pile, None);
            self.is_negative[pile.index()] = self.begins_with_minus;
        }
        let digits = match self.is_plain {
            true => PLAIN_DIGITS,
            false => PIP_DIGITS,
        };
        let typed = self.get(pile).unwrap_or(0);
        if typed < 10_u32.pow(digits - 1) {
            self.set(pile, Some(10 * typed + digit));
        }
        self.is_typing = true;
    }

    fn toggle(&mut self, pile: Pile, tile: Tile, worth: u32) {
        let was_own = self.holder(tile) == Some(pile);
        self.tapped.retain(|&(_, other, _)| other != tile);
        self.tapped
            .extend((!was_own).then_some((pile, tile, worth)));
        let own = self.tapped.iter().filter(|&&(holder, ..)| holder == pile);
        self.counts[pile.index()] = own.map(|&(.., worth)| worth).reduce(|sum, one| sum + one);
        self.is_typing = false;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PILES: [Pile; 2] = [Pile::Player(0), Pile::Player(9)];

    /// `<` is Backspace, and `!` selects the first pile again.
    fn typed(mut counts: PipCounts, keys: &str) -> Option<i32> {
        for key in keys.chars() {
            let press = match key {
                '-' => Press::Minus,
                '<' => Press::Backspace,
                '!' => Press::Select(PILES[0]),
                digit => Press::Digit(digit.to_digit(10).unwrap()),
            };
            counts.press(&PILES, press);
        }
        counts.signed(PILES[0])
    }

    #[test]
    fn a_plain_number_takes_its_sign_before_or_after_its_digits() {
        let cases = [
            ("-12", -12),
            ("12-", -12),
            ("1-2-", 12),
            ("-!5", -5),
            ("-12!5", 5),
            ("-12!-5", -5),
            ("12!-", -12),
            ("-12!<3", -13),
            ("-1<2", 2),
            ("1234567", 12345),
        ];
        for (keys, number) in cases {
            assert_eq!(typed(PipCounts::plain(), keys), Some(number), "{keys}");
        }
    }

    #[test]
    fn next_goes_round_only_to_a_pile_that_was_skipped() {
        let mut counts = PipCounts::default();
        assert!(counts.next(&PILES) == Some(PILES[1]));
        counts.select(PILES[1]);
        assert!(counts.next(&PILES) == Some(PILES[0]));
        counts.set(PILES[0], Some(3));
        assert!(counts.next(&PILES).is_none());
    }

    #[test]
    fn pips_have_three_digits_and_no_sign() {
        assert_eq!(typed(PipCounts::default(), "-1234"), Some(123));
        assert_eq!(typed(PipCounts::default(), "1<"), None);
    }

    #[test]
    fn tapped_tiles_add_up_to_their_worth_until_a_digit_replaces_them() {
        let mut counts = PipCounts::default();
        let six = Tile::new(4, 2).unwrap();
        let mut after = |press| {
            counts.press(&PILES, press);
            (counts.get(PILES[0]), counts.holder(six).is_some())
        };
        assert_eq!(after(Press::Tile(six, 6)), (Some(6), true));
        assert_eq!(after(Press::Tile(Tile::DOUBLE_BLANK, 50)), (Some(56), true));
        assert_eq!(after(Press::Tile(Tile::DOUBLE_BLANK, 50)), (Some(6), true));
        assert_eq!(after(Press::Digit(3)), (Some(3), false));
    }
}
