//! Turns a scene into the data that each shared part of the table takes.

use dioxus::prelude::*;
use dominoes_engine::trains::{Action, HandResult, LogEntry, Place};

use super::ends::choice_of;
use super::felt::use_felt;
use super::rack::use_rack;
use super::render::Render;
use super::seats::seat_summary;
use super::standing;
use crate::base::controls::Choice;
use crate::base::seating::Seating;
use crate::base::table::announcer::Announcements;
use crate::base::table::boneyard::{Boneyard, boneyard};
use crate::base::table::caption::{self, Caption};
use crate::base::table::frame::TableParts;
use crate::base::table::move_list::TurnSummary;
use crate::base::table::result_sheet::{ResultSummary, TilesLeft, use_result_sheet};
use crate::trains::art::marker;
use crate::trains::rules_text::style_name;

pub(super) fn use_parts<'a>(
    render: &'a Render,
    seating: &Seating,
    next_hand: Callback<()>,
) -> TableParts<'a> {
    let Render {
        table,
        scene,
        props,
    } = *render;
    let shows_moves = use_signal(|| props.show_moves);
    let result = scene.result.filter(|_| scene.at.shows_result);
    let result = result.map(|result| result_summary(render, result));
    let narrator = render.narrator();
    TableParts {
        felt: use_felt(render, shows_moves()),
        caption: caption(render),
        boneyard: boneyard_or_stop(render),
        rack: use_rack(render, seating),
        result_sheet: use_result_sheet(table, result, &props.children, next_hand),
        scoreboard: standing::scoreboard(render),
        announcements: Announcements {
            last_move: narrator.announcement(),
            victory: narrator.victory(),
            turn_message: "say-turn",
            ends: narrator.ends(),
        },
        shows_moves,
        turns: if shows_moves() {
            turns(render)
        } else {
            Vec::new()
        },
        is_coloured_set: true,
        tools: props.tools.clone(),
        emotes: &props.emotes,
        on_emote: props.on_emote,
    }
}

fn caption(render: &Render) -> Element {
    let Render { table, scene, .. } = *render;
    let rules = &scene.view.rules;
    let terms = [("house", rules.house_rules().count().into())];
    // A callout would hide what the player is asked to do.
    let callout = render.narrator().callout();
    let callout = callout.filter(|_| !table.can_move() || table.demand.is_none());
    // The felt has no free place for a banner, so the end of a hand is called out here too.
    let ending = scene.result.map(|result| render.narrator().ending(result));
    let callout = ending.or(callout);
    let words = Caption {
        callouts: callout.as_slice(),
        is_bonus: scene.result.is_some(),
        near_seat: &seat_summary(render, table.near_seat, "bottom"),
        speakers: &table.roster.seats_from(table.near_seat)[1..],
        style_name: &style_name(rules.style(), table.language),
        terms: &table.language.format("trains-opening", &terms),
        commitment: scene.view.commitment,
    };
    caption::caption(table, &words)
}

/// In a chain nothing is drawn, and the button that ends it takes the boneyard's place.
fn boneyard_or_stop(render: &Render) -> Element {
    let Render { table, scene, .. } = *render;
    let controls = table.controls;
    if table.choices.contains(&Choice::Special) {
        return rsx! {
            button {
                class: "dm-button dm-stop",
                r#type: "button",
                onclick: move |_| controls.press(move || _ = controls.send(Choice::Special)),
                {table.language.text("trains-stop")}
            }
        };
    }
    let stock = Boneyard {
        count: scene.stock(),
        is_asleep: false,
        is_drawing: false,
    };
    boneyard(table, &stock, 0.0)
}

fn turns(render: &Render) -> Vec<TurnSummary> {
    let Render { table, scene, .. } = *render;
    let narrator = render.narrator();
    let goes_on = |entry: &LogEntry, next: &LogEntry| {
        entry.action == Action::Draw || next.action == Action::Stop
    };
    let summary = |turn: &[LogEntry]| {
        let seat = turn[0].player_id;
        let draws = usize::from(turn[0].action == Action::Draw);
        let last = turn[draws.min(turn.len() - 1)].action;
        let sentences = Vec::from_iter(turn.iter().map(|entry| narrator.action(entry)));
        let whose = match last {
            Action::Play { on, .. } => match on {
                Place::Train(owner) => (owner != seat).then(|| table.avatar(owner)),
                Place::Mexican => Some(marker()),
                Place::Tile(_) => None,
            },
            Action::Draw | Action::Pass | Action::Stop => None,
        };
        TurnSummary {
            seat,
            draws,
            last: choice_of(&scene.tableau, last),
            destination: whose,
            in_words: sentences.join(" "),
        }
    };
    scene.log.chunk_by(goes_on).map(summary).collect()
}

fn result_summary(render: &Render, result: &HandResult) -> ResultSummary {
    let narrator = render.narrator();
    let showdown = result.showdown.iter().map(|shown| TilesLeft {
        seat: shown.player_id,
        tiles: shown.tiles.iter().collect(),
        pips: shown.pips,
    });
    ResultSummary {
        ending: narrator.ending(result),
        victory: narrator.victory(),
        winners: match render.scene.winners {
            [] => result.winner_id.into_iter().collect(),
            winners => winners.to_vec(),
        },
        gain: None,
        standing: Some(standing::ranking(render, result)),
        consequences: narrator.tie_break().into_iter().collect(),
        showdown: showdown.collect(),
        explanation: narrator.double_blank(result),
        sums: Vec::new(),
    }
}
