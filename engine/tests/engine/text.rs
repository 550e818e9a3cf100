//! Tiles, seats and moves as text.

use dominoes_engine::*;

use crate::table::*;

#[test]
fn every_tile_and_move_reads_back() {
    for tile in Set::DoubleNine.tiles() {
        assert_eq!(format!("{}|{}", tile.low(), tile.high()).parse(), Ok(tile));
        for arm in Arm::ALL.map(Some).into_iter().chain([None]) {
            let action = Action::Play { tile, arm };
            assert_eq!(
                (action.to_string().to_lowercase().parse(), action.tile()),
                (Ok(action), Some(tile))
            );
        }
    }
    assert_eq!(" DRAW ".parse(), Ok(Action::Draw));
    assert_eq!("Pass".parse::<Action>().map(Action::tile), Ok(None));
}

#[test]
fn other_text_is_refused_and_quoted_short() {
    for text in [
        "", "6", "6-", "63", "6-33", "13-1", "6-3LL", "6-3é", "knock", "٦-٣",
    ] {
        assert!(
            text.parse::<Action>().is_err() && text.parse::<Tile>().is_err(),
            "{text}"
        );
    }
    let error = "\u{1b}"
        .repeat(500)
        .parse::<Tile>()
        .unwrap_err()
        .to_string();
    assert!(error.len() < 250 && !error.contains('\u{1b}'), "{error}");
    assert_eq!(
        (Tile::new(13, 0), TileSet::suit(10)),
        (None, TileSet::EMPTY)
    );
}

#[test]
fn seats_are_p1_to_p8() {
    assert_eq!(
        (P3.to_string(), "p3".parse(), Seat::new(2)),
        ("p3".into(), Ok(P3), Some(P3))
    );
    assert!(
        ["p0", "p9", "3", ""]
            .iter()
            .all(|text| text.parse::<Seat>().is_err())
    );
}

#[test]
fn a_set_is_its_bits() {
    let mut set = tiles("1-0");
    set.insert(Tile::DOUBLE_BLANK);
    assert_eq!((set.bits(), set.iter().len()), (0b11, 2));
    assert_eq!(TileSet::from_bits(u64::MAX).len(), 55);
}

#[test]
fn a_seat_can_be_renamed_within_the_limit() {
    let mut game = played(plain(2, ""), CAPICUA, "");
    assert_eq!(game.rename(P2, "South"), Ok(()));
    assert_eq!(game.rename(P3, "West"), Err(SetupError::NoSuchSeat(P3)));
    assert_eq!(
        game.rename(P1, &"x".repeat(MAX_NAME_CHARS + 1)),
        Err(SetupError::NameTooLong)
    );
    assert_eq!(game.names(), ["Player 1", "South"]);
}
