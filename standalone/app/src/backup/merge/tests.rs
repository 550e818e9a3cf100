use dominoes_engine::{Entry, HandEnd, LastTile, Match, Rules, Seat, Secret, Style};
use serde::Serialize;
use serde_json::{Value, json};

use super::*;

use Kind::*;
use Outcome::*;

fn values(named: &[(&str, &String)]) -> Values {
    named
        .iter()
        .map(|&(name, text)| (name.to_owned(), text.clone()))
        .collect()
}

fn text(value: impl Serialize) -> String {
    encode(&value).unwrap()
}

/// Restoring `theirs` stores `writes` and says `said`. Restoring it again stores nothing.
#[track_caller]
fn assert_merge(
    ours: &[(&str, &String)],
    theirs: &[(&str, &String)],
    writes: &[(&str, &String)],
    said: &[(Kind, Outcome)],
) -> Report {
    let merged = merge(values(ours), &values(theirs));
    assert_eq!(merged.writes, values(writes));
    assert_eq!(merged.report.values, said);
    assert_eq!(merge(merged.here, &values(theirs)).writes, Values::new());
    merged.report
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
            &[(UnfinishedMatch, outcome)],
        );
    }
    let (ended, backup) = (solo("2-2", game(false, TO_THE_END)), [("match", &ours)]);
    assert_merge(
        &[("match", &ended)],
        &backup,
        &backup,
        &[(UnfinishedMatch, Taken)],
    );
    let damaged = "{".to_owned();
    assert_merge(
        &[("match", &damaged), ("match.block", &damaged)],
        &backup,
        &[],
        &[(UnfinishedMatch, Left)],
    );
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
        &[(UnfinishedMatch, Taken); 2],
    );
    assert_merge(
        &[("match", &late)],
        &[("match", &cuban), ("match.block", &early)],
        &[("match.cuban", &cuban)],
        &[(UnfinishedMatch, Taken), (UnfinishedMatch, Behind)],
    );
    let here = values(&[("match", &cuban), ("match.block", &early)]);
    let merged = merge(here, &values(&[("history.1-1", &finished(true))]));
    assert_eq!(merged.removals, ["match.block"]);
}

#[test]
fn a_match_that_has_ended_on_either_side_stays_ended() {
    let (in_play, end) = (solo("1-1", game(false, 4)), finished(true));
    let backup = [("match", &in_play)];
    let behind = [(UnfinishedMatch, Behind)];
    assert_merge(&[("history.1-1", &end)], &backup, &[], &behind);
    assert_merge(
        &[("match", &solo("1-1", game(true, TO_THE_END)))],
        &backup,
        &[],
        &behind,
    );
    let history = [("history.1-1", &end)];
    let report = assert_merge(&backup, &history, &history, &[(FinishedMatch, Taken)]);
    assert!(report.ended_match_here);
}

#[test]
fn a_match_with_two_ends_keeps_both_and_what_was_learned_from_each() {
    let (ours, theirs, learned) = (finished(false), finished(true), text(true));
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
        &[(FinishedMatch, Copied), (Solved, Taken)],
    );
}

/// Each step is a seat that makes everybody pass, `w` for a winning hand, or `x` to strike the last.
fn paper(steps: &str) -> Sheet {
    let rules = Rules::new(Style::Dominican, 4, [("target", "30")]).unwrap();
    let mut sheet = Sheet::new(rules, Vec::new());
    for step in steps.chars() {
        let mut entry = Entry::by(Seat::ALL[step.to_digit(4).unwrap_or(0) as usize]);
        let (out, leader, pips) = (
            Some(LastTile::default()),
            Some(entry.seat),
            vec![Some(20); 4],
        );
        entry.end = (step == 'w').then_some(HandEnd { out, leader, pips });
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
            &[(ScorePaper, outcome)],
        );
    }
    // A later backup of the other paper carries its copy on.
    let later = listed("023");
    assert_merge(
        &[("score.1-1", &listed("01")), ("score.1-1~2", &listed("02"))],
        &[("score.1-1", &later)],
        &[("score.1-1~2", &later)],
        &[(ScorePaper, Taken)],
    );
}

#[test]
fn of_two_daily_deals_a_finished_one_is_the_later() {
    let day = |line, moves, hard| {
        text(Day {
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
        assert_merge(
            &[(id, &ours)],
            &[(id, &theirs)],
            writes,
            &[(DailyDeal, outcome)],
        );
    }
}

#[test]
fn a_seat_keeps_its_token_and_its_evidence_and_gains_what_it_lacks() {
    let visit = |token: &str, number: u32, more: Value| {
        let watched = json!({"number": number, "history_id": format!("{number}-{number}")});
        text(json!({"ticket": {"token": token}, "watched": watched, "more": more}))
    };
    let (first, end) = (visit("a", 1, Value::Null), finished(false));
    let (name, later) = ("room.K7XQ3M", visit("a", 2, Value::Null));
    let ours = [(name, &first)];
    assert_merge(
        &ours,
        &[(name, &visit("b", 2, json!(1)))],
        &[],
        &[(Kind::Seat, Left)],
    );
    assert_merge(&ours, &[(name, &later)], &[], &[(Kind::Seat, Left)]);
    assert_merge(&[(name, &later)], &ours, &[], &[(Kind::Seat, Behind)]);
    let richer = [(name, &visit("a", 1, json!(1)))];
    assert_merge(&ours, &richer, &richer, &[(Kind::Seat, Taken)]);
    let settled = [richer[0], ("history.1-1", &end)];
    let both = [(name, &visit("a", 2, json!(1)))];
    assert_merge(&settled, &[(name, &later)], &both, &[(Kind::Seat, Taken)]);
}

#[test]
fn choices_fill_gaps_and_the_rest_is_said_to_be_left() {
    let names = |own: &str, next: &str| {
        let names = [own, next, "", ""].map(str::to_owned);
        text(Chosen {
            names,
            ..Chosen::default()
        })
    };
    let table =
        |style, target: &str| json!({"style": style, "seats": 4, "options": {"target": target}});
    let tables =
        |all: &[Value]| text(serde_json::from_value::<Vec<TableDraft>>(all.into()).unwrap());
    let (one, two) = (text(1), text(2));
    assert_merge(
        &[
            ("preferences", &names("South", "")),
            ("my-table", &text(table("cuban", "200"))),
            ("unknown", &one),
        ],
        &[
            ("preferences", &names("North", "East")),
            (
                "my-tables",
                &tables(&[table("cuban", "150"), table("dominican", "100")]),
            ),
            ("unknown", &two),
        ],
        &[
            ("preferences", &names("South", "East")),
            (
                "my-tables",
                &tables(&[table("cuban", "200"), table("dominican", "100")]),
            ),
        ],
        &[
            (Table, Left),
            (Table, Taken),
            (Preferences, Taken),
            (Preferences, Left),
            (Other, Left),
        ],
    );
}
