//! The Board of Mexican Train and Chicken Foot.

use std::collections::HashSet;

use dominoes_client::family::BoardFamily;
use dominoes_client::trains::{
    Advice, Witness, cues, rules_in_words, setting_label, style_blurb, style_name, value_label,
};
use dominoes_client::{Language, Playback, SeatInfo, Sound, Verdict};
use dominoes_engine::trains::{Action, Match, Place, Rules, Style, TrainGames, View};
use dominoes_engine::{Seat, SeatSet, Secret};

use crate::screen::{ME, ScreenOf, play_until};

type Screen = ScreenOf<TrainGames>;

fn rules(style: Style, seats: usize, options: &[(&str, &str)]) -> Rules {
    Rules::new(style, seats, options.iter().copied()).unwrap()
}

/// The first position, over one deal after another, where `wanted` holds.
fn find(rules: Rules, wanted: impl Fn(&Match) -> bool) -> Match {
    let mut games = (0..=u8::MAX).map(|seed| {
        let mut game = Match::new(rules, Secret::new([seed; 32]));
        play_until(&mut game, &wanted);
        game
    });
    games.find(&wanted).expect("some deal gets there")
}

fn hand_just_ended(game: &Match) -> bool {
    let last = game.results().last();
    last.is_some_and(|result| result.seq == game.version())
}

fn still(view: View) -> Screen {
    Screen::with(view, |inputs| inputs.playback = Playback::StillAtResult)
}

fn bots(style: Style) -> Vec<SeatInfo> {
    let seat = |character| {
        let mut info = SeatInfo::default();
        info.character = Some(character);
        info
    };
    TrainGames::cast(style).into_iter().map(seat).collect()
}

/// The value of an attribute, each time that the page has it.
fn values(html: &str, attribute: &str) -> Vec<String> {
    let start = format!("{attribute}=\"");
    let found = html.split(&start).skip(1);
    found
        .map(|rest| rest.split('"').next().unwrap().to_owned())
        .collect()
}

#[test]
fn each_train_has_a_row_and_the_mexican_and_ones_own_are_nearest_the_rack() {
    let game = find(rules(Style::MexicanTrain, 8, &[]), |game| {
        game.version() > 30 && game.round().public().markers() != SeatSet::NONE
    });
    let view = game.view(Seat::ALL[2]);
    let screen = still(view.clone());
    let trains = ["p4", "p5", "p6", "p7", "p8", "p1", "p2", "m", "p3"];
    assert_eq!(values(&screen.html(), "data-train"), trains);
    assert_eq!(screen.count("dm-platform"), 1);
    assert_eq!(screen.count("dm-car"), view.tableau.tiles.len() + 1);
    assert_eq!(screen.count("dm-raised"), view.tableau.markers.len());
}

#[test]
fn an_open_double_is_marked_and_the_player_is_told_to_cover_it() {
    let game = find(rules(Style::MexicanTrain, 4, &[]), |game| {
        let can_play = |action: &Action| action.tile().is_some();
        game.legal_actions(ME).iter().any(can_play)
            && game.round().public().binding_double().is_some()
    });
    let double = game.view(ME).tableau.open_doubles[0].tile;
    let html = Screen::new(game.view(ME)).html();
    assert_eq!(values(&html, "data-double"), ["binding"]);
    assert_eq!(html.matches(&format!("Cover the {double}.")).count(), 2);
}

#[test]
fn an_unfinished_foot_says_how_many_toes_it_needs() {
    let rules = rules(Style::ChickenFoot, 4, &[("arms", "6")]);
    assert!(
        still(find(rules, |_| true).view(ME))
            .html()
            .contains(">Needs 6 arms<")
    );
    for (needs, words) in [(3, ">Needs 3 toes<"), (1, ">Needs 1 toe<")] {
        let game = find(rules, |game| {
            let hand = game.round().public();
            let foot = hand.binding_double();
            foot.is_some_and(|foot| foot.tile != hand.engine() && foot.needs == needs)
        });
        assert!(still(game.view(ME)).html().contains(words));
    }
}

