//! The review's messages. They are a catalog of their own, which the first load does not carry.

use dominoes_client::{Arg, Catalog};

use crate::preferences::language;

pub static MESSAGES: Catalog = Catalog::new(
    include_str!("../../text/review.en.ftl"),
    include_str!("../../text/review.es.ftl"),
);

pub fn t(id: &str) -> String {
    t_with(id, &[])
}

pub fn t_with(id: &str, arguments: &[(&str, Arg)]) -> String {
    MESSAGES.format(language(), id, arguments)
}
