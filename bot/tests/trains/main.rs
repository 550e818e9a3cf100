//! The bots of Mexican Train and Chicken Foot, as a host sees them.

mod levels;
mod support;
