use dominoes_engine::{Rules, SeatSet, Style, View};

use super::*;
use crate::line::testing::views;
use crate::{Character, Language, SeatInfo, cues};

/// A person in the first seat, and characters in the rest.
fn seat_infos() -> Vec<SeatInfo> {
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
fn every_play_gets_a_line_and_no_line_is_repeated_in_a_hand() {
    let longest = Rules::new(Style::Cuban, 4, [("spinner", "on"), ("stock", "draw")]).unwrap();
    let tables = Style::ALL
        .iter()
        .map(|&style| Rules::from(style))
        .chain([longest]);
    for (seed, rules) in (0..).zip(tables) {
        let tables = [
            (Language::English, seat_infos()),
            (Language::Spanish, seat_infos()[1..].to_vec()),
        ];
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
        let cues = views.flat_map(|view| cues(&view, Language::English, &seat_infos()));
        cues.map(|cue| (cue.talk, cue.sounds, cue.pause_ms))
            .collect::<Vec<_>>()
    };
    let public = heard(SeatSet::NONE);
    assert!(public.len() > 100);
    assert_eq!(public, heard(Seat::ALL.into_iter().collect()));
}

/// Every remark of some matches at a table with a person and three characters.
fn all_talk(style: Style, language: Language) -> Vec<(Remark, View)> {
    let views = (0..6).flat_map(|seed| hand_ends(style.into(), seed, Seat::ALL[0]));
    let talk = views.flat_map(|view| {
        let cues = cues(&view, language, &seat_infos()).into_iter();
        Vec::from_iter(cues.filter_map(|cue| Some((cue.talk?, view.clone()))))
    });
    talk.collect()
}

#[test]
fn notable_talk_is_true_and_rare_and_no_word_is_put_in_a_persons_mouth() {
    let talk = all_talk(Style::Dominican, Language::English);
    let notable = talk.iter().filter(|(remark, _)| remark.notable).count();
    assert!(notable * 2 < talk.len(), "{notable} of {}", talk.len());
    assert!(talk.iter().all(|(remark, _)| remark.seat != Seat::ALL[0]));
    let killed = talk
        .iter()
        .filter(|(remark, _)| remark.text.contains("last of the sixes"));
    let has_killed = |(remark, view): &(Remark, View)| {
        let hand = view
            .log
            .iter()
            .find(|entry| entry.seq == remark.seq)
            .unwrap()
            .hand;
        let so_far = view
            .log
            .iter()
            .filter(|entry| entry.hand == hand && entry.seq <= remark.seq);
        assert_eq!(
            so_far
                .filter(|entry| entry.action.tile().is_some_and(|tile| tile.has(6)))
                .count(),
            7
        );
    };
    assert!(killed.map(has_killed).count() > 0);
    assert!(
        talk.iter()
            .any(|(remark, _)| remark.text.contains("way round the table"))
    );
}

#[test]
fn each_region_keeps_its_own_slang() {
    let says = |style, word| {
        all_talk(style, Language::Spanish)
            .iter()
            .any(|(remark, _)| remark.text.contains(word))
    };
    assert!(says(Style::Cuban, "Botagorda") && !says(Style::Dominican, "Botagorda"));
}

#[test]
fn a_table_without_characters_has_no_talk() {
    let view = hand_ends(Style::AllFives.into(), 1, Seat::ALL[0])
        .next()
        .unwrap();
    assert!(
        cues(&view, Language::English, &[])
            .iter()
            .all(|cue| cue.talk.is_none())
    );
}
