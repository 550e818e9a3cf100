//! The Board, and the bots that answer it.

use dioxus::prelude::*;
use dominoes_bot::Level;
use dominoes_client::{Board, Move};
use dominoes_engine::Match;

use super::coach::use_coach;
use super::{Solo, bots, name_when_set_aside};
use crate::cast::Cast;
use crate::preferences::{chosen, language};
use crate::ui::{TableFrame, TableMenu, bookmark, keep_bookmark};

/// Plays on from `game` in the seat on turn, saving nothing. `children` go in the menu and at the end.
#[component]
pub fn PracticeTable(game: Match, cast: Cast, level: Level, children: Element) -> Element {
    let seat = game.round().turn();
    let mut solo = use_signal(|| Solo::practice(game, seat, level));
    rsx! {
        SoloTable {
            solo: solo(),
            may_be_coached: true,
            cast,
            on_move: move |after| solo.set(after),
            menu: children.clone(),
            {children}
        }
    }
}

/// `on_move` gets the match after each move, the player's or a bot's. `children` go on the sheet
/// that ends the match.
#[component]
pub fn SoloTable(
    solo: ReadSignal<Solo>,
    cast: Cast,
    #[props(default)] is_saved: bool,
    #[props(default)] may_be_coached: bool,
    on_move: EventHandler<Solo>,
    #[props(default = VNode::empty())] menu: Element,
    children: Element,
) -> Element {
    let has_coach = move || may_be_coached && chosen().peek().coach && !solo.peek().is_shared();
    let play = move |answering: u32, seat, action| {
        let current = Some(solo.peek().clone()).filter(|solo| solo.game.version() == answering);
        if let Some(mut after) = current.and_then(|solo| solo.after(seat, action)) {
            after.coached |= has_coach() && seat == after.seat;
            on_move(after);
        }
    };
    let bookmark_name = move || name_when_set_aside(solo.peek().style());
    let resume = use_hook(|| bookmark(&bookmark_name()).filter(|_| is_saved));
    let (mut settled, master_download) = (use_signal(|| 0), use_signal(|| None));
    use_resource(move || async move {
        let before = solo();
        // A bot leads only once the last hand's result has been read, so a reload shows it again.
        let last_hand = before.game.results().last();
        if last_hand.is_some_and(|hand| hand.seq == before.game.version() && hand.seq > settled()) {
            return;
        }
        if let Some((seat, action)) = bots::next_move(&before, master_download).await {
            play(before.game.version(), seat, action);
        }
    });
    let make = use_callback(move |chosen: Move| play(chosen.version, chosen.seat, chosen.action));
    let coach = use_coach(solo, make, on_move);
    let on_action = move |chosen: Move| {
        if has_coach() {
            coach.check(chosen)
        } else {
            make(chosen)
        }
    };

    let solo = solo.read();
    let rules = *solo.game.rules();
    let tools = rsx! {
        if chosen().read().coach && has_coach() {
            {coach.button(&cast)}
        }
        TableMenu { rules, witness: solo.witness.clone(), record: solo.game.record(), {menu} }
    };
    rsx! {
        TableFrame { rules,
            {coach.second_thoughts(&cast)}
            Board {
                view: solo.view(),
                language: language(),
                preferences: crate::learn::board_preferences(&solo.game),
                seats: cast.seats(),
                team_names: cast.teams.clone(),
                hotseat: solo.is_shared(),
                busy: coach.is_checking(),
                advice: coach.advice(),
                highlighted: coach.highlighted(&cast),
                notice: master_download().map(bots::Download::in_words),
                resume,
                on_shown: move |at| _ = is_saved.then(|| keep_bookmark(&bookmark_name(), at)),
                embed_styles: false,
                on_action,
                on_settled: move |version| settled.set(version),
                tools,
                {children}
            }
        }
    }
}
