//! The pieces that screens are made of. Their looks are in `css/`.

mod confirm;
mod face_picker;
mod fields;
mod icon;
mod page;
mod storage_notices;
mod table;

pub use confirm::ConfirmButton;
pub use face_picker::FacePicker;
pub use fields::{FileButton, RadioGroup, Select, Switch, TextField};
pub use icon::{Glyph, Icon};
pub use page::{Dialog, Page, Title, bring_into_view};
pub use storage_notices::StorageNotices;
pub use table::{SheetButton, StartLink, TableFrame, load_bookmark, save_bookmark, use_wake_lock};
