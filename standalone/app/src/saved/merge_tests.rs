//! Each declared rule for merging a backup.

use std::slice::from_ref;

use dominoes_engine::{Entry, HandEnd, LastTile, Match, Rules, Seat, Secret, Style};
use serde::Serialize;
use serde_json::{Value, json};

use super::DECLARATIONS;
use crate::backup::Outcome::{self, Behind, Copied, Left, Taken};
use crate::history::Finished;
use crate::learn::DailyHand;
use crate::lobby::MyTables;
use crate::preferences::AppPreferences;
use crate::score::ScoreSheet;
use crate::storage::{JsonByName, Storable};

// The messages that count each kind of value in a report.
const FINISHED: &str = "backup-matches";
const UNFINISHED: &str = "backup-unfinished";
const PAPER: &str = "backup-papers";
const DAY: &str = "backup-days";
const SEAT: &str = "backup-seats";
const SOLVED: &str = "backup-solved";
const PREFERENCES: &str = "backup-preferences";
const TABLE: &str = "backup-tables";
const OTHER: &str = "backup-others";

fn values(named: &[(&str, &String)]) -> JsonByName {
    named
        .iter()
        .map(|&(name, text)| (name.to_owned(), text.clone()))
        .collect()
}

/// The text of a value in version 1 of its format.
fn text(value: impl Serialize) -> String {
    let json = serde_json::to_string(&value).unwrap();
    format!(r#"{{"format":1,"value":{json}}}"#)
}

/// Checks that restoring `theirs` stores `writes` and reports `outcomes`, and that restoring it
/// again stores nothing. Returns the report's remarks.
#[track_caller]
fn assert_merge(
    ours: &[(&str, &String)],
    theirs: &[(&str, &String)],
    writes: &[(&str, &String)],
    outcomes: &[(&str, Outcome)],
) -> Vec<&'static str> {
    let merge = DECLARATIONS.merge(values(ours), values(theirs));
    assert_eq!(merge.writes, values(writes));
    let counted = merge.report.outcomes.iter();
    let counted = counted.filter_map(|&(kind, outcome)| Some((kind?, outcome)));
    assert_eq!(Vec::from_iter(counted), outcomes);
    let again = DECLARATIONS.merge(merge.local, values(theirs));
    assert_eq!(again.writes, JsonByName::new());
    merge.report.remarks
}

/// One deal after `moves`, on one of two lines of play.
fn game(is_other_line: bool, moves: usize) -> Match {
    let rules = Rules::new(Style::Block, 2, [("target", "30")]).unwrap();
    let mut game = Match::new(rules, Secret::new([7; 32]));
    for _ in 0..moves {
        let Some(seat) = game.turn() else { break };
        let legal = game.legal_actions(seat);
        game.play(legal[if is_other_line { legal.len() - 1 } else { 0 }])
            .unwrap();
    }
    game
}

const TO_THE_END: usize = usize::MAX;

fn solo(id: &str, game: Match) -> String {
    text(json!({"id": id, "game": game, "seat": "p1", "level": "normal", "botSeed": 1}))
}

fn finished(is_other_line: bool) -> String {
    text(Finished::new(
        "1-1".into(),
        game(is_other_line, TO_THE_END).record().unwrap(),
    ))
}

#[test]
fn an_unfinished_match_is_taken_only_where_no_play_is_lost() {
    let ours = solo("1-1", game(false, 4));
    let cases = [(false, 6, Taken), (false, 2, Behind), (true, 6, Left)];
    for (line, moves, outcome) in cases {
        let theirs = solo("1-1", game(line, moves));
        let taken = [("match", &theirs)];
        let writes = if outcome == Taken { &taken[..] } else { &[] };
        assert_merge(
            &[("match", &ours)],
            &taken,
            writes,
            &[(UNFINISHED, outcome)],
        );
    }
    let ended = solo("2-2", game(false, TO_THE_END));
    let backup = [("match", &ours)];
    assert_merge(
        &[("match", &ended)],
        &backup,
        &backup,
        &[(UNFINISHED, Taken)],
    );
    let damaged = "{".to_owned();
    assert_merge(
        &[("match", &damaged), ("match.block", &damaged)],
        &backup,
        &[("beside.match", &ours)],
        &[(UNFINISHED, Taken)],
    );
}

