//! Turns a scene into the data that each shared part of the table takes.

use dioxus::prelude::*;
use dominoes_engine::{Action, HandResult, LogEntry, PublicHand, Reason, Rules, Stock, Style};

use super::choices::choice_of;
use super::felt::use_felt;
use super::laid_tiles::ghosts;
use super::render::Render;
use super::scoreboard::scoreboard;
use super::seats::seat_summary;
use crate::base::controls::Choice;
use crate::base::seating::Seating;
use crate::base::table::announcer::Announcements;
use crate::base::table::boneyard::{Boneyard, boneyard};
use crate::base::table::caption::{self, Caption};
use crate::base::table::frame::TableParts;
use crate::base::table::move_list::TurnSummary;
use crate::base::table::rack::{Rack, use_rack};
use crate::base::table::result_sheet::{ResultSummary, TilesLeft, use_result_sheet};
use crate::line::narration::score_change;
use crate::line::rules_text::style_name;

pub(super) fn use_parts<'a>(
    render: &'a Render,
    seating: &Seating,
    is_drawing: bool,
    next_hand: Callback<()>,
) -> TableParts<'a> {
    let Render {
        table,
        scene,
        props,
    } = *render;
    let rules = &scene.view.rules;
    let shows_moves = use_signal(|| props.show_moves);
    let result = scene.result.filter(|_| scene.at.shows_result);
    let result = result.map(|result| result_summary(render, result));
    let (rack, extra_height) = use_rack(table, &rack(render), seating);
    let stock = Boneyard {
        count: scene.stock,
        is_asleep: rules.stock() == Stock::Asleep,
        is_drawing,
    };
    TableParts {
        felt: use_felt(render, shows_moves()),
        caption: caption(render),
        boneyard: boneyard(table, &stock, extra_height),
        rack,
        result_sheet: use_result_sheet(table, result, &props.children, next_hand),
        scoreboard: scoreboard(scene, table.language),
        announcements: announcements(render),
        shows_moves,
        turns: if shows_moves() {
            turns(render)
        } else {
            Vec::new()
        },
        is_coloured_set: is_coloured_set(rules),
        tools: props.tools.clone(),
        emotes: &props.emotes,
        on_emote: props.on_emote,
    }
}

fn rack(render: &Render) -> Rack {
    let Render { table, scene, .. } = *render;
    let held = &scene.held[table.near_seat.index()];
    let tiles = held.tiles.map(|tiles| {
        let dealt = tiles.iter().filter(|tile| !held.drawn.contains(tile));
        dealt.chain(held.drawn.iter().copied()).collect()
    });
    let is_own_draw =
        |entry: &&LogEntry| entry.player_id == table.near_seat && entry.action == Action::Draw;
    let ghosts = ghosts(render).into_iter();
    Rack {
        tiles,
        count: held.count,
        most: most_held(render),
        just_drawn: scene
            .last()
            .filter(is_own_draw)
            .and(held.drawn.last().copied()),
        marks: ghosts
            .filter_map(|(action, mark)| action.tile().zip(mark))
            .collect(),
    }
}

/// The most tiles that the near seat has had to choose from in this hand. A run of draws counts
/// only once it has ended, so that little moves between one draw and the next.
fn most_held(render: &Render) -> usize {
    let Render { table, scene, .. } = *render;
    let mut hand = PublicHand::after(&scene.view.rules, &[], []);
    let mut most = hand.hand_count(table.near_seat);
    for entry in scene.log {
        if entry.action != Action::Draw {
            most = most.max(hand.hand_count(table.near_seat));
        }
        hand.follow(entry);
    }
    if table.choices.iter().any(|choice| choice.tile().is_some()) {
        most = most.max(hand.hand_count(table.near_seat));
    }
    most
}

fn caption(render: &Render) -> Element {
    let Render { table, scene, .. } = *render;
    let rules = &scene.view.rules;
    let callouts = match scene.result {
        Some(_) => Vec::new(),
        None => render.narrator().callouts(),
    };
    let scored = scene.last().map_or(&[][..], |entry| &entry.scored);
    let terms = [
        ("target", rules.target().into()),
        ("house", rules.house_rules().count().into()),
    ];
    let words = Caption {
        callouts: &callouts,
        is_bonus: scored.iter().any(|score| score.reason != Reason::Count),
        near_seat: &seat_summary(render, table.near_seat),
        speakers: &[],
        style_name: &style_name(rules.style(), table.language),
        terms: &table.language.format("opening", &terms),
        commitment: scene.view.commitment,
    };
    caption::caption(table, &words)
}

fn announcements(render: &Render) -> Announcements {
    let narrator = render.narrator();
    let may_hand_over = render.table.choices.contains(&Choice::Special);
    Announcements {
        last_move: narrator.announcement(),
        victory: narrator.victory(),
        turn_message: if may_hand_over {
            "say-may-hand-over"
        } else {
            "say-turn"
        },
        ends: narrator.ends(),
    }
}

fn turns(render: &Render) -> Vec<TurnSummary> {
    let narrator = render.narrator();
    let goes_on = |entry: &LogEntry, next: &LogEntry| {
        entry.player_id == next.player_id && entry.action == Action::Draw
    };
    let summary = |turn: &[LogEntry]| {
        let sentences: Vec<String> = turn.iter().map(|entry| narrator.action(entry)).collect();
        TurnSummary {
            seat: turn[0].player_id,
            draws: turn
                .iter()
                .filter(|entry| entry.action == Action::Draw)
                .count(),
            last: choice_of(turn[turn.len() - 1].action),
            destination: None,
            in_words: sentences.join(" "),
        }
    };
    render.scene.log.chunk_by(goes_on).map(summary).collect()
}

fn result_summary(render: &Render, result: &HandResult) -> ResultSummary {
    let narrator = render.narrator();
    let rules = &render.scene.view.rules;
    let winner = render.scene.winners.first().copied().or(result.winner_id);
    let side = winner.map(|seat| rules.side_of(seat));
    let showdown = result.showdown.iter().map(|shown| TilesLeft {
        seat: shown.player_id,
        tiles: shown.tiles.unwrap_or_default().iter().collect(),
        pips: shown.pips,
    });
    let block = result.block.as_ref().filter(|_| rules.blocks_are_won());
    ResultSummary {
        ending: narrator.ending(result),
        victory: narrator.victory(),
        winners: side.map_or(Vec::new(), |side| rules.seats_of(side).collect()),
        gain: side.map(|side| score_change(result, side.index())),
        standing: None,
        consequences: narrator.consequences(result),
        showdown: showdown.collect(),
        explanation: block.map(|block| narrator.explain_block(result, block)),
        sums: (0..rules.side_count())
            .map(|side| narrator.sum(result, side))
            .collect(),
    }
}

/// Whether the tiles that these rules are played with have a colour for each number.
fn is_coloured_set(rules: &Rules) -> bool {
    rules.style() == Style::Mauritian || rules.set().tiles().iter().any(|tile| tile.high() > 6)
}
