//! The bots, as a host sees them.

mod fives;
mod levels;
mod master;
mod odd_views;
mod partners;
mod reasons;
mod scoring;
mod secrecy;
mod support;
mod weights_file;
