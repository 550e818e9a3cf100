//! Playing without a pointer or without sight: keys, focus and announcements.

use dioxus::prelude::*;
use dominoes_engine::{Action, Tile};

use super::controls::Controls;
use super::{Render, caption, later, unseen};

/// The parts of the table where keys play. The host's own fields and dialogs keep theirs.
const PLAY_AREA: &str =
    ".dm-rack, .dm-held, .dm-bar *, .dm-felt *, .dm-read, .dm-head button:not(dialog *)";
/// Where the focus is left alone: the player is reading or doing something else.
const BUSY: &str = "dialog *, [data-paper] *, .dm-moves *, .dm-tools :not(button)";

pub(super) fn on_key(
    mut controls: Controls,
    read_table: Callback<()>,
    event: &Event<KeyboardData>,
) {
    controls.by_keyboard.set(true);
    let plain = (event.modifiers() - Modifiers::SHIFT).is_empty();
    if !plain || !controls.page.read().focus_is_on(PLAY_AREA) {
        return;
    }
    #[allow(
        clippy::wildcard_enum_match_arm,
        reason = "every other key is the page's"
    )]
    match event.key() {
        Key::Escape => controls.put_back(),
        Key::Character(key) if key.eq_ignore_ascii_case("e") => read_table(()),
        Key::ArrowLeft | Key::ArrowUp => _ = controls.page.read().move_focus(-1),
        Key::ArrowRight | Key::ArrowDown => _ = controls.page.read().move_focus(1),
        _ => return,
    }
    event.prevent_default();
}

/// Shift and an arrow moves a tile along the rack.
pub(super) fn on_tile_key(controls: Controls, tile: Tile, event: &Event<KeyboardData>) {
    let step =
        isize::from(event.key() == Key::ArrowRight) - isize::from(event.key() == Key::ArrowLeft);
    if step != 0 && event.modifiers() == Modifiers::SHIFT {
        event.stop_propagation();
        controls.order.shift(tile, step);
        // An element loses the focus when it is moved.
        later(move || {
            controls
                .page
                .read()
                .focus(&[&format!(".dm-held[data-tile='{tile}']")])
        });
    }
}

/// Takes the focus to whatever needs the player next.
pub(super) fn use_focus(table: &Render, phase: &'static str) {
    let Controls {
        page, by_keyboard, ..
    } = table.controls;
    let (live, holding) = (table.is_live(), table.selected());
    let follow = move |phase, holding: Option<Tile>| {
        let page = page.read();
        let targets: &[&str] = match phase {
            _ if !live || page.focus_is_on(BUSY) => &[],
            _ if !page.focus_is_on("body, .dm *, [tabindex='-1']") => &[],
            "result" | "hand-over" => &["[data-primary]"],
            "over" => &[".dm-sheet"],
            "turn" if holding.is_some() => {
                &[".dm-lead:enabled", "[data-state=fits]", ".dm-end:enabled"]
            }
            "turn" if by_keyboard() && !page.focus_is_on(".dm-held") => {
                &[".dm-bar button:enabled", "[data-fits=true]", ".dm-held"]
            }
            // From here the first arrow key finds a tile, and no ring is drawn for a finger.
            "turn" if !page.focus_is_on(".dm-held") => &[".dm-rack"],
            _ => &[],
        };
        page.focus(targets);
    };
    use_effect(use_reactive((&phase, &holding), move |(phase, holding)| {
        if matches!(phase, "result" | "over") {
            // Focusing lays the new sheet out, which is work enough for a task of its own.
            later(move || follow(phase, holding));
        } else {
            follow(phase, holding);
        }
    }));
}

/// What screen readers are told, and a way to ask for the whole position.
pub(super) fn use_voice(table: &Render) -> (Element, Callback<()>) {
    let (narrator, scene, language) = (table.narrator(), table.scene, table.language);
    let mut asked = use_signal(|| (0_u32, String::new()));
    let position = format!("{} {}", narrator.ends(scene), narrator.standing(scene));
    let read_table = use_callback(move |()| {
        let times = asked.peek().0 + 1;
        asked.set((times, position.clone()));
    });
    let mut news = vec![(
        format!("{}-{}", scene.at.hand, scene.at.seq),
        narrator.announcement(scene),
    )];
    if scene.at.counting {
        let victory = narrator.victory(scene).unwrap_or_default();
        news.push((
            "count".to_owned(),
            format!("{} {victory}", narrator.standing(scene)),
        ));
    }
    let prompt = match table.legal {
        [] => None,
        [Action::Draw] => Some("say-must-draw"),
        [Action::Pass] => Some("say-must-pass"),
        [.., Action::HandOver] => Some("say-may-hand-over"),
        _ => Some("say-turn"),
    };
    news.extend(prompt.map(|id| (format!("{id}-{}", scene.at.seq), language.text(id))));
    news.extend(caption::misfit(table).map(|text| (text.clone(), text)));
    let voice = rsx! {
        div { class: "dm-unseen", role: "log", "aria-live": if table.is_live() { "polite" } else { "off" },
            for (key , text) in news {
                p { key: "{key}", "{text}" }
            }
        }
        div { class: "dm-unseen", "aria-live": "polite",
            for (times , text) in [asked()] {
                p { key: "{times}", "{text}" }
            }
        }
        button { class: "dm-button dm-aloud", r#type: "button", onclick: move |_| read_table(()),
            {language.text("read-table")}
        }
        {unseen(language.text("keys"))}
    };
    (voice, read_table)
}
