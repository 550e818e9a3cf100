//! The component that holds the state of one match on the screen.

use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_engine::{Action, Arm, Seat, Tile, View};

use super::choices::{action_of, choice_of};
use super::parts::use_parts;
use super::render::Render;
use crate::base::art::{TileLook, use_tile_look};
use crate::base::controls::{Controls, Offer, use_offer};
use crate::base::playback::{Playback, PlaybackOptions, PlaybackPosition, Timeline, use_playback};
use crate::base::rack_order::RackOrder;
use crate::base::roster::Roster;
use crate::base::seating::{Seating, Turn, use_seating};
use crate::base::table::Table;
use crate::base::table::frame::use_frame;
use crate::base::talk::Remark;
use crate::line::narration::{credit_stand_ins, remarks, roster};
use crate::line::own_view::own_view;
use crate::line::props::{BoardProps, Move};
use crate::line::scene::Scene;
use crate::line::shown::use_shown;

#[component]
pub(crate) fn MatchTable(board: BoardProps) -> Element {
    let props = &board;
    let is_live = props.playback == Playback::Live;
    let view = use_newest_view(props);
    let timeline: Rc<dyn Timeline> = view.clone();
    let controls = use_hook(|| {
        let arranged = props
            .resume
            .and_then(|bookmark| bookmark.rack_order(&*timeline));
        Controls::new(RackOrder::new(arranged))
    });
    use_tile_look(TileLook {
        colour_coded: false,
        numerals: props.preferences.numerals,
    });
    let options = PlaybackOptions {
        playback: props.playback,
        preferences: props.preferences,
        resume: props.resume,
        on_settled: props.on_settled,
        on_shown: props.on_shown,
        on_result_read: props.on_result_read,
    };
    let playback = use_playback(&timeline, options, controls.order);
    use_shown(&view, playback.at);
    let seating = use_line_seating(props, &view, playback.at);

    let seat = seating.near_seat;
    let version = view.version;
    let on_action = props.on_action;
    let send = use_callback(move |choice| {
        playback.skip_pause.call(());
        on_action(Move {
            seat,
            action: action_of(choice),
            version,
        });
    });
    let legal = view.legal_actions.iter().filter(|_| seating.is_on_turn);
    let offer = Offer {
        version,
        choices: legal.copied().map(choice_of).collect(),
        ends: Arm::ALL.map(Arm::letter).into(),
        send,
    };
    let is_drawing = is_live && seating.shows_rack && is_drawing(&view, seat);
    let choices = use_offer(controls, offer, props.busy, is_drawing);

    let scene = Scene::new(&view, playback.at);
    let is_alone = view.viewer_ids.len() == 1 && !props.hotseat;
    let you = view.viewer_ids.first().copied().filter(|_| is_alone);
    let mut roster = roster(&view, props.language, &props.seats, &props.team_names, you);
    credit_stand_ins(&mut roster, &scene, &props.seats);
    let remark = latest_remark(props, &scene, &roster);
    let highlighted: Vec<Tile> = props.highlighted.iter().collect();
    let table = Table {
        language: props.language,
        preferences: props.preferences,
        is_live,
        hints: props.preferences.hints.unwrap_or(!view.rules.scores_ends()),
        roster: &roster,
        seat_infos: &props.seats,
        viewers: &view.viewer_ids,
        near_seat: seat,
        version,
        at: playback.at,
        scores: &scene.scores,
        remark: remark.as_ref(),
        choices: &choices,
        highlighted: &highlighted,
        notice: props.notice.as_deref(),
        controls,
    };
    let render = Render {
        table: &table,
        scene: &scene,
        props,
    };
    use_frame(
        &table,
        &seating,
        use_parts(&render, &seating, is_drawing, playback.next_hand),
    )
}

/// In live play, the newest view so far: a host's replies may arrive out of order. It holds
/// only this screen's hands, and the whole table is drawn from it, never from `props.view`.
fn use_newest_view(props: &BoardProps) -> Rc<View> {
    let mut newest = use_hook(|| CopyValue::new(Rc::new(props.view.clone())));
    let kept = newest.cloned();
    let stale = props.playback == Playback::Live && props.view.version < kept.version;
    let view = if stale { &kept } else { &props.view };
    newest.set(Rc::new(own_view(view, props.drives.as_deref())));
    newest.cloned()
}

fn use_line_seating(props: &BoardProps, view: &View, at: PlaybackPosition) -> Seating {
    let is_live = props.playback == Playback::Live;
    let last_turn_end = view.log.iter().rfind(|entry| entry.action != Action::Draw);
    let own_seat = view
        .active_player_id
        .filter(|seat| is_live && view.viewer_ids.contains(seat));
    let turn = own_seat.map(|seat| Turn {
        seat,
        began_at: last_turn_end.map_or(0, |entry| entry.seq),
    });
    let chosen = props
        .viewpoint
        .filter(|seat| seat.index() < view.players.len());
    let viewpoint = chosen
        .or(view.viewer_ids.first().copied())
        .unwrap_or(Seat::ALL[0]);
    use_seating(turn, at == view.now(), props.hotseat && is_live, viewpoint)
}

/// Whether `seat` has drawn and must draw again, though the table may have yet to show it.
fn is_drawing(view: &View, seat: Seat) -> bool {
    let last = view.log.last();
    view.active_player_id == Some(seat)
        && view.legal_actions == [Action::Draw]
        && last.is_some_and(|entry| entry.player_id == seat && entry.action == Action::Draw)
}

/// The hand's latest remark of the kind that the player wants to hear.
fn latest_remark(props: &BoardProps, scene: &Scene, roster: &Roster) -> Option<Remark> {
    if props.playback != Playback::Live || !props.preferences.talk {
        return None;
    }
    let every_play = props
        .preferences
        .every_play
        .unwrap_or(scene.view.rules.scores_ends());
    let mut remarks = remarks(scene, roster).into_iter();
    remarks.rfind(|remark| remark.notable || every_play)
}
