//! Checking a frame against its shape.

#![allow(
    clippy::wildcard_enum_match_arm,
    reason = "each match picks out a few kinds of shape or value"
)]

use std::collections::HashSet;

use dominoes_engine::{LineGames, Seat, family::TableRules, trains::TrainGames};
use dominoes_module::{OptionKind, TableOption, family::ModuleFamily};
use game_leak_scan::{
    Difference,
    capture::{FramePart, PartVisitor},
    json::{Node, Path},
};

use super::{
    KnownHosts,
    shape::{Fact, MatchStage, Shape},
    words::is_words,
};
use crate::dominoes::{channels::json, family::AuditedFamily};

/// The longest refusal lists every option, and fits in this many bytes.
const MAX_MESSAGE_LENGTH: usize = 1000;

impl<F: AuditedFamily> KnownHosts<'_, F> {
    pub(super) fn walk(
        &mut self,
        shape: &Shape,
        node: &Node,
        path: &Path,
        visit: &mut PartVisitor,
    ) {
        let shape = self.resolve(shape, node);
        if let Shape::Constant(label, inner) = shape {
            let value = in_key_order(&node.clone().without(&self.capture.host_keys));
            if self.stage() == MatchStage::InPlay && !self.is_constant(label, value) {
                visit(
                    node,
                    path,
                    FramePart::Unexpected("changes during the match"),
                );
            }
            return self.walk(inner, node, path, visit);
        }
        if !self.fits(shape, node) {
            let why = "is not a value that this field takes at this point";
            return visit(node, path, FramePart::Unexpected(why));
        }
        let text = node.as_str().unwrap_or_default();
        match shape {
            Shape::Object(known) => self.walk_fields(known, node, path, visit),
            Shape::List(item, _) | Shape::UpToSeats(item) | Shape::PerSeat(item) => {
                node.each_child(path, |child, path| self.walk(item, child, path, visit));
            }
            Shape::View => visit(node, path, FramePart::View),
            Shape::Id(_) | Shape::Same(_) => visit(node, path, FramePart::KnownValue),
            Shape::Text(_) | Shape::Code(_) => visit(node, path, FramePart::HostText),
            Shape::Message if self.is_allowed_text(text) => visit(node, path, FramePart::HostText),
            Shape::Message => visit(
                node,
                path,
                FramePart::Unexpected("reads as data, not as words"),
            ),
            Shape::Name(_) if self.knows_name(text) => visit(node, path, FramePart::KnownValue),
            Shape::Name(_) | Shape::Chat(_) if self.is_allowed_text(text) => {
                visit(node, path, FramePart::UserText)
            }
            Shape::Name(_) | Shape::Chat(_) => visit(node, path, FramePart::UserData),
            _ => {}
        }
    }

    fn walk_fields(
        &mut self,
        known: &[(&str, Shape)],
        node: &Node,
        path: &Path,
        visit: &mut PartVisitor,
    ) {
        let mut unknown = Vec::new();
        for (key, value) in node.fields() {
            match field(known, key) {
                Some(shape) => self.walk(shape, value, &Path::Key(path, key), visit),
                None => unknown.push((key.clone(), value.clone())),
            }
        }
        // They are searched together, since two fields may be the halves of one tile.
        if !unknown.is_empty() {
            visit(&Node::Object(unknown), path, FramePart::UnknownFields);
        }
    }

    /// Makes the choices that a shape leaves to the value and the stage.
    fn resolve<'s>(&self, shape: &'s Shape, node: &Node) -> &'s Shape {
        let chosen = match shape {
            Shape::Maybe(inner) if *node != Node::Null => inner,
            Shape::Only(stage, inner) if *stage == self.stage() => inner,
            Shape::InPlay(during, _) if self.stage() == MatchStage::InPlay => during,
            Shape::InPlay(_, otherwise) => otherwise,
            Shape::Either(shapes) => {
                // `max_by_key` takes the last of equals, and the first shape must win a tie.
                let best = shapes
                    .iter()
                    .rev()
                    .max_by_key(|shape| self.match_score(shape, node));
                best.expect("a choice has shapes")
            }
            _ => return shape,
        };
        self.resolve(chosen, node)
    }

    fn match_score(&self, shape: &Shape, node: &Node) -> usize {
        match self.resolve(shape, node) {
            Shape::Object(known) => {
                let weight = |(key, value): &(_, Node)| {
                    let shape = field(known, AsRef::<str>::as_ref(key))?;
                    Some(1 + usize::from(self.fits(self.resolve(shape, value), value)))
                };
                node.fields().iter().filter_map(weight).sum()
            }
            shape if self.fits(shape, node) => usize::MAX,
            _ => 0,
        }
    }

    /// Whether `node` is of a resolved shape, whatever may lie inside an object or a list.
    fn fits(&self, shape: &Shape, node: &Node) -> bool {
        let is_text_where = |test: &dyn Fn(&str) -> bool| node.as_str().is_some_and(test);
        let length = matches!(node, Node::Array(_)).then(|| node.items().len());
        let most_seats = self.catalog.max_players;
        let seat = |id: &str| {
            let seat = id.parse().ok().map(Seat::index);
            seat.filter(|&seat| seat < most_seats)
        };
        let is_color = |node: &Node| {
            let mut colors = self.catalog.colors.iter();
            colors.any(|color| node.as_str() == Some(color))
        };
        let number = node.as_u64().and_then(|it| usize::try_from(it).ok());
        match shape {
            Shape::Object(_) => node.is_object(),
            Shape::List(_, most) => length.is_some_and(|length| length <= *most),
            Shape::PerSeat(_) if self.stage() == MatchStage::InPlay => {
                length == Some(self.record.rules.seat_count())
            }
            Shape::PerSeat(_) | Shape::UpToSeats(_) => {
                length.is_some_and(|length| length <= most_seats)
            }
            Shape::Maybe(_) => *node == Node::Null,
            Shape::Constant(_, inner) => self.fits(self.resolve(inner, node), node),
            Shape::Either(_) | Shape::Only(..) | Shape::InPlay(..) => false,
            Shape::Flag => matches!(node, Node::Bool(_)),
            Shape::Number(range) => node.as_u64().is_some_and(|number| range.contains(&number)),
            Shape::OneOf(values) => is_text_where(&|text| values.contains(&text)),
            Shape::SeatCount => {
                number.is_some_and(|count| (self.catalog.min_players..=most_seats).contains(&count))
            }
            Shape::SeatNumber => number.is_some_and(|number| number < most_seats),
            Shape::Color => is_color(node),
            Shape::Colors => {
                let mut fields = node.fields().iter();
                node.is_object() && fields.all(|(id, color)| seat(id).is_some() && is_color(color))
            }
            Shape::Seat => node.as_str().and_then(seat).is_some(),
            Shape::Seats => {
                let ids = node.items().iter().filter_map(Node::as_str);
                let seats: HashSet<_> = ids.filter_map(seat).collect();
                length == Some(seats.len())
            }
            Shape::Text(pattern) | Shape::Id(pattern) => {
                is_text_where(&|text| self.matches(pattern, text))
            }
            Shape::Code(pattern) => is_text_where(&|text| {
                self.matches(pattern, text) && is_words(&text.replace('_', " "))
            }),
            Shape::Message => is_text_where(&|text| text.len() <= MAX_MESSAGE_LENGTH),
            Shape::Name(most) | Shape::Chat(most) => {
                is_text_where(&|text| text.chars().count() <= *most)
            }
            Shape::View => true,
            Shape::Same(fact) => is_same(node, &self.fact(*fact)),
            Shape::AnyRules => serde_json::from_str::<F::Rules>(&node.to_string())
                .is_ok_and(|rules| is_same(node, &json(&rules))),
            Shape::AnyOptions => node.is_object() && are_options(node, &self.catalog.table_options),
        }
    }

    fn fact(&self, fact: Fact) -> String {
        let game = self.game();
        match fact {
            Fact::LineCatalog => json(&LineGames::catalog()),
            Fact::TrainsCatalog => json(&TrainGames::catalog()),
            Fact::GameType => json(&F::ID),
            Fact::Commitment => json(&game.commitment()),
            Fact::Proof => json(&game.proof()),
            Fact::Record => json(&game.record()),
            Fact::Rules => json(game.rules()),
            Fact::Turn => json(&game.turn()),
        }
    }

    /// Before the deal and after the end, there is no hand to give away.
    fn is_allowed_text(&self, text: &str) -> bool {
        self.is_undealt || self.stage() == MatchStage::Ended || is_words(text)
    }

    /// The hub labels a viewer of several seats with all of their names.
    fn knows_name(&mut self, text: &str) -> bool {
        if self.is_undealt {
            self.learn_name(text);
        }
        self.names.contains(text) || text.split(", ").all(|name| self.names.contains(name))
    }
}

