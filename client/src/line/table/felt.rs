//! The felt: the seats round it, the line, and the ends that take the next tile.

use dioxus::prelude::*;
use dominoes_engine::{Action, Arm, End, FirstLead, Tile};

use super::choices::choice_of;
use super::laid_tiles;
use super::render::Render;
use super::seats::other_seats;
use super::viewport::{EndButton, Viewport};
use crate::base::controls::Choice;
use crate::base::sound::Sound;
use crate::base::table::felt::{self, use_felt_size};
use crate::base::table::{Table, caption};
use crate::line::layout::{Camera, Felt, Lanes, Layout, PlacedEnd, Point};
use crate::line::timeline::pacing_of_move;

/// How many face-down tiles are seen being shuffled.
const SHUFFLED: usize = 12;
/// Pixels that a bubble may hang over the line, on a screen with no room to spare for it.
const BUBBLE: f32 = 40.0;

pub(super) fn use_felt(render: &Render, shows_moves: bool) -> Element {
    let Render {
        table,
        scene,
        props,
    } = *render;
    let controls = table.controls;
    let size = use_felt_size(table, scene.line.lead.is_none());
    let ghosts = laid_tiles::ghosts(render);
    let actions: Vec<Action> = ghosts.iter().map(|&(action, _)| action).collect();
    let lanes = Lanes::new(size.steady, &scene.view.rules);
    let layout = Layout::new(lanes, &scene.line, scene.log, &actions);

    // This holds the hand in which the player pinched the felt, and the size of tile that they
    // chose.
    let mut pinched = use_signal(|| None::<(u32, f32)>);
    let hand = scene.at.hand;
    let usual = Felt::new(size.now, table.preferences.big_tiles);
    let mut felt = usual;
    felt.min_tile = match pinched() {
        // Whoever reads the moves or a result is laying no tile and wants all of it.
        _ if shows_moves || scene.at.shows_result => 0.0,
        Some((of_hand, min_tile)) if of_hand == hand => min_tile,
        _ => usual.min_tile,
    };
    let highlighted = props.highlighted;
    let camera = match ghosts.iter().any(|(_, mark)| mark.is_some()) || !highlighted.is_empty() {
        true => layout.camera_on(felt, highlighted),
        false => layout.camera(felt),
    };
    let whole = layout.whole();
    let is_pannable = usual.fit(whole, 0.0) < usual.min_tile.max(felt.min_tile);

    let slam = scene.last().is_some_and(|last| {
        pacing_of_move(last, scene.result)
            .sounds
            .contains(&Sound::Slam)
    });
    let ends = scene.line.ends.iter().filter(|_| scene.result.is_none());
    let ends = ends.filter_map(|end| {
        let placed = layout.ends.iter().find(|placed| placed.arm == end.arm)?;
        Some(end_button(table, end, *placed, &actions))
    });
    let is_fresh = scene.log.is_empty() && table.is_live;
    let is_low = layout
        .tiles
        .last()
        .is_some_and(|last| camera.pixels(last.centre).1 > 0.0);
    let cloth = rsx! {
        div { class: "dm-cloth", "data-talk": place_for_talk(&layout, camera, felt),
            div { class: "dm-view-gauge" }
            div { class: "dm-view", onresize: size.on_resize,
                for hand in is_fresh.then_some(hand) {
                    div { key: "{hand}", class: "dm-shuffle",
                        for _ in 0..SHUFFLED {
                            span { class: "dm-back" }
                        }
                    }
                }
                Viewport {
                    page: controls.page,
                    felt,
                    camera,
                    whole,
                    tile_count: layout.tiles.len(),
                    is_pannable,
                    label: laid_tiles::label(table, &layout),
                    ends: ends.collect::<Vec<_>>(),
                    on_end: move |arm: Arm| controls.press(move || controls.place(Some(arm.index()))),
                    on_pinch: move |min_tile| pinched.set(Some((hand, min_tile))),
                    {laid_tiles::tiles(render, &layout, &ghosts, shows_moves)}
                }
                if layout.tiles.is_empty() && table.can_move() {
                    {lead(render)}
                }
            }
            {other_seats(render)}
            {caption::felt_notice(table)}
        }
    };
    let has_ended = scene.result.is_some() && !scene.at.shows_result;
    let banner =
        has_ended.then(|| caption::ending_banner(table, &render.narrator().callouts(), is_low));
    felt::felt(table, "line", slam, cloth, banner)
}

