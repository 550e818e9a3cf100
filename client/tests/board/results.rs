//! A result's arithmetic, read off the page as a player would add it up.

use dominoes_client::{Playback, SeatInfo, StandIn};
use dominoes_engine::{Match, Rules, Style};

use crate::screen::{Inputs, ME, Screen, deal, find_position, hand_just_ended, play_until};

/// The numbers in the last column of a side's sum, the total last.
fn column(html: &str, side: usize) -> Vec<String> {
    let Some((_, rest)) = html.split_once(&format!("data-sum={side}")) else {
        return Vec::new();
    };
    let cells = rest.split_once("</table>").unwrap().0.split("<td>").skip(1);
    cells
        .map(|cell| cell.split_once('<').unwrap().0.to_owned())
        .collect()
}

fn worked(sum: i64, cell: &str) -> i64 {
    let number: i64 = cell
        .trim_start_matches(['+', '−', '×', '→', ' '])
        .parse()
        .unwrap();
    match cell.chars().next() {
        Some('−') => sum - number,
        Some('×') => sum * number,
        Some('→') => number,
        _ => sum + number,
    }
}

#[test]
fn the_sums_on_every_result_add_up_to_the_change_in_the_score() {
    let house = [
        ("capicua", "double"),
        ("chuchazo", "50"),
        ("round", "5"),
        ("tie-stake", "rising"),
        ("finish", "no-bonus-win"),
    ];
    let house = Rules::new(Style::Dominican, 4, house).unwrap();
    let tables = Style::ALL
        .iter()
        .map(|&style| Rules::from(style))
        .chain([house]);
    for (rules, seed) in tables.flat_map(|rules| (0..3).map(move |seed| (rules, seed))) {
        let mut game = deal(rules, seed);
        while game.turn().is_some() && game.results().len() < 12 {
            let before = game.scores().to_vec();
            let from = game.version();
            play_until(&mut game, |game| {
                game.version() > from && hand_just_ended(game)
            });
            let html = Screen::with(game.view(ME), |inputs| {
                inputs.playback = Playback::StillAtResult
            })
            .html();
            for (side, (&before, &after)) in before.iter().zip(game.scores()).enumerate() {
                let change = i64::from(after) - i64::from(before);
                let cells = column(&html, side);
                let (steps, total) = cells.split_at(cells.len().saturating_sub(1));
                let sums =
                    [steps, total].map(|cells| cells.iter().map(String::as_str).fold(0, worked));
                assert_eq!(sums, [change; 2], "{rules:?} {seed}: {cells:?}");
            }
        }
    }
}

#[test]
fn a_shutout_has_its_local_name_and_a_chuchazo_is_cheered_for_nothing() {
    let html = |game: Match| Screen::new(game.view(ME)).html();
    let is_shutout = |game: &Match| game.winner().is_some() && game.scores().contains(&0);
    assert!(html(find_position(Style::Cuban, is_shutout)).contains("Pollona!"));
    let is_chuchazo = |game: &Match| {
        let last = game.log().last().and_then(|entry| entry.action.tile());
        let is_out = hand_just_ended(game)
            && game
                .results()
                .last()
                .is_some_and(|result| result.block.is_none());
        is_out && game.winner().is_none() && last.is_some_and(|tile| tile.pips() == 0)
    };
    assert!(html(find_position(Style::Dominican, is_chuchazo)).contains("Chuchazo!<"));
}

#[test]
fn a_hand_that_a_stand_in_finished_is_not_credited_to_the_viewer() {
    let went_out = |game: &Match| {
        let last = game.results().last();
        hand_just_ended(game)
            && last.is_some_and(|result| result.winner_id == Some(ME) && result.block.is_none())
    };
    let game = find_position(Style::Cuban, went_out);
    let shown = |moves| {
        let mut seat = SeatInfo::default();
        let name = "Bot 1".to_owned();
        let character = None;
        seat.stand_ins = vec![StandIn {
            name,
            character,
            moves,
        }];
        let adjust = |inputs: &mut Inputs| {
            (inputs.playback, inputs.seats) = (Playback::StillAtResult, vec![seat])
        };
        Screen::with(game.view(ME), adjust).html()
    };
    let theirs = shown(0..game.version() + 1);
    let own = shown(0..game.version());
    assert!(theirs.contains("Bot 1 went out") && !theirs.contains("You went out"));
    assert!(own.contains("You went out") && !own.contains("Bot 1"));
}