#[test]
fn a_match_is_merged_with_the_one_that_is_played_beside_an_unreadable_value() {
    let damaged = "{".to_owned();
    let ours = solo("1-1", game(false, 4));
    let cases = [(false, 6, Taken), (false, 2, Behind), (true, 6, Left)];
    for (line, moves, outcome) in cases {
        let theirs = solo("1-1", game(line, moves));
        for name_here in ["beside.match", "match.block"] {
            let taken = [(name_here, &theirs)];
            let writes = if outcome == Taken { &taken[..] } else { &[] };
            for name_there in ["match", "beside.match"] {
                assert_merge(
                    &[("match", &damaged), (name_here, &ours)],
                    &[(name_there, &theirs)],
                    writes,
                    &[(UNFINISHED, outcome)],
                );
            }
        }
    }
    let both = [("match", &damaged), ("beside.match", &ours)];
    assert_merge(&[], &both, &both, &[(UNFINISHED, Taken); 2]);
}

#[test]
fn each_styles_match_is_merged_with_its_own_wherever_either_lies() {
    let dealt = |id, style: Style| solo(id, Match::new(style.into(), Secret::new([7; 32])));
    let (cuban, draw) = (dealt("2-2", Style::Cuban), dealt("3-3", Style::Draw));
    let (early, late) = (solo("1-1", game(false, 4)), solo("1-1", game(false, 6)));
    assert_merge(
        &[("match", &cuban), ("match.block", &early)],
        &[
            ("match", &late),
            ("match.cuban", &cuban),
            ("match.draw", &draw),
        ],
        &[("match.block", &late), ("match.draw", &draw)],
        &[(UNFINISHED, Taken); 2],
    );
    assert_merge(
        &[("match", &late)],
        &[("match", &cuban), ("match.block", &early)],
        &[("match.cuban", &cuban)],
        &[(UNFINISHED, Taken), (UNFINISHED, Behind)],
    );
    let here = values(&[("match", &cuban), ("match.block", &early)]);
    let merged = DECLARATIONS.merge(here, values(&[("history.1-1", &finished(true))]));
    assert_eq!(merged.removals, ["match.block"]);
}

#[test]
fn a_match_that_has_ended_on_either_side_stays_ended() {
    let in_play = solo("1-1", game(false, 4));
    let end = finished(true);
    let backup = [("match", &in_play)];
    let behind = [(UNFINISHED, Behind)];
    assert_merge(&[("history.1-1", &end)], &backup, &[], &behind);
    assert_merge(
        &[("match", &solo("1-1", game(true, TO_THE_END)))],
        &backup,
        &[],
        &behind,
    );
    let history = [("history.1-1", &end)];
    let remarks = assert_merge(&backup, &history, &history, &[(FINISHED, Taken)]);
    assert_eq!(remarks, ["backup-match-ended"]);
}

#[test]
fn a_match_with_two_ends_keeps_both_and_what_was_learned_from_each() {
    let [ours, theirs] = [false, true].map(finished);
    let learned = text(true);
    assert_merge(
        &[("history.1-1", &ours), ("history.1-12", &theirs)],
        &[
            ("history.1-1", &theirs),
            ("progress.1-1", &learned),
            ("solved.mistake-1-1-9", &learned),
        ],
        &[
            ("history.1-1~2", &theirs),
            ("progress.1-1~2", &learned),
            ("solved.mistake-1-1~2-9", &learned),
        ],
        &[(FINISHED, Copied), (SOLVED, Taken)],
    );
}

/// Each step is a seat that makes everybody pass, `w` for a winning hand, or `x` to strike the last.
fn paper(steps: &str) -> ScoreSheet {
    let rules = Rules::new(Style::Dominican, 4, [("target", "30")]).unwrap();
    let mut sheet = ScoreSheet::new(rules, Vec::new());
    for step in steps.chars() {
        let mut entry = Entry::by(Seat::ALL[step.to_digit(4).unwrap_or(0) as usize]);
        entry.end = (step == 'w').then(|| HandEnd {
            out: Some(LastTile::default()),
            leader: Some(entry.seat),
            pips: vec![Some(20); 4],
        });
        entry.all_pass = entry.end.is_none();
        match step {
            'x' => sheet.change(sheet.entries.len() - 1, true, None),
            _ => sheet.change(usize::MAX, false, Some(entry)),
        }
    }
    sheet
}

#[test]
fn of_two_papers_the_later_is_kept_or_else_both() {
    let listed = |steps| text(paper(steps));
    let bare = |steps| {
        let sheet = paper(steps);
        text(json!({"rules": sheet.rules, "names": sheet.names, "entries": sheet.entries}))
    };
    let cases = [
        (listed("0"), listed("01"), Taken),
        (listed("01"), listed("0"), Behind),
        (listed("01"), listed("01x"), Taken),
        (listed("01x"), listed("01"), Behind),
        (listed("01"), listed("023"), Copied),
        (listed("0w"), listed("0"), Behind),
        (listed("0w"), listed("0wx"), Copied),
        (bare("0"), bare("01"), Taken),
        (bare("01"), bare("0"), Behind),
        (bare("01"), bare("02"), Copied),
        (listed("01x"), bare("01"), Behind),
        ("{".to_owned(), listed("0"), Copied),
    ];
    for (ours, theirs, outcome) in cases {
        let name = if outcome == Copied {
            "score.1-1~2"
        } else {
            "score.1-1"
        };
        let write = [(name, &theirs)];
        let writes = if outcome == Behind { &[][..] } else { &write };
        assert_merge(
            &[("score.1-1", &ours)],
            &[("score.1-1", &theirs)],
            writes,
            &[(PAPER, outcome)],
        );
    }
    // A later backup of the other paper carries its copy on.
    let later = listed("023");
    assert_merge(
        &[("score.1-1", &listed("01")), ("score.1-1~2", &listed("02"))],
        &[("score.1-1", &later)],
        &[("score.1-1~2", &later)],
        &[(PAPER, Taken)],
    );
}

