//! A room's standings.

use dioxus::prelude::*;
use dominoes_client::Face;
use dominoes_protocol::{Person, StandingsRow};

use super::api;
use super::error::ErrorNotice;
use super::faces::board_animal;
use super::names::side_name;
use crate::text::{t, t_with};

/// The standings, fetched again whenever another match has `ended`. `people` gives the faces.
#[component]
pub fn StandingsSheet(
    code: ReadSignal<String>,
    ended: ReadSignal<u32>,
    people: Vec<Person>,
) -> Element {
    let standings = use_resource(move || async move {
        ended();
        api::standings(&code()).await
    });
    match standings() {
        None => rsx! { p { role: "status", {t("online-connecting")} } },
        Some(Err(error)) => rsx! { ErrorNotice { error } },
        Some(Ok(standings)) => rsx! {
            {table("online-people", &standings.people, &people)}
            {table("online-pairs", &standings.pairs, &people)}
            if !standings.rivals.is_empty() {
                h3 { {t("online-rivals")} }
                for rivalry in &standings.rivals {
                    p { class: "rivalry",
                        span { {side_name(&rivalry.names[0])} " " }
                        strong { "{rivalry.wins[0]}–{rivalry.wins[1]}" }
                        span { " " {side_name(&rivalry.names[1])} }
                    }
                }
            }
            p { class: "hint", {t("online-standings-explained")} }
        },
    }
}

fn table(heading: &str, rows: &[StandingsRow], people: &[Person]) -> Element {
    // Names are unique in a room, and a row has its person's latest name.
    let animal =
        |name: &String| board_animal(people.iter().find(|person| person.name == *name)?.animal);
    let details = |row: &StandingsRow| {
        // A count is shown only when it is over its floor.
        let counts = [
            ("online-streak", row.streak, 1),
            ("online-best-streak", row.best_streak, row.streak.max(1)),
            ("online-shutouts", row.shutouts, 0),
            ("online-by-a-bot", row.bot_finished, 0),
        ];
        let shown = counts.iter().filter(|(_, count, floor)| count > floor);
        let shown = shown.map(|&(id, count, _)| t_with(id, &[("count", count.into())]));
        Vec::from_iter(shown).join(" · ")
    };
    rsx! {
        if !rows.is_empty() {
            table { class: "ledger",
                thead {
                    tr {
                        for id in [heading, "online-wins", "online-matches"] {
                            th { scope: "col", {t(id)} }
                        }
                    }
                }
                tbody {
                    for row in rows {
                        tr {
                            th { scope: "row",
                                div { class: "standing",
                                    for name in &row.names {
                                        div { class: "small-face", Face { name, animal: animal(name) } }
                                    }
                                    p { span { {side_name(&row.names)} } small { {details(row)} } }
                                }
                            }
                            td { "{row.wins}" }
                            td { "{row.matches}" }
                        }
                    }
                }
            }
        }
    }
}
