//! The bots of Mexican Train and Chicken Foot, as a host sees them.

mod levels;
mod odd_views;
mod reasons;
mod review;
mod secrecy;
mod strength;
mod support;
