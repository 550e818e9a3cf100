//! How ten players' names and figures fit a phone. All lengths are in pixels.

use std::ops::Range;

/// The column that holds a round's number and its engine.
const HEADING_WIDTH: f64 = 48.0;
const CELL_PADDING: f64 = 6.0;
/// A digit's width, as a part of its type size.
const DIGIT_WIDTH: f64 = 0.6;
const SMALLEST_FIGURE: f64 = 16.0;
const RUNNING_TOTAL_SIZE: f64 = 13.0;
const FORM_FIGURE_SIZE: f64 = 19.0;
const LETTER_WIDTH: f64 = 8.0;

/// What a ledger must hold. Each length is in characters.
#[derive(Clone, Copy, PartialEq)]
pub struct Contents {
    pub players: usize,
    pub longest_number: usize,
    pub longest_total: usize,
    /// The longest word of any name, since names wrap between words.
    pub longest_word: usize,
}

#[derive(Debug, PartialEq)]
pub struct LedgerLayout {
    /// The players of each table. The tables lie one under another.
    pub tables: Vec<Range<usize>>,
    /// The largest type size at which every round's number fits its column.
    pub figure_size: f64,
    /// Whether the names run up the page, because the columns are too narrow for them.
    pub has_upright_names: bool,
}

impl Contents {
    pub fn layout(self, width: f64) -> LedgerLayout {
        let number_width = DIGIT_WIDTH * self.longest_number.max(2) as f64;
        let total_width = DIGIT_WIDTH * self.longest_total as f64;
        let narrowest = (number_width * SMALLEST_FIGURE).max(total_width * RUNNING_TOTAL_SIZE);
        let room = width - HEADING_WIDTH;
        let most = (room / (narrowest + CELL_PADDING)) as usize;
        let tables = self.players.div_ceil(most.max(1));
        let first_of = |table: usize| (table * self.players).div_ceil(tables);
        let inside = room / first_of(1) as f64 - CELL_PADDING;
        LedgerLayout {
            tables: Vec::from_iter((0..tables).map(|table| first_of(table)..first_of(table + 1))),
            figure_size: (inside / number_width).floor(),
            has_upright_names: LETTER_WIDTH * self.longest_word as f64 > inside,
        }
    }

    /// The least width of a player's place in the form, beside a number of so many `digits`.
    pub fn form_cell_width(self, digits: u8) -> f64 {
        // One very long word is better broken than given a whole row for every player.
        let name = LETTER_WIDTH * self.longest_word.min(11) as f64;
        name + DIGIT_WIDTH * FORM_FIGURE_SIZE * f64::from(digits) + 3.0 * CELL_PADDING
    }

    /// Whether the totals go in a list, because they would not fit side by side on a small phone.
    pub fn lists_totals(self) -> bool {
        let longest_word = if self.players == 3 { 7 } else { 11 };
        self.players > 4 || self.longest_total > 4 || self.longest_word > longest_word
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SMALL_PHONE: f64 = 264.0;
    const LAPTOP: f64 = 880.0;

    fn contents(players: usize, longest_number: usize, longest_word: usize) -> Contents {
        Contents {
            players,
            longest_number,
            longest_total: longest_number + 1,
            longest_word,
        }
    }

    #[test]
    fn no_figure_is_ever_too_small_to_read() {
        for (players, digits) in (2..=10).flat_map(|players| (1..=6).map(move |n| (players, n))) {
            for width in [SMALL_PHONE, 334.0, 588.0, LAPTOP] {
                let layout = contents(players, digits, 5).layout(width);
                assert!(layout.figure_size >= SMALLEST_FIGURE, "{layout:?}");
            }
        }
    }

    #[test]
    fn the_players_are_split_evenly_and_only_where_they_must_be() {
        let shape = |players, width| {
            let layout = contents(players, 3, 8).layout(width);
            let columns = Vec::from_iter(layout.tables.iter().map(Range::len));
            (columns, layout.has_upright_names)
        };
        assert_eq!(shape(2, SMALL_PHONE), (vec![2], false));
        assert_eq!(shape(5, SMALL_PHONE), (vec![5], true));
        assert_eq!(shape(7, SMALL_PHONE), (vec![4, 3], true));
        assert_eq!(shape(10, SMALL_PHONE), (vec![5, 5], true));
        assert_eq!(shape(10, LAPTOP), (vec![10], false));
        assert_eq!(shape(10, 180.0).0, [3, 2, 3, 2]);
        assert_eq!(shape(2, 0.0).0, [1, 1]);
    }
}
