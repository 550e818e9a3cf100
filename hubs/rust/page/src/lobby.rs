//! The tables that there are, and a form for a new one, drawn from the games' catalogs.

use dioxus::prelude::*;
use game_module_contract::{Catalog, OptionKind, Status, TableOption, player_id};
use hub_wire::{NewTable, TableInfo};
use serde_json::Value;

use crate::{get, location, post};

#[component]
pub fn Lobby() -> Element {
    let loaded = use_resource(|| async {
        let games: Vec<Catalog> = get("/api/games").await?;
        Ok::<_, String>((games, get::<Vec<TableInfo>>("/api/tables").await?))
    });
    let (games, tables) = match loaded() {
        None => return rsx! {},
        Some(Err(cause)) => return rsx! { p { role: "alert", "{cause}" } },
        Some(Ok(loaded)) => loaded,
    };
    rsx! {
        for game in games {
            section { aria_label: "{game.name}",
                h2 { "{game.name}" }
                for table in tables.iter().filter(|table| table.game == game.id && table.status != Some(Status::Ended)) {
                    p {
                        a { href: "/?{table.id}", if table.status.is_some() { "Watch" } else { "Join" } }
                        " "
                        {seats_in_words(table)}
                    }
                }
                TableForm { game: game.clone() }
            }
        }
    }
}

pub fn seats_in_words(table: &TableInfo) -> String {
    let names = table
        .names
        .iter()
        .map(|name| name.as_deref().unwrap_or("a free seat"));
    names.collect::<Vec<_>>().join(", ")
}

#[component]
fn TableForm(game: Catalog) -> Element {
    let mut setup = use_signal(|| NewTable {
        game: game.id.clone(),
        seats: game.min_players,
        ..NewTable::default()
    });
    let mut refusal = use_signal(String::new);
    let open = move |_| async move {
        let mut setup = setup();
        let seated: Vec<String> = (0..setup.seats).map(player_id).collect();
        setup
            .bots
            .retain(|id, level| seated.contains(id) && !level.is_empty());
        match post::<TableInfo>("/api/tables", &setup).await {
            Ok(table) => drop(location().set_search(&table.id)),
            Err(cause) => refusal.set(cause),
        }
    };
    rsx! {
        label { "Players"
            select { onchange: move |event| setup.write().seats = event.parsed().unwrap_or_default(),
                for seats in game.min_players..=game.max_players { option { "{seats}" } }
            }
        }
        for seat in 0..setup.read().seats {
            label { "Seat {seat + 1}"
                select { onchange: move |event| drop(setup.write().bots.insert(player_id(seat), event.value())),
                    option { value: "", "A person" }
                    for level in &game.bot_difficulties {
                        option { value: "{level}", selected: setup.read().bots.get(&player_id(seat)) == Some(level), "A bot: {level}" }
                    }
                }
            }
        }
        if !game.table_options.is_empty() {
            details {
                summary { "Rules" }
                for option in &game.table_options { {field(option, setup)} }
            }
        }
        button { onclick: open, "Open a table" }
        p { role: "alert", "{refusal}" }
    }
}

fn field(option: &TableOption, mut setup: Signal<NewTable>) -> Element {
    let id = option.id.clone();
    let mut set = move |value: Value| drop(setup.write().options.insert(id.clone(), value));
    let control = match &option.kind {
        OptionKind::Boolean { default } => rsx! {
            input { r#type: "checkbox", checked: *default, onchange: move |event| set(event.checked().into()) }
        },
        OptionKind::Choice { default, choices } => rsx! {
            select { onchange: move |event| set(event.value().into()),
                for choice in choices {
                    option { value: "{choice.value}", selected: choice.value == *default, "{choice.label}" }
                }
            }
        },
        _ => return rsx! {},
    };
    rsx! { label { title: option.help.clone(), "{option.label}" {control} } }
}
