//! Every message is there in every language, and the rules in words follow the settings.

use std::collections::HashSet;

use dominoes_client::{
    Language, Playback, rules_in_words, setting_label, style_blurb, style_name, value_label,
};
use dominoes_engine::{Match, Reason, Rules, Setting, Style};

use crate::screen::{ME, Screen, deal, find_position, hand_just_ended, play_until};

fn words(rules: &Rules, language: Language) -> String {
    let sections = rules_in_words(rules, language).into_iter();
    sections
        .map(|section| format!("{}: {}\n", section.title, section.text))
        .collect()
}

#[test]
fn every_style_is_named_and_explained() {
    for &language in Language::ALL {
        let explain = |&style: &Style| {
            let name = style_name(style, language);
            let blurb = style_blurb(style, language);
            format!("# {name}\n{blurb}\n{}\n", words(&style.into(), language))
        };
        let text: String = Style::ALL.iter().map(explain).collect();
        assert!(!text.contains('⟦'));
        insta::assert_snapshot!(format!("rules_{}", language.code()), text);
    }
}

#[test]
fn each_value_of_each_setting_has_its_own_label_and_changes_the_words() {
    for &language in Language::ALL {
        for &setting in Setting::ALL {
            assert!(!setting_label(setting, language).contains('⟦'));
            let mut labels = HashSet::new();
            let mut texts = HashSet::new();
            for &value in setting.values() {
                let label = value_label(setting, value, language);
                assert!(
                    label != value || value.parse::<u32>().is_ok(),
                    "{setting} {value}"
                );
                assert!(labels.insert(label), "{setting} {value}");

                // A table at which the setting has something to act on.
                let needs = match setting.id() {
                    "finish" | "out" => ("hand-value", "chip-out"),
                    "reset" => ("target", "6"),
                    "reserve" => ("stock", "draw"),
                    _ => ("opening-pass", "25"),
                };
                let options = [
                    ("capicua", "25"),
                    ("tiles", "5"),
                    needs,
                    (setting.id(), value),
                ];
                let seats = if (setting, value) == (Setting::Tiles, "14") {
                    2
                } else {
                    4
                };
                let teams = ("teams", if seats == 4 { "pairs" } else { "alone" });
                let rules = Rules::new(Style::Cuban, seats, [teams].into_iter().chain(options));
                let text = words(&rules.unwrap(), language);
                assert!(
                    !text.contains('⟦') && texts.insert(text),
                    "{setting} {value}"
                );
            }
        }
    }
}

#[test]
fn no_message_is_missing_from_any_score_or_result() {
    let generous = [
        ("pips", "difference"),
        ("capicua", "double"),
        ("block-tie", "blocker"),
    ];
    let generous = Rules::new(Style::PuertoRican500, 4, generous).unwrap();
    for rules in Style::ALL
        .iter()
        .map(|&style| Rules::from(style))
        .chain([generous])
    {
        let mut game = deal(rules, 2);
        while game.turn().is_some() {
            let from = game.version();
            let scored = |game: &Match| game.log().last().is_some_and(|last| last.points() > 20);
            play_until(&mut game, |game| {
                game.version() > from && (hand_just_ended(game) || scored(game))
            });
            for &language in Language::ALL {
                let screen = Screen::with(game.view(ME), |inputs| {
                    (inputs.language, inputs.playback) = (language, Playback::StillAtResult);
                });
                assert!(!screen.html().contains('⟦'), "{}", screen.html());
            }
        }
    }
}

#[test]
fn bonuses_are_celebrated_at_the_tables_own_values() {
    let house = [
        ("chuchazo", "50"),
        ("opening-pass", "30"),
        ("all-pass", "30"),
    ];
    let rules = Rules::new(Style::Dominican, 4, house).unwrap();
    let shown = |wanted: &dyn Fn(&Match) -> bool| {
        let view = find_position(rules, wanted).view(ME);
        Screen::with(view, |inputs| inputs.playback = Playback::StillAtResult).html()
    };
    let scored = |game: &Match, reason| {
        game.log()
            .last()
            .is_some_and(|last| last.scored.iter().any(|score| score.reason == reason))
    };
    let chuchazo = |game: &Match| {
        let award = game.results().last().and_then(|result| result.award);
        award.is_some_and(|award| award.chuchazo > 0)
    };
    assert!(shown(&chuchazo).contains("Chuchazo! +50"));
    assert!(shown(&|game| scored(game, Reason::OpeningPass)).contains("Pase de salida! +30"));
    assert!(shown(&|game| scored(game, Reason::AllPass)).contains("Pase corrido! +30"));
}

#[test]
fn a_showdown_of_totals_turns_no_tile_up() {
    let rules = Rules::new(Style::Dominican, 4, [("showdown", "totals")]).unwrap();
    let screen = Screen::new(find_position(rules, hand_just_ended).view(ME));
    assert_eq!(screen.phase(), "result");
    assert_eq!(
        screen.count("dm-face"),
        screen.count("dm-laid") + screen.count("dm-held")
    );
}
