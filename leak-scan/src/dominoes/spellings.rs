//! The ways in which people and programs write a tile.

use dominoes_engine::{Tile, trains::Set};
use game_leak_scan::Piece;

const ENGLISH: &str = "zero one two three four five six seven eight nine ten eleven twelve";
const SPANISH: &str = "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce";
const FRENCH: &str = "zéro un deux trois quatre cinq six sept huit neuf dix onze douze";
/// Each language's numbers, its word for a blank and its word for a double.
const LANGUAGES: [(&str, &str, &str); 3] = [
    (ENGLISH, "blank", "double"),
    (SPANISH, "blanco", "doble"),
    (FRENCH, "blanc", "double"),
];
const BETWEEN_DIGITS: [&str; 9] = ["-", "|", ":", "/", "_", "x", "–", "·", " | "];
/// Unicode's horizontal and vertical 0-0. Each is followed by the other tiles, up to 6-6.
const GLYPHS: [u32; 2] = [0x1F031, 0x1F063];

/// Every tile of the largest set, at its index. None is spelled as one of `ids`.
pub(super) fn pieces(ids: &[&str]) -> Vec<Piece> {
    let tiles = Set::DoubleTwelve.tiles().iter();
    tiles.map(|tile| piece(tile, ids)).collect()
}

fn piece(tile: Tile, ids: &[&str]) -> Piece {
    let mut piece = Piece::new(tile.to_string());
    for (a, b) in [(tile.high(), tile.low()), (tile.low(), tile.high())] {
        piece.numbers.push(vec![a.into(), b.into()]);
        piece.spellings.extend(in_digits(a, b));
        piece.spellings.extend(in_words(a, b));
        piece.spellings.extend(in_glyphs(a, b));
    }
    piece.spellings.retain(|word| !ids.contains(&&**word));
    piece.spellings.sort();
    piece.spellings.dedup();
    piece
}

fn in_digits(a: u8, b: u8) -> impl Iterator<Item = String> {
    let joined = BETWEEN_DIGITS.map(|between| format!("{a}{between}{b}"));
    // A bare `6,3` is any pair of coordinates, so a comma counts only inside brackets or quotes.
    let enclosed = [
        format!("[{a},{b}]"),
        format!("\"{a},{b}\""),
        format!("({a},{b})"),
        format!("({a}, {b})"),
    ];
    joined.into_iter().chain(enclosed)
}

fn in_words(a: u8, b: u8) -> Vec<String> {
    let mut spellings = Vec::new();
    for (numbers, blank, double) in LANGUAGES {
        let names = |half: u8| {
            let number = numbers.split(' ').nth(half.into());
            number.into_iter().chain((half == 0).then_some(blank))
        };
        for (first, between) in names(a).flat_map(|first| [(first, " "), (first, "-")]) {
            spellings.extend(names(b).map(|second| format!("{first}{between}{second}")));
            spellings.extend((a == b).then(|| format!("{double}{between}{first}")));
        }
    }
    spellings
}

fn in_glyphs(a: u8, b: u8) -> impl Iterator<Item = String> {
    let offset = u32::from(7 * a + b);
    let runs = GLYPHS.into_iter().filter(move |_| a.max(b) <= 6);
    runs.filter_map(move |first| char::from_u32(first + offset))
        .map(String::from)
}
