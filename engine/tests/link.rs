//! Records as links: nothing lost, short, and damage noticed.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use dominoes_engine::{LinkError, Record, Secret, Setup, Style};
use sha2::{Digest, Sha256};

/// A match between four people online, each adding randomness, with arbitrary legal moves.
fn played(style: Style, seed: u8) -> Record {
    let seats = style.usual_seats();
    let setup = Setup::new(style.into(), Secret::new([seed; 32]))
        .names(
            ["Norte", "Ñandú <b>", "South", "西"]
                .into_iter()
                .take(seats),
        )
        .contributions((0..seats).map(|seat| format!("{seat}").repeat(32)));
    let mut game = setup.start().unwrap();
    while let Some(seat) = game.turn() {
        let legal = game.legal_actions(seat);
        let action = legal[game.version() as usize % legal.len()];
        game.apply(seat, action).unwrap();
    }
    game.record().unwrap()
}

/// An unfinished record as a person writes one, with a stated leader and a lead laid low half left.
fn written() -> Record {
    let json = r#"{"format":1,"style":"all-fives","seats":2,"options":{"tiles":"5"},"start":[5,95],
        "hands":[{"leader":1,"moves":["0-5","5-5R"],
        "deal":[["5-5","1-0","2-0","3-0","4-0"],["5-0","2-1","3-1","4-1","5-1"]]}]}"#;
    Record::from_json(json).unwrap()
}

fn body_of(link: &str) -> Vec<u8> {
    let bytes = URL_SAFE_NO_PAD.decode(link).unwrap();
    bytes[..bytes.len() - 4].to_vec()
}

fn with_check(body: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode([body, &Sha256::digest(body)[..4]].concat())
}

#[test]
fn every_style_comes_back_whole_from_a_short_link() {
    for &style in Style::ALL {
        for seed in 0..30 {
            let record = played(style, seed);
            let link = record.to_link();
            // Where scores go back to 0, a match can run to hundreds of hands.
            let most = 2_000.max(3 * record.moves().count());
            assert!(link.len() <= most, "{style} {seed}: {}", link.len());
            assert_eq!(Record::from_link(&link), Ok(record), "{style} {seed}");
        }
    }
}

#[test]
fn deals_that_the_secret_does_not_give_are_kept() {
    for &style in Style::ALL {
        let mut record = played(style, 1);
        record.secret = Some(Secret::new([99; 32]));
        assert_eq!(Record::from_link(&record.to_link()), Ok(record));
    }
    assert_eq!(Record::from_link(&written().to_link()), Ok(written()));
}

#[test]
fn links_of_every_format_still_open() {
    let frozen = concat!(
        include_str!("fixtures/links-1.jsonl"),
        include_str!("fixtures/links-2.jsonl"),
        include_str!("fixtures/links-3.jsonl")
    );
    assert_eq!(frozen.lines().count(), 4);
    for line in frozen.lines() {
        let (link, record): (String, Record) = serde_json::from_str(line).unwrap();
        assert_eq!(Record::from_link(&link), Ok(record));
    }
}

#[test]
fn any_changed_character_or_cut_is_noticed() {
    let link = played(Style::Dominican, 1).to_link();
    for place in 0..link.len() {
        let (head, tail) = link.split_at(place);
        let other = if tail.starts_with('A') { 'B' } else { 'A' };
        for damaged in [head.to_owned(), format!("{head}{other}{}", &tail[1..])] {
            assert_eq!(Record::from_link(&damaged), Err(LinkError::Damaged));
        }
    }
    assert_eq!(Record::from_link("¿qué?"), Err(LinkError::Damaged));
    assert_eq!(Record::from_link(&with_check(&[])), Err(LinkError::Damaged));
}

#[test]
fn a_link_wrapped_in_a_message_still_opens() {
    let link = written().to_link();
    let wrapped = format!(" {}\r\n{}).\n", &link[..70], &link[70..]);
    assert_eq!(Record::from_link(&wrapped), Ok(written()));
}

#[test]
fn whatever_follows_a_link_is_ignored() {
    let endings = [
        "&utm_source=x",
        "?fbclid=IwAR_-3",
        "#top",
        ">",
        "…»",
        "_",
        "-x",
        " see how it ends",
    ];
    // Names of three lengths end the link at each place in a group of base64.
    for name in ["A", "Ab", "Abe"] {
        let mut record = played(Style::Dominican, 1);
        record.names[0] = name.to_owned();
        let link = record.to_link();
        for ending in endings {
            let sent = format!("{}\u{200b}{}{ending}", &link[..70], &link[70..]);
            assert_eq!(Record::from_link(&sent).as_ref(), Ok(&record), "{ending}");
            let cut = format!("{}{ending}", &link[..link.len() - 3]);
            assert_eq!(Record::from_link(&cut), Err(LinkError::Damaged), "{ending}");
        }
    }
}

#[test]
fn the_names_of_teams_cost_a_link_only_their_own_length() {
    let mut record = played(Style::Dominican, 1);
    let plain = record.to_link();
    record.teams = vec!["Los Primos".to_owned(), String::new()];
    let named = record.to_link();
    assert_eq!([body_of(&plain)[0], body_of(&named)[0]], [3, 3]);
    assert_eq!(body_of(&named).len(), body_of(&plain).len() + 12);
    assert_eq!(Record::from_link(&format!("{named}_")), Ok(record));
}

#[test]
fn a_later_format_and_an_endless_text_are_named() {
    assert_eq!(Record::from_link(&with_check(&[4])), Err(LinkError::Newer));
    let endless = "A".repeat(65_537);
    assert_eq!(Record::from_link(&endless), Err(LinkError::TooLong));
}

#[test]
fn a_style_or_a_value_that_this_release_lacks_is_newer_and_not_damaged() {
    let body = body_of(&played(Style::Cuban, 1).to_link());
    for known in [&b"cuban"[..], b"asleep"] {
        let place = body
            .windows(known.len())
            .position(|window| window == known)
            .unwrap();
        let mut changed = body.clone();
        changed[place] = b'x';
        assert_eq!(
            Record::from_link(&with_check(&changed)),
            Err(LinkError::Newer)
        );
    }
}

#[test]
fn nonsense_under_a_true_check_never_panics() {
    for record in [written(), played(Style::AllFives, 1)] {
        let body = body_of(&record.to_link());
        let mut refused = 0;
        for place in 1..body.len() {
            for byte in [0, 1, 9, 0x7f, 0xff] {
                let mut changed = body.clone();
                changed[place] = byte;
                let read = Record::from_link(&with_check(&changed));
                refused += usize::from(!read.is_ok_and(|record| record.replay().is_ok()));
            }
        }
        assert!(refused > body.len());
    }
}
