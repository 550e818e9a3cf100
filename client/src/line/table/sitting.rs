//! The component that holds a match's state and puts the table together.

use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_engine::{Action, Rules, Seat, Style, View};

use super::controls::{Controls, Offer};
use super::order::Order;
use super::own_view::own_view;
use super::playback::use_playback;
use super::seating::use_seating;
use super::shown::use_shown;
use super::{Render, access, caption, emote_wheel, felt, moves, paper, rack, result};
use crate::base::sound::Speaker;
use crate::line::narration::{Names, Scene, remarks};
use crate::{BoardProps, Move, Playback};

#[component]
pub(crate) fn Sitting(board: BoardProps) -> Element {
    let props = &board;
    let view = use_newest_view(props);
    let mut controls = use_hook(|| Controls::new(Order::resume(&view, props.resume)));
    let player = use_playback(props, &view, controls.order);
    use_shown(&view, player.at);
    let seating = use_seating(props, &view, player.at);
    let scene = Scene::new(&view, player.at);
    let alone = view.viewer_ids.len() == 1 && !props.hotseat;
    let you = view.viewer_ids.first().copied().filter(|_| alone);
    let mut names = Names::new(&view, props.language, &props.seats, &props.team_names, you);
    names.credit_stand_ins(&scene, &props.seats);
    let talking = props.playback == Playback::Live && props.preferences.talk;
    let every_play = props
        .preferences
        .every_play
        .unwrap_or(view.rules.scores_ends());
    let mut remarks = if talking {
        remarks(&view, &scene, &names, props.language)
    } else {
        Vec::new()
    };
    remarks.retain(|remark| remark.notable || every_play);

    let (on_action, seat, version) = (props.on_action, seating.bottom, view.version);
    let send = use_callback(move |action| {
        player.hurry.call(());
        on_action(Move {
            seat,
            action,
            version,
        });
    });
    let awaiting = use_awaiting(controls, version, props.busy);
    let legal = if seating.on_turn && !awaiting {
        &view.legal_actions[..]
    } else {
        &[]
    };
    controls.offer.set(Offer {
        version,
        legal: legal.to_vec(),
        send,
    });
    let is_drawing =
        is_drawing(&view, seating.bottom) && seating.rack_open && props.playback == Playback::Live;
    use_effect(use_reactive(
        (&is_drawing, &version, &legal.len()),
        move |(is_drawing, ..)| {
            controls.draw_if_asked(is_drawing);
        },
    ));

    let table = Render {
        props,
        view: &view,
        scene: &scene,
        names: &names,
        remarks: &remarks,
        language: props.language,
        bottom: seating.bottom,
        rack_open: seating.rack_open,
        legal,
        is_drawing,
        controls,
    };
    let phase = match seating.cover {
        _ if scene.at.counting && !scene.winners.is_empty() => "over",
        _ if scene.at.counting => "result",
        Some(_) => "hand-over",
        None if legal.is_empty() => "waiting",
        None => "turn",
    };
    access::use_focus(&table, phase);
    let cover = seating
        .cover
        .map(|turn| rack::cover(&table, turn, seating.holder));
    let sheet = result::use_sheet(&table, player.next_hand);
    use_frame(&table, phase, cover, sheet)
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

/// Whether `seat` has drawn and must draw again, though the table may have yet to show it.
fn is_drawing(view: &View, seat: Seat) -> bool {
    let last = view.log.last().map(|it| (it.player_id, it.action));
    view.active_player_id == Some(seat)
        && view.legal_actions == [Action::Draw]
        && last == Some((seat, Action::Draw))
}

/// Whether a move must wait. A host that was busy and no longer is has given its answer.
fn use_awaiting(mut controls: Controls, version: u32, busy: bool) -> bool {
    use_effect(use_reactive((&busy,), move |(busy,)| {
        if !busy {
            controls.sent.set(None);
        }
    }));
    use_effect(use_reactive((&version,), move |_| {
        controls.refused.set(None)
    }));
    busy || (controls.sent)().is_some_and(|(at, _)| at == version)
}

fn use_frame(table: &Render, phase: &str, cover: Option<Element>, sheet: Element) -> Element {
    let (mut controls, preferences) = (table.controls, table.props.preferences);
    let speaker = use_context::<Rc<Speaker>>();
    let wake = use_callback(move |()| {
        if preferences.sound || preferences.music {
            speaker.wake();
        }
    });
    let (voice, read_table) = access::use_voice(table);
    let (paper, score_sheet) = paper::use_paper(table);
    let reading = use_signal(|| table.props.show_moves);
    let felt = felt::use_felt(table, reading());
    let (rack, boneyard) = rack::use_rack(table, cover);
    let wheel = emote_wheel::use_wheel(table);
    let coloured = preferences.coloured_pips
        || preferences.coloured_nines && is_sold_in_colour(&table.view.rules);
    rsx! {
        div {
            class: "dm",
            role: "group",
            lang: table.language.code(),
            aria_label: table.language.text("board"),
            "data-phase": phase,
            "data-seq": table.scene.at.seq,
            "data-seats": table.view.players.len(),
            "data-still": !table.is_live(),
            "data-tilted": preferences.tilted,
            "data-coloured": coloured,
            "data-big": preferences.big_tiles,
            onkeydown: move |event| access::on_key(controls, read_table, &event),
            onpointerdown: move |_| controls.by_keyboard.set(false),
            onpointerup: move |_| wake(()),
            // To iOS, the end of a drag counts as the player's leave only as a touch event.
            ontouchend: move |_| wake(()),
            onkeyup: move |_| wake(()),
            div { class: "dm-table",
                div { class: "dm-head",
                    {paper}
                    div { class: "dm-tools", {table.props.tools.clone()} }
                }
                {felt}
                div { class: "dm-bar",
                    {caption::caption(table)}
                    {boneyard}
                }
                {moves::button(table, reading)}
                {wheel}
                {rack}
                if reading() {
                    {moves::sheet(table, reading)}
                }
                {sheet}
            }
            {score_sheet}
            {voice}
        }
    }
}

/// Whether the tiles that these rules are played with have a colour for each number.
fn is_sold_in_colour(rules: &Rules) -> bool {
    rules.style() == Style::Mauritian || rules.set().tiles().iter().any(|it| it.high() > 6)
}