#[test]
fn a_tree_that_outgrows_the_felt_becomes_a_card_for_each_arm_with_every_end() {
    let rules = rules(Style::ChickenFoot, 2, &[]);
    let form = |game: &Match| {
        let screen = still(game.view(ME));
        assert_eq!(screen.count("dm-end"), game.view(ME).tableau.ends.len());
        let form = values(&screen.html(), "data-form").remove(0);
        (form, screen.count("dm-card"))
    };
    let ends = |count| find(rules, |game| game.round().public().ends().len() >= count);
    assert_eq!(form(&ends(4)), ("tree".to_owned(), 0));
    assert_eq!(form(&ends(18)), ("cards".to_owned(), 4));
}

#[test]
fn a_chain_can_be_stopped_and_keeps_a_shared_screen_with_its_player() {
    let rules = rules(Style::MexicanTrain, 3, &[("opening", "chain")]);
    let game = find(rules, |game| game.legal_actions(ME).contains(&Action::Stop));
    assert_eq!(Screen::new(game.view(ME)).count("dm-button dm-stop"), 1);
    let view = game.view(SeatSet::from_iter(game.rules().seats()));
    let shared = Screen::with(view, |inputs| inputs.hotseat = true);
    assert_eq!(shared.phase(), "hand-over");
    assert_eq!(shared.count("dm-held") + shared.count("dm-small-tiles"), 0);
}

#[test]
fn moves_are_played_out_one_at_a_time_up_to_a_result_with_the_lowest_total_first() {
    let rules = rules(Style::ChickenFoot, 8, &[]);
    let ended = find(rules, hand_just_ended);
    let last = ended.version();
    let before = find(rules, |game| game.version() == last - 3);
    let mut screen = Screen::new(before.view(ME));
    assert!(
        screen
            .show(ended.view(ME))
            .ends_with(&[last - 2, last - 1, last])
    );
    assert_eq!(screen.phase(), "result");
    let html = screen.html();
    let totals = html.split("<td>+").skip(1).map(|cells| {
        let total = cells.split("<td>").nth(1).unwrap().split('<').next();
        total.unwrap().parse::<u32>().unwrap()
    });
    let mut scores = ended.scores().to_vec();
    scores.sort();
    assert_eq!(Vec::from_iter(totals), scores);
    assert!(html.contains("Hand 1 of 10"));
}

#[test]
fn a_hand_that_the_screen_does_not_drive_changes_nothing_and_a_review_shows_it() {
    for &style in Style::ALL {
        let game = find(rules(style, 5, &[]), |game| game.version() == 12);
        let all = game.view(SeatSet::from_iter(game.rules().seats()));
        let driven = Screen::with(all.clone(), |inputs| inputs.drives = Some(vec![ME]));
        assert_eq!(driven.html(), Screen::new(game.view(ME)).html());
        assert_eq!(driven.count("dm-small-tiles"), 0);
        assert_eq!(still(all).count("dm-small-tiles"), 4);
    }
}

#[test]
fn advice_is_drawn_at_its_end() {
    let rules = rules(Style::MexicanTrain, 4, &[]);
    let game = find(rules, |game| game.legal_actions(ME).len() > 1);
    let [best, played] = [0, 1].map(|index| game.legal_actions(ME)[index]);
    let screen = Screen::with(game.view(ME), |inputs| {
        let played = Some(played);
        inputs.advice = Some(Advice { played, best });
    });
    let drawn = HashSet::<String>::from_iter(values(&screen.html(), "data-move"));
    assert_eq!(drawn, [best, played].map(|one| one.to_string()).into());
}

