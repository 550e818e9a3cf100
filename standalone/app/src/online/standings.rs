//! How everybody has done at a table.

use dioxus::prelude::*;
use dominoes_client::Face;
use dominoes_protocol::{Person, StandingsRow};

use super::api;
use super::faces::drawn;
use super::trouble::TroubleNotice;
use crate::text::{t, t_with};

/// It is fetched again whenever another match has `ended`. The table's `people` give the faces.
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
        Some(Err(trouble)) => rsx! { TroubleNotice { trouble } },
        Some(Ok(standings)) => rsx! {
            {table("online-people", &standings.people, &people)}
            {table("online-pairs", &standings.pairs, &people)}
            if !standings.rivals.is_empty() {
                h3 { {t("online-rivals")} }
                for rivalry in &standings.rivals {
                    p { class: "rivalry",
                        span { {together(&rivalry.names[0])} " " }
                        strong { "{rivalry.wins[0]}–{rivalry.wins[1]}" }
                        span { " " {together(&rivalry.names[1])} }
                    }
                }
            }
            p { class: "hint", {t("online-standings-explained")} }
        },
    }
}

/// One name, or a pair's two.
pub fn together(names: &[String]) -> String {
    match names {
        [first, second] => t_with(
            "history-pair",
            &[("first", first.into()), ("second", second.into())],
        ),
        names => names.join(", "),
    }
}

fn table(heading: &str, rows: &[StandingsRow], people: &[Person]) -> Element {
    // No two people at a table have one name, and a row has its person's latest.
    let animal = |name: &String| drawn(people.iter().find(|it| it.name == *name)?.animal);
    let details = |row: &StandingsRow| {
        let counts = [
            ("online-streak", if row.streak > 1 { row.streak } else { 0 }),
            (
                "online-best-streak",
                if row.best_streak > row.streak.max(1) {
                    row.best_streak
                } else {
                    0
                },
            ),
            ("online-shutouts", row.shutouts),
            ("online-by-a-bot", row.bot_finished),
        ];
        let told = counts.into_iter().filter(|&(_, count)| count > 0);
        told.map(|(id, count)| t_with(id, &[("count", count.into())]))
            .collect::<Vec<_>>()
            .join(" · ")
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
                                    p { span { {together(&row.names)} } small { {details(row)} } }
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
