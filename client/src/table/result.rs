//! The sheet at the end of a hand: the showdown, the arithmetic, and who won the match.

use dioxus::prelude::*;
use dominoes_engine::{Award, Block, BlockRule, BlockTie, HandResult, Pips, Seat};

use super::{Render, seats};

const CONFETTI: u32 = 28;

pub(super) fn use_sheet(table: &Render, next_hand: Callback<()>) -> Element {
    let (scene, language, controls) = (table.scene, table.language, table.controls);
    // The result that has been folded away to see the table.
    let mut folded_at = use_signal(|| None);
    let Some(result) = scene.result.filter(|_| scene.at.counting) else {
        return VNode::empty();
    };
    let (seq, folded) = (result.seq, folded_at() == Some(result.seq));
    let shout = table.narrator().ending(scene, result);
    let victory = table.narrator().victory(scene);
    let celebrate = table
        .names
        .you
        .is_none_or(|you| scene.winners.contains(&you));
    let (title, detail) = match &victory {
        Some(victory) => (victory, format!("{} · {}.", shout.title, shout.detail)),
        None => (&shout.title, format!("{}.", shout.detail)),
    };
    let move_on = move || {
        controls.page.read().focus(&[".dm-rack"]);
        next_hand(());
    };
    rsx! {
        div { class: "dm-veil", "data-folded": folded,
            div { class: "dm-sheet", role: "dialog", tabindex: "-1", aria_label: "{title}",
                if !folded {
                    header { class: "dm-heading",
                        h2 { class: "dm-title", "{title}" }
                        span { "{detail}" }
                    }
                    div { class: "dm-pages", tabindex: "0",
                        {showdown(table, result)}
                        {arithmetic(table, result)}
                        {standing(table)}
                    }
                }
                div { class: "dm-actions",
                    button {
                        class: "dm-button",
                        r#type: "button",
                        "data-quiet": true,
                        onclick: move |_| folded_at.set((!folded).then_some(seq)),
                        {language.text(if folded { "see-result" } else { "see-table" })}
                    }
                    if victory.is_some() {
                        {table.props.children.clone()}
                    } else if table.is_live() {
                        button {
                            class: "dm-button",
                            r#type: "button",
                            "data-primary": true,
                            onclick: move |_| controls.press(move_on),
                            {language.text("next-hand")}
                        }
                    }
                }
            }
        }
        if victory.is_some() && celebrate && table.is_live() {
            {confetti()}
        }
    }
}

fn showdown(table: &Render, result: &HandResult) -> Element {
    rsx! {
        if !result.showdown.is_empty() {
            table { class: "dm-sums", aria_label: table.language.text("pips-left"),
                tbody {
                    for shown in &result.showdown {
                        tr {
                            th {
                                scope: "row",
                                "data-side": table.view.rules.side_of(shown.player_id).index(),
                                "data-colour": table.colour(shown.player_id),
                                {table.names.of(shown.player_id)}
                            }
                            td { {shown.tiles.map(seats::small_tiles)} }
                            td { "{shown.pips}" }
                        }
                    }
                }
            }
        }
    }
}

fn arithmetic(table: &Render, result: &HandResult) -> Element {
    let won = result.winner_id.zip(result.award);
    rsx! {
        div {
            if let Some(block) = result.block.as_ref().filter(|_| table.view.rules.blocks_are_won()) {
                p { class: "dm-why", {why_block(table, result, block)} }
            }
            if let Some((winner, award)) = won {
                table { class: "dm-sums",
                    tbody {
                        for (label , value) in steps(table, result, winner, award) {
                            tr {
                                th { scope: "row", "{label}" }
                                td { "{value}" }
                            }
                        }
                    }
                    tfoot {
                        tr {
                            th { scope: "row", {total_label(table, winner)} }
                            td { "{award.total}" }
                        }
                    }
                }
            }
            if let Some(reset) = table.narrator().reset(result) {
                p { class: "dm-why dm-reset", strong { "{reset.title}" } " {reset.detail}." }
            }
        }
    }
}

