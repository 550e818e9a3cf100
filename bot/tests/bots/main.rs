//! The bots, as a host sees them.

mod fives;
mod levels;
mod odd_views;
mod partners;
mod scoring;
mod secrecy;
mod support;
