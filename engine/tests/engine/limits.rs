//! The limits of the line games. These must hold however many tiles and seats other games have.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use dominoes_engine::*;

use crate::table::*;

#[test]
fn the_sets_stop_at_double_nine() {
    let sizes = [Set::DoubleSix27, Set::DoubleSix, Set::DoubleNine].map(|set| set.tiles().len());
    assert_eq!(sizes, [27, 28, 55]);
    assert_eq!(LINE_NUMBERS, 0..10);
    assert_eq!(TileSet::from_bits(u64::MAX), Set::DoubleNine.tiles());
    assert_eq!(TileSet::DOUBLES.len(), 10);
    assert_eq!(TileSet::suit(10), TileSet::EMPTY);
    assert!("10-1L".parse::<Action>().is_err());
    assert!(from_json::<TileSet>(r#"["10-1"]"#).is_err());
}

#[test]
fn a_tiles_index_does_not_depend_on_the_largest_set() {
    let halves = LINE_NUMBERS.flat_map(|high| (0..=high).map(move |low| (high, low)));
    for (index, (high, low)) in halves.enumerate() {
        let tile = Tile::new(low, high).unwrap();
        assert_eq!((tile.index(), tile.high(), tile.low()), (index, high, low));
        assert_eq!(tile.to_string(), format!("{high}-{low}"));
    }
}

#[test]
fn r23_a_table_has_two_to_four_seats_and_pairs_need_four() {
    assert_eq!((MIN_LINE_SEATS, MAX_LINE_SEATS, SEATS_FOR_PAIRS), (2, 4, 4));
    assert_eq!(Seat::ALL.map(Seat::id), ["p1", "p2", "p3", "p4"]);
    assert_eq!(BySeat::<u8>::default().as_slice().len(), 4);
    assert_eq!(Side::new(4), None);
    let seated = |style| -> Vec<usize> {
        let fits = |&seats: &usize| Rules::new(style, seats, [("tiles", "3")]).is_ok();
        (0..=9).filter(fits).collect()
    };
    assert_eq!(seated(Style::Block), [2, 3, 4]);
    assert_eq!(seated(Style::Cuban), [4]);
}

#[test]
fn the_codes_of_moves_in_a_link_are_fixed() {
    let rules = Rules::from(Style::Cuban);
    let moves = ["draw", "pass", "0-0", "9-9D", "hand-over"].map(|text| text.parse().unwrap());
    let deal = *Match::new(rules, secret(1)).round().deal();
    let mut record = Record::new(rules);
    record.hands.push(RecordedHand::new(deal, moves.to_vec()));
    let bytes = URL_SAFE_NO_PAD.decode(record.to_link()).unwrap();
    // Five moves, coded 0, 1, 2, 276 and 277 in postcard's varints, and then no teams.
    let expected = [5, 0, 1, 2, 0x94, 2, 0x95, 2, 0];
    assert!(bytes[..bytes.len() - 4].ends_with(&expected), "{bytes:?}");
}