fn field<'s>(known: &'s [(&str, Shape)], key: &str) -> Option<&'s Shape> {
    let found = known.iter().find(|(name, _)| *name == key);
    found.map(|(_, shape)| shape)
}

/// Writes a value with its keys sorted, since whoever saved the capture may have reordered some.
fn in_key_order(node: &Node) -> String {
    let field = |(key, value): &(_, Node)| format!("{key:?}:{}", in_key_order(value));
    match node {
        Node::Array(items) => {
            let items: Vec<_> = items.iter().map(in_key_order).collect();
            format!("[{}]", items.join(","))
        }
        Node::Object(fields) => {
            let mut fields: Vec<_> = fields.iter().map(field).collect();
            fields.sort();
            format!("{{{}}}", fields.join(","))
        }
        _ => node.to_string(),
    }
}

fn is_same(node: &Node, expected: &str) -> bool {
    Difference::between(node, &Node::read(expected), &Path::Root).is_none()
}

fn are_options(node: &Node, offered: &[TableOption]) -> bool {
    node.fields().iter().all(|(id, value)| {
        let option = offered.iter().find(|option| option.id == *id);
        match option.map(|option| &option.kind) {
            Some(OptionKind::Choice { choices, .. }) => choices
                .iter()
                .any(|choice| value.as_str() == Some(&choice.value)),
            Some(_) => matches!(value, Node::Bool(_)),
            None => false,
        }
    })
}
