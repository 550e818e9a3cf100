//! Tables with friends. The server deals and referees; this browser holds only its own view.

mod api;
mod bar;
mod code;
mod connection;
mod devices;
mod door;
mod drafts;
mod evidence;
mod former;
mod friends;
mod gallery;
mod gone;
mod invite;
mod lobby;
mod news;
mod offers;
mod password;
mod past;
mod people;
mod qr;
mod recovery;
mod room;
mod seats;
mod sheets;
mod socket;
mod standings;
mod table;
mod talk;
mod trouble;
mod visit;

pub use code::tidy_code;
pub use devices::TransferScreen;
pub use friends::FriendsScreen;
pub use past::{bot_finished, how_it_ended};
pub use room::RoomScreen;
