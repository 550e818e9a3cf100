//! Play dominoes in the browser, against bots or with friends, and referee match records.

pub mod rooms;
pub mod site;
