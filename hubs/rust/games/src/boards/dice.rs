//! A board for liar's dice.

use dioxus::prelude::*;
use liars_dice::{Action, Bid, View};

use super::BoardProps;

/// The board offers each face twice. A higher bid is legal, but never wise.
const RAISES_OFFERED: usize = 12;

pub fn board(props: &BoardProps) -> Element {
    let view: View = serde_json::from_value(props.view.clone())?;
    let on_action = props.on_action;
    let offered = view.legal.iter().enumerate();
    let offered =
        offered.filter(|&(index, &action)| index < RAISES_OFFERED || action == Action::Call);
    rsx! {
        p { "Bid that the table has at least so many of one face, or call the last bid a lie." }
        for (name , cup) in view.names.iter().zip(&view.dice) {
            p { class: "cup",
                b { "{name} " }
                span { style: "font-size: 2.5rem; line-height: 1",
                    {cup.map_or("▪▪▪▪▪".into(), |dice| String::from_iter(dice.map(face)))}
                }
            }
        }
        ol {
            for (bid , name) in view.bids.iter().zip(view.names.iter().cycle()) {
                li { "{name}: {words(*bid)}" }
            }
        }
        p { role: "status",
            if let Some(seat) = view.winner {
                "The last bid was called. {view.names[seat]} wins."
            } else if let Some(seat) = view.turn {
                "{view.names[seat]} is on turn."
            }
        }
        for (_ , & action) in offered {
            button { onclick: move |_| on_action(serde_json::json!(action)),
                match action {
                    Action::Bid(bid) => words(bid),
                    Action::Call => "Liar!".into(),
                }
            }
        }
    }
}

fn face(die: u8) -> char {
    "⚀⚁⚂⚃⚄⚅".chars().nth(usize::from(die) - 1).unwrap_or('?')
}

fn words(bid: Bid) -> String {
    let names = ["one", "two", "three", "four", "five", "six"];
    format!("{} × {}", bid.count, names[usize::from(bid.face) - 1])
}