#[test]
fn of_two_daily_deals_a_finished_one_is_the_later() {
    let day = |line, moves, hard| {
        DailyHand::FORMAT.encode(&DailyHand {
            game: game(line, moves),
            hard,
        })
    };
    let cases = [
        (day(false, 2, None), day(false, 5, None), Taken),
        (day(false, 5, None), day(false, 2, None), Behind),
        (day(false, 5, None), day(true, 5, None), Copied),
        (day(false, 5, None), day(true, TO_THE_END, None), Taken),
        (day(false, TO_THE_END, None), day(true, 5, None), Behind),
        (
            day(false, TO_THE_END, None),
            day(true, TO_THE_END, None),
            Copied,
        ),
        (
            day(false, TO_THE_END, None),
            day(false, TO_THE_END, Some(3)),
            Taken,
        ),
    ];
    for (ours, theirs, outcome) in cases {
        let name = if outcome == Copied {
            "daily.2027-01-01~2"
        } else {
            "daily.2027-01-01"
        };
        let write = [(name, &theirs)];
        let writes = if outcome == Behind { &[][..] } else { &write };
        let id = "daily.2027-01-01";
        assert_merge(&[(id, &ours)], &[(id, &theirs)], writes, &[(DAY, outcome)]);
    }
}

#[test]
fn a_seat_keeps_its_token_and_its_evidence_and_gains_what_it_lacks() {
    let visit = |token: &str, number: u32, more: Value| {
        let watched = json!({"number": number, "history_id": format!("{number}-{number}")});
        text(json!({"ticket": {"token": token}, "watched": watched, "more": more}))
    };
    let name = "room.K7XQ3M";
    let [first, later] = [1, 2].map(|number| visit("a", number, Value::Null));
    let end = finished(false);
    let ours = [(name, &first)];
    assert_merge(
        &ours,
        &[(name, &visit("b", 2, json!(1)))],
        &[],
        &[(SEAT, Left)],
    );
    assert_merge(&ours, &[(name, &later)], &[], &[(SEAT, Left)]);
    assert_merge(&[(name, &later)], &ours, &[], &[(SEAT, Behind)]);
    let richer = [(name, &visit("a", 1, json!(1)))];
    assert_merge(&ours, &richer, &richer, &[(SEAT, Taken)]);
    let settled = [richer[0], ("history.1-1", &end)];
    let both = [(name, &visit("a", 2, json!(1)))];
    assert_merge(&settled, &[(name, &later)], &both, &[(SEAT, Taken)]);
}

#[test]
fn choices_fill_gaps_and_the_rest_is_said_to_be_left() {
    let names = |own: &str, next: &str| {
        let names = [own, next, "", ""].map(str::to_owned);
        text(AppPreferences {
            names,
            ..AppPreferences::default()
        })
    };
    let table =
        |style, target: &str| json!({"style": style, "seats": 4, "options": {"target": target}});
    let tables = |shown: Value, tables: &[Value]| {
        let tables = serde_json::from_value(json!({"shown": shown, "tables": tables}));
        MyTables::FORMAT.encode::<MyTables>(&tables.unwrap())
    };
    let [ours, theirs] = [table("cuban", "200"), table("cuban", "150")];
    let only_theirs = table("dominican", "100");
    assert_merge(
        &[
            ("preferences", &names("South", "")),
            ("my-tables", &tables(json!("cuban"), from_ref(&ours))),
            ("unknown", &text(1)),
        ],
        // The backup is an earlier release's.
        &[
            ("preferences", &names("North", "East")),
            ("my-table", &text(&only_theirs)),
            ("my-tables", &text([theirs])),
            ("unknown", &text(2)),
        ],
        &[
            ("preferences", &names("South", "East")),
            ("my-tables", &tables(json!("cuban"), &[ours, only_theirs])),
        ],
        &[
            (PREFERENCES, Taken),
            (PREFERENCES, Left),
            (TABLE, Left),
            (TABLE, Taken),
            (OTHER, Left),
        ],
    );
}
