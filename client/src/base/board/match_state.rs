//! The state of one match on the screen: the newest view, its playback, and the player's input.

use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_engine::{Seat, Tile};

use super::props::{BoardProps, Move};
use super::shown::use_shown;
use crate::base::controls::{Choice, Controls, Offer, use_offer};
use crate::base::family::BoardFamily;
use crate::base::playback::{Playback, PlaybackOptions, PlaybackPosition, Timeline, use_playback};
use crate::base::rack_order::RackOrder;
use crate::base::roster::Roster;
use crate::base::seating::{Seating, Turn, use_seating};
use crate::base::table::Table;
use crate::base::talk::Remark;
use crate::base::view::TableView;

pub(crate) struct MatchState<'a, F: BoardFamily> {
    props: &'a BoardProps<F>,
    /// The newest view, with only this screen's hands. The table is drawn from it, and never from
    /// the view in the props.
    pub view: Rc<F::View>,
    /// The moment on the screen.
    pub at: PlaybackPosition,
    /// Dismisses the result on show.
    pub next_hand: Callback<()>,
    pub seating: Seating,
    /// Whether the near seat is between two draws.
    pub is_drawing: bool,
    choices: Vec<Choice>,
    highlighted: Vec<Tile>,
    controls: Controls,
}

pub(crate) fn use_match_state<F: BoardFamily>(props: &BoardProps<F>) -> MatchState<'_, F> {
    let view = use_newest_view(props);
    let timeline: Rc<dyn Timeline> = view.clone();
    let controls = use_hook(|| {
        let arranged = props
            .resume
            .and_then(|bookmark| bookmark.rack_order(&*timeline));
        Controls::new(RackOrder::new(arranged))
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
    use_shown::<F>(&view, playback.at);
    let seating = use_view_seating(props, &view, playback.at);

    let seat = seating.near_seat;
    let version = view.now().seq;
    let on_action = props.on_action;
    let legal = view.legal_actions().iter().filter(|_| seating.is_on_turn);
    let legal: Vec<_> = legal
        .map(|&action| (F::choice_of(&view, action), action))
        .collect();
    let offer = Offer {
        version,
        choices: legal.iter().map(|&(choice, _)| choice).collect(),
        ends: F::ends(&view),
        send: use_callback(move |chosen| {
            if let Some(&(_, action)) = legal.iter().find(|&&(choice, _)| choice == chosen) {
                playback.skip_pause.call(());
                on_action(Move {
                    seat,
                    action,
                    version,
                });
            }
        }),
    };
    let is_live = props.playback == Playback::Live;
    let is_drawing = is_live && seating.shows_rack && F::is_drawing(&view, seat);
    MatchState {
        props,
        view,
        at: playback.at,
        next_hand: playback.next_hand,
        seating,
        is_drawing,
        choices: use_offer(controls, offer, props.busy, is_drawing),
        highlighted: props.highlighted.into_iter().collect(),
        controls,
    }
}

impl<F: BoardFamily> MatchState<'_, F> {
    /// The one seat that may be called "you".
    pub fn you(&self) -> Option<Seat> {
        match *self.view.viewers() {
            [only] if !self.props.hotseat => Some(only),
            _ => None,
        }
    }

    /// The latest of `remarks` that the player wants to hear. `every_play` is the game's default
    /// for that preference, and `remarks` is told the outcome.
    pub fn latest_remark(
        &self,
        every_play: bool,
        remarks: impl FnOnce(bool) -> Vec<Remark>,
    ) -> Option<Remark> {
        let preferences = self.props.preferences;
        if self.props.playback != Playback::Live || !preferences.talk {
            return None;
        }
        let every_play = preferences.every_play.unwrap_or(every_play);
        let mut remarks = remarks(every_play).into_iter();
        remarks.rfind(|remark| remark.notable || every_play)
    }

    /// What the table's parts are drawn from. `hints` is the game's default for that preference.
    pub fn table<'a>(
        &'a self,
        roster: &'a Roster,
        scores: &'a [u32],
        remark: Option<&'a Remark>,
        hints: bool,
    ) -> Table<'a> {
        let props = self.props;
        Table {
            language: props.language,
            preferences: props.preferences,
            is_live: props.playback == Playback::Live,
            hints: props.preferences.hints.unwrap_or(hints),
            roster,
            seat_infos: &props.seats,
            viewers: self.view.viewers(),
            near_seat: self.seating.near_seat,
            version: self.view.now().seq,
            at: self.at,
            scores,
            remark,
            choices: &self.choices,
            demand: None,
            highlighted: &self.highlighted,
            notice: props.notice.as_deref(),
            controls: self.controls,
        }
    }
}

/// In live play, the newest view so far: a host's replies may arrive out of order.
fn use_newest_view<F: BoardFamily>(props: &BoardProps<F>) -> Rc<F::View> {
    let mut newest = use_hook(|| CopyValue::new(Rc::new(props.view.clone())));
    let kept = newest.cloned();
    let stale = props.playback == Playback::Live && props.view.now().seq < kept.now().seq;
    let view = if stale { &*kept } else { &props.view };
    newest.set(Rc::new(view.own_view(props.drives.as_deref())));
    newest.cloned()
}

fn use_view_seating<F: BoardFamily>(
    props: &BoardProps<F>,
    view: &F::View,
    at: PlaybackPosition,
) -> Seating {
    let is_live = props.playback == Playback::Live;
    let own_seat = view
        .turn()
        .filter(|seat| is_live && view.viewers().contains(seat));
    let turn = own_seat.map(|seat| Turn {
        seat,
        began_at: F::turn_began_at(view),
    });
    let chosen = props
        .viewpoint
        .filter(|seat| seat.index() < view.seat_count());
    let viewpoint = chosen
        .or(view.viewers().first().copied())
        .unwrap_or(Seat::ALL[0]);
    use_seating(turn, at == view.now(), props.hotseat && is_live, viewpoint)
}
