//! Mexican Train and Chicken Foot.

mod any_record;
mod bad_records;
mod both_games;
mod cases;
mod chicken_foot;
mod damaged;
mod fair_deal;
mod frozen;
mod links;
mod mexican_train;
mod perft;
mod playouts;
mod scorekeeper;
mod settings;
mod table;
mod text;
