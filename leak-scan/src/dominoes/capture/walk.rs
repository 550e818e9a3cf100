//! Holding a frame against its shape.

#![allow(
    clippy::wildcard_enum_match_arm,
    reason = "each match picks out a few kinds of shape or value"
)]

use std::collections::HashSet;

use dominoes_engine::{Rules, Seat};
use dominoes_module::{Dominoes as Module, GameModule, OptionKind};

use super::{
    KnownHosts,
    shape::{Fact, Shape, Stage},
    words::is_words,
};
use crate::{
    capture::{Part, Sink},
    compare::in_nodes,
    dominoes::channels::json,
    json::{Node, Path},
};

/// The longest refusal is the list of every option.
const LONGEST_MESSAGE: usize = 1000;

impl KnownHosts<'_> {
    pub(super) fn walk(&mut self, shape: &Shape, node: &Node, path: &Path, each: &mut Sink) {
        let shape = self.resolve(shape, node);
        if let Shape::Steady(label, inner) = shape {
            let value = in_key_order(&node.clone().without(&self.capture.host_keys));
            if self.stage() == Stage::InPlay && !self.is_steady(label, value) {
                each(node, path, Part::Odd("changes during the match"));
            }
            return self.walk(inner, node, path, each);
        }
        if !self.fits(shape, node) {
            let why = "is not a value that this field takes at this point";
            return each(node, path, Part::Odd(why));
        }
        let text = node.as_str().unwrap_or_default();
        match shape {
            Shape::Object(known) => self.walk_fields(known, node, path, each),
            Shape::List(item, _) | Shape::PerSeat(item) => {
                node.each_child(path, |child, path| self.walk(item, child, path, each));
            }
            Shape::View => each(node, path, Part::View),
            Shape::Id(_) | Shape::Same(_) => each(node, path, Part::Inert),
            Shape::Text(_) | Shape::Code(_) => each(node, path, Part::Text),
            Shape::Message if self.may_say(text) => each(node, path, Part::Text),
            Shape::Message => each(node, path, Part::Odd("reads as data, not as words")),
            Shape::Name(_) if self.knows_name(text) => each(node, path, Part::Inert),
            Shape::Name(_) | Shape::Chat(_) if self.may_say(text) => each(node, path, Part::Typed),
            Shape::Name(_) | Shape::Chat(_) => each(node, path, Part::TypedData),
            _ => {}
        }
    }

    fn walk_fields(&mut self, known: &[(&str, Shape)], node: &Node, path: &Path, each: &mut Sink) {
        let mut strangers = Vec::new();
        for (key, value) in node.fields() {
            match field(known, key) {
                Some(shape) => self.walk(shape, value, &Path::Key(path, key), each),
                None => strangers.push((key.clone(), value.clone())),
            }
        }
        // They are searched together, since two fields may be the halves of one tile.
        if !strangers.is_empty() {
            each(&Node::Object(strangers), path, Part::Strangers);
        }
    }

    /// Makes the choices that a shape leaves to the value and the stage.
    fn resolve<'s>(&self, shape: &'s Shape, node: &Node) -> &'s Shape {
        let chosen = match shape {
            Shape::Maybe(inner) if *node != Node::Null => inner,
            Shape::Only(stage, inner) if *stage == self.stage() => inner,
            Shape::InPlay(during, _) if self.stage() == Stage::InPlay => during,
            Shape::InPlay(_, otherwise) => otherwise,
            Shape::Either(shapes) => {
                let first_last = shapes.iter().rev();
                let nearest = first_last.max_by_key(|shape| self.nearness(shape, node));
                nearest.expect("a choice has shapes")
            }
            _ => return shape,
        };
        self.resolve(chosen, node)
    }

    fn nearness(&self, shape: &Shape, node: &Node) -> usize {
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
        let text = |test: &dyn Fn(&str) -> bool| node.as_str().is_some_and(test);
        let length = matches!(node, Node::Array(_)).then(|| node.items().len());
        match shape {
            Shape::Object(_) => node.is_object(),
            Shape::List(_, most) => length.is_some_and(|length| length <= *most),
            Shape::PerSeat(_) if self.stage() == Stage::InPlay => {
                length == Some(self.record.rules.seat_count())
            }
            Shape::PerSeat(_) => length.is_some_and(|length| length <= Seat::ALL.len()),
            Shape::Maybe(_) => *node == Node::Null,
            Shape::Steady(_, inner) => self.fits(self.resolve(inner, node), node),
            Shape::Either(_) | Shape::Only(..) | Shape::InPlay(..) => false,
            Shape::Flag => matches!(node, Node::Bool(_)),
            Shape::Number(range) => node.as_u64().is_some_and(|it| range.contains(&it)),
            Shape::OneOf(values) => text(&|it| values.contains(&it)),
            Shape::Seat => seat(node).is_some(),
            Shape::Seats => {
                let seats: HashSet<_> = node.items().iter().filter_map(seat).collect();
                length == Some(seats.len())
            }
            Shape::Text(pattern) | Shape::Id(pattern) => text(&|it| self.matches(pattern, it)),
            Shape::Code(pattern) => {
                text(&|it| self.matches(pattern, it) && is_words(&it.replace('_', " ")))
            }
            Shape::Message => text(&|it| it.len() <= LONGEST_MESSAGE),
            Shape::Name(most) | Shape::Chat(most) => text(&|it| it.chars().count() <= *most),
            Shape::View => true,
            Shape::Same(fact) => is_same(node, &self.fact(*fact)),
            Shape::AnyRules => serde_json::from_str::<Rules>(&node.to_string())
                .is_ok_and(|rules| is_same(node, &json(&rules))),
            Shape::AnyOptions => node.is_object() && are_options(node),
        }
    }

    fn fact(&self, fact: Fact) -> String {
        let game = self.game();
        match fact {
            Fact::Catalog => json(&Module.catalog()),
            Fact::Commitment => json(&game.commitment()),
            Fact::Proof => json(&game.proof()),
            Fact::Record => json(&game.record()),
            Fact::Rules => json(game.rules()),
            Fact::Turn => json(&game.turn()),
        }
    }

    /// Before the deal and after the end, there is no hand to give away.
    fn may_say(&self, text: &str) -> bool {
        self.is_undealt || self.stage() == Stage::Ended || is_words(text)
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

fn seat(node: &Node) -> Option<usize> {
    let is_named = |seat: &Seat| node.as_str() == Some(seat.id());
    Seat::ALL.iter().position(is_named)
}

/// The same text for the same value, though whoever saved the capture has sorted some of it.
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

fn is_same(node: &Node, due: &str) -> bool {
    in_nodes(node, &Node::read(due), &Path::Root).is_none()
}

fn are_options(node: &Node) -> bool {
    let offered = Module.catalog().table_options;
    node.fields().iter().all(|(id, value)| {
        let option = offered.iter().find(|option| option.id == *id);
        match option.map(|option| &option.kind) {
            Some(OptionKind::Choice { choices, .. }) => {
                choices.iter().any(|it| value.as_str() == Some(&it.value))
            }
            Some(_) => matches!(value, Node::Bool(_)),
            None => false,
        }
    })
}
