//! Dates on the device's calendar, written as `2027-01-31`.

use js_sys::{Date, Object, Reflect};

use crate::browser;
use crate::text::language;

pub fn today() -> String {
    iso_date(&Date::new_0())
}

/// Noon is on the same date whichever way the clocks change.
fn noon(date: &str) -> Date {
    Date::new(&format!("{date}T12:00").into())
}

/// Writes a date in the player's language. `style` is `long`, or `full` to add the weekday.
pub fn date_in_words(date: &str, style: &str) -> String {
    let options = Object::new();
    Reflect::set(&options, &"dateStyle".into(), &style.into()).expect("the object is not frozen");
    // The browser's region says whether the day or the month comes first. A malformed tag would throw.
    let code = language().code();
    let prefix = format!("{code}-");
    let is_region =
        |rest: &str| rest.len() == 2 && rest.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_regional = |tag: &String| tag.strip_prefix(&prefix).is_some_and(is_region);
    let tag = browser::language_tags().into_iter().find(is_regional);
    let tag = tag.as_deref().unwrap_or(code);
    noon(date).to_locale_date_string(tag, &options).into()
}

pub fn days_before(date: &str, days: i32) -> String {
    let noon = noon(date);
    iso_date(&Date::new_with_year_month_day_hr(
        noon.get_full_year(),
        noon.get_month() as i32,
        noon.get_date() as i32 - days,
        12,
    ))
}

fn iso_date(day: &Date) -> String {
    let month = day.get_month() + 1;
    format!("{}-{month:02}-{:02}", day.get_full_year(), day.get_date())
}
