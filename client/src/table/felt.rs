//! The felt: the line, the ends that take the next tile, and the seats round it.

use dioxus::prelude::*;
use dominoes_engine::{Action, End, FirstLead, Tile};

use super::{Render, caption, line, moves, px, seats, translate};
use crate::Sound;
use crate::layout::{Area, Felt, Layout, Opening, Setter};
use crate::story::sounds_of;

/// A phone's felt, until the real one has been measured.
const UNMEASURED: (f32, f32) = (372.0, 590.0);
/// How many face-down tiles are seen being shuffled.
const SHUFFLED: usize = 12;

pub(super) fn use_felt(table: &Render, reading: Signal<bool>) -> Element {
    let (scene, mut controls) = (table.scene, table.controls);
    let mut measured = use_signal(|| (UNMEASURED, Vec::<Area>::new()));
    let measure = use_callback(move |()| {
        let now = controls.page.read().measure();
        if let Some(now) = now.filter(|now| *now != *measured.peek()) {
            measured.set(now);
        }
    });
    let ((width, height), furniture) = measured();
    let felt = Felt::new(width, height, furniture, table.props.preferences.big_tiles);
    let ghosts = line::ghosts(table);
    let actions: Vec<Action> = ghosts.iter().map(|&(action, _)| action).collect();
    let layout = use_hook(|| CopyValue::new(Setter::default()))
        .write()
        .lay_out(
            &felt,
            (&scene.line, scene.log),
            &actions,
            table.props.advice.is_some(),
        );
    let slam = scene
        .last()
        .is_some_and(|last| sounds_of(last, scene.result).contains(&Sound::Slam));
    let is_taken = |end: &End| {
        let is_here = |it: &Action| matches!(*it, Action::Play { arm, .. } if arm == Some(end.arm));
        actions.iter().any(is_here)
    };
    let ends = scene.line.ends.iter().filter(|_| scene.result.is_none());
    let ends = ends.filter_map(|end| {
        let opening = layout.openings.iter().find(|at| at.arm == end.arm)?;
        Some(open_end(table, end, opening, layout.tile, is_taken(end)))
    });
    let is_fresh = scene.log.is_empty() && table.is_live();
    rsx! {
        div { class: "dm-stage",
            div {
                class: "dm-felt",
                role: "group",
                aria_label: table.language.text("line"),
                "data-slam": slam,
                onpointerdown: move |event| controls.touch_felt(event.client_coordinates().to_tuple()),
                onclick: move |event| {
                    let at = event.client_coordinates().to_tuple();
                    controls.press(move || controls.tap_felt(at));
                },
                div {
                    class: "dm-cloth",
                    onresize: move |event| {
                        controls.page.write().attach(&event);
                        measure(());
                    },
                    for hand in is_fresh.then_some(scene.at.hand) {
                        div { key: "{hand}", class: "dm-shuffle",
                            for _ in 0..SHUFFLED {
                                span { class: "dm-back" }
                            }
                        }
                    }
                    {line::line(table, &layout, &ghosts, reading())}
                    {ends}
                    if layout.tiles.is_empty() && !table.legal.is_empty() {
                        {lead(table)}
                    }
                    {seats::others(table, measure)}
                    {moves::button(table, reading)}
                }
            }
            {caption::ending(table, last_tile_is_low(&layout))}
        }
    }
}

fn last_tile_is_low(layout: &Layout) -> bool {
    layout.tiles.last().is_some_and(|placed| placed.y > 0.0)
}

/// `taken` by a ghost, it shows no socket of its own.
fn open_end(table: &Render, end: &End, opening: &Opening, size: f32, taken: bool) -> Element {
    let (controls, arm) = (table.controls, end.arm);
    let fits = |tile: Tile| table.fits(tile, Some(arm));
    let state = match table.selected() {
        None => "idle",
        Some(tile) if table.hints() && !fits(tile) => "idle",
        Some(_) if (controls.near)() == Some(arm) => "near",
        Some(_) if table.hints() => "fits",
        Some(_) => "open",
    };
    let id = if state == "idle" { "end" } else { "end-play" };
    let args = [
        ("number", end.number.into()),
        ("tile", opening.on.to_string().into()),
    ];
    rsx! {
        button {
            key: "{arm.letter()}",
            class: "dm-end",
            r#type: "button",
            "data-arm": arm.letter(),
            "data-state": state,
            "data-taken": taken.then_some(true),
            aria_label: table.language.format(id, &args),
            disabled: table.selected().is_none(),
            font_size: px(size),
            transform: translate(opening.x, opening.y),
            onclick: move |event| {
                event.stop_propagation();
                controls.press(move || controls.place(Some(arm)));
            },
            span { class: "dm-socket",
                if table.hints() {
                    "{end.number}"
                }
            }
            span {
                class: "dm-tip",
                transform: translate(opening.tip.0 - opening.x, opening.tip.1 - opening.y),
            }
        }
    }
}

fn lead(table: &Render) -> Element {
    let (controls, language, rules) = (table.controls, table.language, &table.view.rules);
    let partner = rules
        .partner(table.bottom)
        .map_or("", |seat| table.names.of(seat));
    let is_forced = table.view.deals.last().is_some_and(|deal| deal.forced_lead);
    let forced = table.legal[0].tile().filter(|_| is_forced);
    let label = match (table.selected(), forced) {
        (Some(_), _) => language.text("lead-here"),
        (None, Some(tile)) => language.format("lead-with", &[("tile", tile.to_string().into())]),
        (None, None) => language.text("lead-any"),
    };
    let why = forced.map(|tile| match rules.first_lead() {
        _ if !tile.is_double() => "heaviest",
        FirstLead::LowestDouble => "lowest-double",
        FirstLead::HighestDouble | FirstLead::HighestTile | FirstLead::Lot | _ => "highest-double",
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
            if table.legal.contains(&Action::HandOver) {
                button {
                    class: "dm-button dm-hand-over",
                    r#type: "button",
                    onclick: move |event| {
                        event.stop_propagation();
                        controls.press(move || _ = controls.send(Action::HandOver));
                    },
                    {language.format("hand-over", &[("partner", partner.into())])}
                }
            }
        }
    }
}
