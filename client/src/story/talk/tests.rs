use dominoes_engine::{Rules, SeatSet, Style};

use super::*;
use crate::language::MESSAGES;
use crate::testing::views;
use crate::{Character, SeatInfo, cues};

const TOPICS: [Topic; 16] = [
    LEAD, DOUBLE, SCORE, PASS, DRAW, DOMINO, BLOCK, CAPICUA, CHUCHAZO, WIN, OLD, YOUNG, PLAY,
    TEASE, LAST, WATCH,
];

/// A person in the first seat, and characters in the rest.
fn cast() -> Vec<SeatInfo> {
    let characters = [None]
        .into_iter()
        .chain(Character::ALL.iter().copied().map(Some));
    characters
        .map(|character| SeatInfo {
            character,
            ..SeatInfo::default()
        })
        .collect()
}

/// The views in which a hand has just ended.
fn hand_ends(rules: Rules, seed: u64, viewer: impl Into<SeatSet>) -> impl Iterator<Item = View> {
    let ended = |view: &View| {
        view.results
            .last()
            .is_some_and(|end| end.seq == view.version)
    };
    views(rules, seed, viewer).into_iter().filter(ended)
}

#[test]
fn each_topic_has_just_the_lines_that_it_counts_on() {
    for &language in Language::ALL {
        for Topic { id, lines, .. } in TOPICS {
            let exists = |line: &usize| MESSAGES.has(language, &format!("talk-{id}-{line}"));
            assert_eq!((1..).take_while(exists).count(), lines, "{id}");
        }
    }
}

#[test]
fn every_play_gets_a_line_and_no_line_is_repeated_in_a_hand() {
    let longest = Rules::new(Style::Cuban, 4, [("spinner", "on"), ("stock", "draw")]).unwrap();
    let tables = Style::ALL
        .iter()
        .map(|&style| Rules::from(style))
        .chain([longest]);
    for (seed, rules) in (0..).zip(tables) {
        let tables = [(Language::English, cast()), (Language::Spanish, Vec::new())];
        for (view, (language, seats)) in
            hand_ends(rules, seed, Seat::ALL[0]).zip(tables.iter().cycle())
        {
            let mut said = Vec::new();
            for (cue, entry) in cues(&view, *language, seats).into_iter().zip(&view.log) {
                assert!(!cue.announcement.contains('⟦'), "{cue:?}");
                assert!(
                    cue.talk.is_some() || entry.action.tile().is_none(),
                    "{cue:?}"
                );
                if let Some(Remark { text, .. }) = cue.talk {
                    assert!(!text.contains('⟦'), "{text}");
                    assert!(!said.contains(&(entry.hand, text.clone())), "{text}");
                    said.push((entry.hand, text));
                }
            }
        }
    }
}

#[test]
fn talk_sound_and_pace_are_the_same_for_a_spectator_as_for_one_who_sees_every_hand() {
    let heard = |viewer: SeatSet| {
        let views = hand_ends(Style::AllFives.into(), 3, viewer);
        let cues = views.flat_map(|view| cues(&view, Language::English, &cast()));
        cues.map(|cue| (cue.talk, cue.sounds, cue.pause_ms))
            .collect::<Vec<_>>()
    };
    let public = heard(SeatSet::NONE);
    assert!(public.len() > 100);
    assert_eq!(public, heard(Seat::ALL.into_iter().collect()));
}

#[test]
fn a_player_called_you_is_not_addressed_so() {
    let line = |name| say(Language::English, "talk-last-4", name, 0);
    assert_eq!(line("You"), "My friend is at the door.");
    assert_eq!(line("ana"), "ana is at the door.");
}