#[test]
fn a_marker_is_sounded_as_it_goes_up_and_a_last_tile_is_called() {
    let rules = rules(Style::MexicanTrain, 4, &[("rounds", "1")]);
    let mut game = Match::new(rules, Secret::new([1; 32]));
    let mut due = Vec::new();
    while let Some(seat) = game.turn() {
        let was_marked = game.round().public().markers().contains(seat);
        let action = game.legal_actions(seat)[0];
        game.play(action).unwrap();
        let is_last = action.tile().is_some() && game.round().hand(seat).len() == 1;
        let is_raised = action == Action::Pass && !was_marked;
        due.push([is_raised, is_last].map(|holds| holds && game.turn().is_some()));
    }
    assert!(due.contains(&[true, false]) && due.contains(&[false, true]));
    let cues = cues(&game.view(SeatSet::NONE), Language::English, &[]);
    assert_eq!(cues.len(), due.len());
    for (cue, due) in cues.iter().zip(due) {
        let sounds = [Sound::Whistle, Sound::LastTile].map(|one| cue.sounds.contains(&one));
        let words = ["Marker up!", "Last tile!"].map(|one| cue.announcement.contains(one));
        assert_eq!((sounds, words), (due, due), "{cue:?}");
    }
}

#[test]
fn a_play_is_announced_with_its_train_and_the_number_that_it_leaves() {
    let game = find(rules(Style::MexicanTrain, 2, &[]), |game| {
        let last = game.log().last();
        last.is_some_and(|last| last.player_id == ME && last.action.tile().is_some())
    });
    let view = game.view(ME);
    let laid = view.tableau.tiles.last().unwrap();
    let train = if laid.on == Place::Mexican {
        "the Mexican"
    } else {
        "your"
    };
    let said = cues(&view, Language::English, &[])
        .pop()
        .unwrap()
        .announcement;
    let due = format!(
        "You played {} on {train} train, leaving {}.",
        laid.tile, laid.outer
    );
    assert!(said.starts_with(&due), "{said}");
}

#[test]
fn no_message_is_missing_in_any_language() {
    let chains = [("rounds", "2"), ("opening", "chain"), ("engine", "dealt")];
    let tables = [
        rules(Style::MexicanTrain, 8, &chains),
        rules(Style::ChickenFoot, 3, &[("rounds", "2")]),
    ];
    for (rules, &language) in tables
        .iter()
        .flat_map(|rules| Language::ALL.iter().map(move |one| (rules, one)))
    {
        let seats = bots(rules.style());
        let mut game = Match::new(*rules, Secret::new([language as u8; 32]));
        while game.turn().is_some() {
            let from = game.version();
            play_until(&mut game, |game| {
                game.version() > from && (hand_just_ended(game) || game.version() % 25 == 1)
            });
            let screen = Screen::with(game.view(ME), |inputs| {
                (inputs.language, inputs.show_moves) = (language, true);
                inputs.seats = seats.clone();
            });
            assert!(!screen.html().contains('⟦'), "{}", screen.html());
        }
        let cues = cues(&game.view(ME), language, &seats);
        assert!(cues.iter().any(|cue| cue.talk.is_some()));
        assert!(!format!("{cues:?}").contains('⟦'), "{cues:?}");
    }
}

fn words(rules: &Rules, language: Language) -> String {
    let sections = rules_in_words(rules, language).into_iter();
    sections
        .map(|section| format!("{}: {}\n", section.title, section.text))
        .collect()
}

#[test]
fn both_games_are_named_and_explained() {
    for &language in Language::ALL {
        let explain = |&style: &Style| {
            let (name, blurb) = (style_name(style, language), style_blurb(style, language));
            format!("# {name}\n{blurb}\n{}\n", words(&style.into(), language))
        };
        let text: String = Style::ALL.iter().map(explain).collect();
        insta::assert_snapshot!(format!("rules_{}", language.code()), text);
    }
}