fn total_label(table: &Render, winner: Seat) -> String {
    let side = table.names.sides[table.view.rules.side_of(winner).index()].as_str();
    table.language.format("sum-total", &[("side", side.into())])
}

/// The award, a line for each thing that went into it.
fn steps(table: &Render, result: &HandResult, winner: Seat, award: Award) -> Vec<(String, String)> {
    let rules = &table.view.rules;
    let pips = match rules.pips_after(result.outcome) {
        _ if !rules.counts_pips() => "sum-hand",
        Pips::All => "sum-all",
        Pips::Difference => "sum-difference",
        Pips::Opponents => "sum-opponents",
        _ => "sum-unknown",
    };
    let mut steps = vec![(pips, award.pips.to_string())];
    if award.rounded != award.pips {
        steps.push(("sum-rounded", format!("→ {}", award.rounded)));
    }
    let bonuses = [
        ("sum-capicua", award.capicua.unwrap_or(0)),
        ("sum-chuchazo", award.chuchazo),
        ("sum-hand-bonus", award.hand_bonus),
    ];
    let paid = bonuses.into_iter().filter(|&(_, points)| points > 0);
    steps.extend(paid.map(|(id, points)| (id, format!("+ {points}"))));
    steps.extend((award.stake > 1).then(|| ("sum-stake", format!("× {}", award.stake))));
    steps.extend(award.void.then(|| ("sum-void", "→ 0".to_owned())));
    let args = [
        ("target", rules.target().into()),
        ("theirs", award.opponent_pips.into()),
        ("ours", award.own_pips.into()),
        ("hand", (result.hand + 1).into()),
    ];
    let label = |id| table.narrator().about(winner, id, &args);
    steps
        .into_iter()
        .map(|(id, value)| (label(id), value))
        .collect()
}

/// The numbers that decided a block.
fn why_block(table: &Render, result: &HandResult, block: &Block) -> String {
    let (rules, names) = (&table.view.rules, table.names);
    let pips = |seat: Seat| {
        result
            .showdown
            .get(seat.index())
            .map_or(0, |shown| shown.pips)
    };
    let next = rules.next_seat(block.blocker_id);
    let sides = names.sides.iter().enumerate().map(|(side, name)| {
        let seats = rules
            .seats()
            .filter(|&seat| rules.side_of(seat).index() == side);
        format!("{name} {}", seats.map(pips).sum::<u32>())
    });
    let (id, deciding) = match rules.block() {
        BlockRule::BlockerVNext => ("block-duel", Some(block.blocker_id)),
        BlockRule::LighterSide => ("block-sides", None),
        BlockRule::LightestHand => ("block-hands", block.lightest_ids.first().copied()),
        _ => ("why-unknown", None),
    };
    let args = [
        ("pips", deciding.map_or(0, pips).into()),
        ("next", names.of(next).into()),
        ("rival", pips(next).into()),
        ("sides", sides.collect::<Vec<_>>().join(", ").into()),
    ];
    let why = table.narrator().about(block.blocker_id, id, &args);
    let tie = match rules.block_tie() {
        _ if !block.level || result.winner_id.is_none() => return why,
        BlockTie::Leader => "block-tie-leader",
        BlockTie::Blocker => "block-tie-blocker",
        BlockTie::NotBlocker => "block-tie-not-blocker",
        BlockTie::Nobody | _ => return why,
    };
    format!("{why} {}", table.language.text(tie))
}

fn standing(table: &Render) -> Element {
    rsx! {
        div { class: "dm-standing",
            for (side , score) in table.scene.scores.iter().enumerate() {
                span { "data-side": side, "data-colour": table.side_colour(side),
                    "{table.names.sides[side]} "
                    span { class: "dm-total", "{score}" }
                }
            }
        }
    }
}

fn confetti() -> Element {
    rsx! {
        for piece in 0..CONFETTI {
            span {
                class: "dm-confetti",
                "data-side": piece % 4,
                left: "{piece * 37 % 97}%",
                animation_delay: "{piece * 173 % 1300}ms",
            }
        }
    }
}
