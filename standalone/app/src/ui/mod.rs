//! The pieces that screens are made of. Their looks are in `css/`.

mod confirm;
mod face_picker;
mod fields;
mod icon;
mod page;
mod table;

pub use confirm::ConfirmButton;
pub use face_picker::FacePicker;
pub use fields::{Choice, FileButton, Select, Switch, TextField};
pub use icon::{Glyph, Icon};
pub use page::{Dialog, Page, Title};
pub use table::{
    SheetButton, StartLink, TableFrame, TableMenu, bookmark, keep_bookmark, use_wake_lock,
};
