//! The Board, and the bots that answer it.

use dioxus::prelude::*;
use dominoes_bot::Level;
use dominoes_client::family::{Board, Move};
use dominoes_engine::Seat;
use dominoes_engine::family::Match;
use gloo_timers::future::TimeoutFuture;

use super::coach::{Coach, CoachButton, SoloFamily, use_move_check};
use super::state::Solo;
use crate::fair::FairPlay;
use crate::family::{AppFamily, DownloadStatus};
use crate::players::Players;
use crate::preferences::preferences;
use crate::table_menu::TableMenu;
use crate::text::language;
use crate::ui::{TableFrame, load_bookmark, save_bookmark};

/// Plays on from `game` in the seat on turn, saving nothing. `children` go in the menu and at the end.
#[component]
pub fn PracticeTable<F: SoloFamily>(
    game: Match<F>,
    players: Players,
    level: Level,
    children: Element,
) -> Element {
    let seat = game.turn().unwrap_or(Seat::ALL[0]);
    let mut solo = use_signal(|| Solo::practice(game, seat, level));
    rsx! {
        SoloTable::<F> {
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
pub fn SoloTable<F: SoloFamily>(
    solo: ReadSignal<Solo<F>>,
    players: Players,
    #[props(default)] is_saved: bool,
    #[props(default)] may_be_coached: bool,
    on_move: EventHandler<Solo<F>>,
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
    let download = use_signal(|| None);
    use_resource(move || async move {
        let before = solo();
        // A bot leads only once the last hand's result has been read, so a reload shows it again.
        let ended_at = before.game.results().last().map(F::ended_at);
        if ended_at.is_some_and(|seq| seq == before.game.version() && seq > settled()) {
            return;
        }
        if let Some((seat, action)) = next_bot_move(&before, download).await {
            play(before.game.version(), seat, action);
        }
    });
    let play_move = use_callback(move |chosen: Move<F>| {
        play(chosen.version, chosen.seat, chosen.action);
    });
    let mark_coached = use_callback(move |()| {
        if !solo.peek().coached && solo.peek().is_unfinished() {
            let mut marked = solo.cloned();
            marked.coached = true;
            on_move(marked);
        }
    });
    let move_check = use_move_check(play_move, mark_coached);
    let coach = F::Coach::use_coach(solo, move_check);
    let on_action = move |chosen: Move<F>| {
        let has_choice = || solo.peek().game.legal_actions(chosen.seat).len() > 1;
        if has_coach() && has_choice() {
            let view = solo.peek().view();
            move_check.check(view, chosen)
        } else {
            play_move(chosen)
        }
    };

    let solo = solo.read();
    let rules = solo.rules();
    let mut board_preferences = preferences().read().board;
    board_preferences.talk &= solo.allows_talk();
    let fair_play =
        (solo.witness.clone()).map(|witness| FairPlay::new(witness, solo.game.record()));
    let tools = rsx! {
        if preferences().read().coach && has_coach() {
            CoachButton { on_open: mark_coached, {coach.sheet(&players)} }
        }
        TableMenu { rules, fair_play, {menu} }
    };
    rsx! {
        TableFrame { rules,
            {move_check.warning_dialog(|grade| coach.warning(grade, &players))}
            Board::<F> {
                view: solo.view(),
                language: language(),
                preferences: board_preferences,
                seats: players.seats(),
                team_names: players.teams.clone(),
                hotseat: solo.has_guests(),
                busy: move_check.is_pending(),
                advice: coach.advice(),
                highlighted: coach.highlighted(&players),
                notice: download().map(DownloadStatus::in_words),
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

/// The move of the bot on turn, if a bot is on turn. Bots move at once, and the Board shows their
/// moves at its own steady pace.
async fn next_bot_move<F: AppFamily>(
    solo: &Solo<F>,
    download: Signal<Option<DownloadStatus>>,
) -> Option<(Seat, F::Action)> {
    let seat = solo.game.turn()?;
    let level = solo.level_of(seat)?;
    // Each move gets a task of its own, so the page can paint between them.
    TimeoutFuture::new(0).await;
    let seed = solo.bot_seed.wrapping_add(solo.game.version());
    let action = F::bot_move(solo.game.view(seat), level, seed, download).await;
    Some((seat, action?))
}
