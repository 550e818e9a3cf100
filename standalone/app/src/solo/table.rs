//! The Board, and the bots that answer it.

use dioxus::prelude::*;
use dominoes_bot::Level;
use dominoes_client::{Board, Move};
use dominoes_engine::Match;

use super::bots::{self, DownloadStatus};
use super::coach::use_coach;
use super::state::Solo;
use crate::players::Players;
use crate::preferences::preferences;
use crate::table_menu::TableMenu;
use crate::text::language;
use crate::ui::{TableFrame, load_bookmark, save_bookmark};

/// Plays on from `game` in the seat on turn, saving nothing. `children` go in the menu and at the end.
#[component]
pub fn PracticeTable(game: Match, players: Players, level: Level, children: Element) -> Element {
    let seat = game.round().turn();
    let mut solo = use_signal(|| Solo::practice(game, seat, level));
    rsx! {
        SoloTable {
            solo: solo(),
            may_be_coached: true,
            players,
            on_move: move |after| solo.set(after),
            menu: children.clone(),
            {children}
        }
    }
}

/// The Board for `solo`, with its bots and its coach. `on_move` gets the match after each move, the
/// player's or a bot's. `children` go on the sheet that ends the match.
#[component]
pub fn SoloTable(
    solo: ReadSignal<Solo>,
    players: Players,
    #[props(default)] is_saved: bool,
    #[props(default)] may_be_coached: bool,
    on_move: EventHandler<Solo>,
    #[props(default = VNode::empty())] menu: Element,
    children: Element,
) -> Element {
    let has_coach =
        move || may_be_coached && preferences().peek().coach && !solo.peek().has_guests();
    let play = move |version: u32, seat, action| {
        let current = Some(solo.peek().clone()).filter(|solo| solo.game.version() == version);
        if let Some(mut after) = current.and_then(|solo| solo.after(seat, action)) {
            after.coached |= has_coach() && seat == after.seat;
            on_move(after);
        }
    };
    let bookmark_name = move || format!("match.{}", solo.peek().style());
    let resume = use_hook(|| load_bookmark(&bookmark_name()).filter(|_| is_saved));
    // The latest version that the Board has finished showing.
    let mut settled = use_signal(|| 0);
    let master_download = use_signal(|| None);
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
    let play_move =
        use_callback(move |chosen: Move| play(chosen.version, chosen.seat, chosen.action));
    let coach = use_coach(solo, play_move, on_move);
    let on_action = move |chosen: Move| {
        if has_coach() {
            coach.check(chosen)
        } else {
            play_move(chosen)
        }
    };

    let solo = solo.read();
    let rules = *solo.game.rules();
    let mut board_preferences = preferences().read().board;
    board_preferences.talk &= solo.allows_talk();
    let tools = rsx! {
        if preferences().read().coach && has_coach() {
            {coach.button(&players)}
        }
        TableMenu { rules, witness: solo.witness.clone(), record: solo.game.record(), {menu} }
    };
    rsx! {
        TableFrame { rules,
            {coach.warning_dialog(&players)}
            Board {
                view: solo.view(),
                language: language(),
                preferences: board_preferences,
                seats: players.seats(),
                team_names: players.teams.clone(),
                hotseat: solo.has_guests(),
                busy: coach.is_checking(),
                advice: coach.advice(),
                highlighted: coach.highlighted(&players),
                notice: master_download().map(DownloadStatus::in_words),
                resume,
                on_shown: move |bookmark| {
                    if is_saved {
                        save_bookmark(&bookmark_name(), bookmark);
                    }
                },
                embed_styles: false,
                on_action,
                on_settled: move |version| settled.set(version),
                tools,
                {children}
            }
        }
    }
}