/// Where talk goes if an end lies just under the seats: `near`, or `nowhere` if one lies there too.
fn place_for_talk(layout: &Layout, camera: Camera, felt: Felt) -> Option<&'static str> {
    let y = |y| camera.pixels(Point { x: 0, y }).1;
    let free = felt.height / 2.0 - BUBBLE;
    let is_far = layout.targets().any(|target| y(target.top) < -free);
    let is_near = layout.targets().any(|target| y(target.bottom) > free);
    is_far.then_some(if is_near { "nowhere" } else { "near" })
}

fn end_button(table: &Table, end: &End, placed: PlacedEnd, ghosts: &[Action]) -> EndButton {
    let fits = |tile: Tile| {
        table.choices.contains(&choice_of(Action::Play {
            tile,
            arm: Some(end.arm),
        }))
    };
    let state = match table.selected() {
        None => "idle",
        Some(tile) if table.hints && !fits(tile) => "idle",
        Some(_) if (table.controls.hovered_end)() == Some(end.arm.index()) => "near",
        Some(_) if table.hints => "fits",
        Some(_) => "open",
    };
    let id = if state == "idle" { "end" } else { "end-play" };
    let args = [
        ("number", end.number.into()),
        ("tile", placed.on.to_string().into()),
    ];
    let is_here =
        |action: &Action| matches!(*action, Action::Play { arm, .. } if arm == Some(end.arm));
    EndButton {
        placed,
        number: end.number,
        shows_number: table.hints,
        state,
        label: table.language.format(id, &args),
        is_enabled: table.selected().is_some(),
        has_ghost: ghosts.iter().any(is_here),
    }
}

fn lead(render: &Render) -> Element {
    let Render { table, scene, .. } = *render;
    let Table {
        controls, language, ..
    } = *table;
    let rules = &scene.view.rules;
    let partner = rules
        .partner(table.near_seat)
        .map_or("", |seat| table.roster.name(seat));
    let is_forced = scene.view.deals.last().is_some_and(|deal| deal.forced_lead);
    let forced = table.choices[0].tile().filter(|_| is_forced);
    let label = match (table.selected(), forced) {
        (Some(_), _) => language.text("lead-here"),
        (None, Some(tile)) => language.format("lead-with", &[("tile", tile.to_string().into())]),
        (None, None) => language.text("lead-any"),
    };
    let why = forced.map(|tile| match rules.first_lead() {
        _ if !tile.is_double() => "heaviest",
        FirstLead::LowestDouble => "lowest-double",
        FirstLead::HighestDouble | FirstLead::HighestTile | FirstLead::Lot => "highest-double",
    });
    rsx! {
        div { class: "dm-leading",
            button {
                class: "dm-lead",
                r#type: "button",
                disabled: table.selected().is_none(),
                onclick: move |event| {
                    event.stop_propagation();
                    controls.press(move || controls.place(None));
                },
                "{label} "
                if let Some(rule) = why {
                    small { {language.format("lead-why", &[("rule", rule.into())])} }
                }
            }
            if table.choices.contains(&Choice::Special) {
                button {
                    class: "dm-button dm-hand-over",
                    r#type: "button",
                    onclick: move |event| {
                        event.stop_propagation();
                        controls.press(move || _ = controls.send(Choice::Special));
                    },
                    {language.format("hand-over", &[("partner", partner.into())])}
                }
            }
        }
    }
}