#[test]
fn each_value_of_each_setting_is_translated_and_changes_the_words() {
    for &style in Style::ALL {
        for &setting in style.settings() {
            let (mut labels, mut texts) = (HashSet::new(), HashSet::new());
            for &language in Language::ALL {
                assert!(
                    language == Language::English
                        || setting_label(setting, language) != setting.label()
                );
                for &value in setting.values() {
                    let label = value_label(setting, value, language);
                    assert!(
                        labels.insert(label) || value.parse::<u8>().is_ok(),
                        "{value}"
                    );
                    let options = [("set", "double-twelve"), (setting.id(), value)];
                    let text = words(&rules(style, 2, &options), language);
                    assert!(
                        !text.contains('⟦') && texts.insert(text),
                        "{setting} {value}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_picture_of_the_arms_has_as_many_as_the_table() {
    for (arms, tiles) in [("4", 5), ("6", 7)] {
        let rules = rules(Style::ChickenFoot, 4, &[("arms", arms)]);
        let mut sections = rules_in_words(&rules, Language::English).into_iter();
        let picture = sections.find(|one| one.title == "Arms").unwrap().picture;
        let html = dioxus_ssr::render_element(picture.unwrap());
        assert_eq!(html.matches("dm-face").count(), tiles);
    }
}

/// A short match that a host dealt, and what a seat saw of it after `alter` changed one view.
fn witnessed(style: Style, alter: fn(&mut View)) -> (Witness, Match) {
    let rules = rules(style, 3, &[("rounds", "2"), ("tiles", "5")]);
    let mut game = Match::new(rules, Secret::new([1; 32]));
    let mut witness = Witness::hosted(game.commitment(), rules);
    while let Some(seat) = game.turn() {
        game.play(game.legal_actions(seat)[0]).unwrap();
        let mut view = game.view(ME);
        if hand_just_ended(&game) && game.turn().is_some() {
            alter(&mut view);
        }
        witness.observe(&view);
    }
    (witness, game)
}

#[test]
fn the_check_passes_an_honest_match_and_fails_any_view_that_was_not_its_own() {
    let alterations: [fn(&mut View); 7] = [
        |view| view.scores[1] += 1,
        |view| view.stock_count += 1,
        |view| view.tableau.markers.push(ME),
        |view| view.tableau.ends[0].number += 1,
        |view| view.deals[1].start.drawn_for_engine += 1,
        |view| view.log[0].action = Action::Stop,
        |view| view.results[0].showdown[2].pips += 1,
    ];
    for &style in Style::ALL {
        let verdict = |alter| {
            let (witness, game) = witnessed(style, alter);
            witness.check(&game.record().unwrap()).verdict()
        };
        assert_eq!(verdict(|_| {}), Verdict::Unproven);
        for (index, alter) in alterations.into_iter().enumerate() {
            assert_eq!(verdict(alter), Verdict::Failed, "{style} {index}");
        }
    }
}

#[test]
fn the_check_knows_the_tiles_of_the_eighth_seat() {
    let rules = rules(Style::ChickenFoot, 8, &[("rounds", "1")]);
    let mut game = Match::new(rules, Secret::new([1; 32]));
    let mut witness = Witness::local(game.commitment(), rules);
    play_until(&mut game, |_| false);
    witness.observe(&game.view(Seat::new(7).unwrap()));
    let findings = witness.check(&game.record().unwrap());
    assert_eq!(findings.verdict(), Verdict::Fair);
}

#[test]
fn a_frozen_witness_still_accounts_for_its_match() {
    let frozen = include_str!("../fixtures/trains-witnesses-1.jsonl").lines();
    assert_eq!(frozen.clone().count(), Style::ALL.len());
    for (line, &style) in frozen.zip(Style::ALL) {
        let stored: Witness = serde_json::from_str(line).unwrap();
        let (_, game) = witnessed(style, |_| {});
        let findings = stored.check(&game.record().unwrap());
        assert_eq!(findings.verdict(), Verdict::Unproven);
    }
}
