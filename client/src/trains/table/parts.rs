//! Turns a scene into the data that each shared part of the table takes.

use dioxus::prelude::*;
use dominoes_engine::Seat;
use dominoes_engine::trains::{Action, HandResult, LogEntry, Place, longest_train};

use super::ends::choice_of;
use super::felt::use_felt;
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
use crate::base::table::rack::Rack;
use crate::base::table::result_sheet::{ResultSummary, TilesLeft, use_result_sheet};
use crate::base::table::run_rack::{ChainOffer, use_run_rack};
use crate::trains::art::marker;
use crate::trains::rules_text::style_name;
use crate::trains::scene::Scene;

/// The most empty places that the rack keeps.
const SPARE_ROOM: usize = 4;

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
    let drawn = scene.drawn(table.near_seat);
    let (rack, _) = use_run_rack(table, &rack(render), seating, drawn, chain_offer(render));
    let narrator = render.narrator();
    TableParts {
        felt: use_felt(render, shows_moves()),
        caption: caption(render),
        boneyard: boneyard_or_stop(render),
        rack,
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

fn rack(render: &Render) -> Rack {
    let Render { table, scene, .. } = *render;
    let seat = table.near_seat;
    let shown = scene
        .result
        .and_then(|result| result.showdown.get(seat.index()));
    let is_own_draw = |entry: &&LogEntry| (entry.player_id, entry.action) == (seat, Action::Draw);
    let count = scene.tile_count(seat);
    let just_drawn = scene.last().filter(is_own_draw);
    Rack {
        tiles: (scene.own_tiles(seat)).or(shown.map(|shown| shown.tiles.iter().collect())),
        count,
        most: rack_room(scene, seat),
        just_drawn: just_drawn.and(scene.drawn(seat).last().copied()),
        marks: (render.advised().map(|(tile, _, mark)| (tile, mark))).collect(),
    }
}

/// How many tiles the rack has room for. It gives room back to the felt only when several have
/// gone, so that the table seldom moves.
fn rack_room(scene: &Scene, seat: Seat) -> usize {
    let own = scene.log.iter().filter(|entry| entry.player_id == seat);
    // Going back through the seat's moves gives each count that it has had.
    let mut counts = vec![scene.tile_count(seat)];
    for entry in own.rev() {
        let after = counts[counts.len() - 1] + usize::from(entry.action.tile().is_some());
        counts.push(after.saturating_sub(usize::from(entry.action == Action::Draw)));
    }
    let room = |room: usize, &count: &usize| match count + SPARE_ROOM < room {
        true => count,
        false => room.max(count),
    };
    counts.iter().rev().fold(0, room)
}

/// In Mexican Train, the longest train that would go on from the end of the near seat's.
fn chain_offer(render: &Render) -> Option<ChainOffer> {
    let own = Place::Train(render.table.near_seat);
    let mut ends = render.scene.tableau.ends.iter();
    Some(ChainOffer {
        from: ends.find(|end| end.on == own)?.number,
        search: |hand, from| longest_train(hand.iter().copied().collect(), from),
        icon: marker,
    })
}

fn caption(render: &Render) -> Element {
    let Render { table, scene, .. } = *render;
    let rules = &scene.view.rules;
    let terms = [("house", rules.house_rules().count().into())];
    // A callout would hide what the player is asked to do.
    let callout = render.narrator().callout();
    let callout = callout.filter(|_| !table.can_move() || table.demand.is_none());
    let words = Caption {
        callouts: callout.as_slice(),
        is_bonus: false,
        near_seat: &seat_summary(render, table.near_seat, "bottom"),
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
