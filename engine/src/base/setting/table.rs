//! What one row of the table of settings expands to.

use super::Group;

pub(crate) struct SettingRow {
    pub(crate) id: &'static str,
    pub(crate) group: Group,
    pub(crate) label: &'static str,
    pub(crate) help: &'static str,
    pub(crate) values: &'static [&'static str],
    pub(crate) value_labels: &'static [&'static str],
    pub(crate) neutral: Option<&'static str>,
    pub(crate) range: Option<(u32, u32)>,
}

/// Makes `Setting`, `Settings`, `ROWS`, and the macro `setting_getters`, which gives `Rules` a typed
/// getter for each row.
///
/// A value is its spelling on the wire, then `as` its English label unless that is the same. With a
/// `range`, it also takes any whole number in it, which the function after `=>` makes a value of.
macro_rules! settings {
    (@label $text:literal $($label:literal)?) => { [$($label,)? $text][0] };
    (@option $($value:expr)?) => { [$(Some($value),)? None][0] };
    ($(#[$doc:meta] $name:ident $(if $only:ident)? {
        id: $id:literal, group: $group:ident, field: $field:ident: $type:ty,
        label: $label:literal, help: $help:literal,
        values: [$($text:literal $(as $value_label:literal)? => $value:expr),+ $(,)?],
        $(neutral: $neutral:literal,)? $(range: $least:literal..=$most:literal => $make:expr,)?
    })+) => {
        use std::borrow::Cow;
        use std::fmt;
        use std::ops::RangeInclusive;

        use $crate::base::setting::{AS_STYLE, Group, SettingRow, plain_digits};

        /// A house rule that a table may set. `Rules` has a typed getter for each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Setting {
            $(#[$doc] $(#[cfg($only)])? $name,)+
        }

        impl Setting {
            /// Every setting, in the order that a commitment encodes them.
            pub const ALL: &[Self] = &[$($(#[cfg($only)])? Self::$name),+];
        }

        const ROWS: &[SettingRow] = &[$($(#[cfg($only)])? SettingRow {
            id: $id,
            group: Group::$group,
            label: $label,
            help: $help,
            values: &[$($text),+],
            value_labels: &[$(settings!(@label $text $($value_label)?)),+],
            neutral: settings!(@option $($neutral)?),
            range: settings!(@option $(($least, $most))?),
        }),+];

        /// A value for every setting, not yet checked against each other.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) struct Settings {
            $($(#[cfg($only)])? pub(crate) $field: $type,)+
        }

        impl Settings {
            /// Each setting at its first value, which is the neutral one where it has one.
            pub(crate) const FIRST: Self = Self {
                $($(#[cfg($only)])? $field: [$($value),+][0],)+
            };

            pub(crate) fn get(&self, setting: Setting) -> Cow<'static, str> {
                let listed = |index: usize| Cow::from(setting.values()[index]);
                let text = match setting {
                    $($(#[cfg($only)])? Setting::$name => {
                        [$($value),+].iter().position(|value| *value == self.$field).map(listed)
                            $(.or_else(|| ($least..=$most).find(|&number| ($make)(number) == self.$field).map(|number: u32| number.to_string().into())))?
                    })+
                };
                text.expect("styles and options hold only values that their settings take")
            }

            /// Sets a value from its text. Tells whether the setting takes that text.
            #[must_use]
            pub(crate) fn try_set(&mut self, setting: Setting, text: &str) -> bool {
                let index = setting.values().iter().position(|value| *value == text);
                match setting {
                    $($(#[cfg($only)])? Setting::$name => {
                        let parsed = index.map(|index| [$($value),+][index])
                            $(.or_else(|| plain_digits(text).filter(|number| ($least..=$most).contains(number)).map($make)))?;
                        self.$field = parsed.unwrap_or(self.$field);
                        parsed.is_some()
                    })+
                }
            }
        }

        impl Setting {
            const fn row(self) -> &'static SettingRow {
                &ROWS[self as usize]
            }

            /// The setting with this id, if there is one.
            pub fn with_id(id: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|setting| setting.id() == id)
            }

            /// The setting's id on the wire, such as `first-lead`.
            pub const fn id(self) -> &'static str {
                self.row().id
            }

            /// The part of the game that the setting is about.
            pub const fn group(self) -> Group {
                self.row().group
            }

            /// The values to offer, as spelled on the wire. It takes no others, unless it has a range.
            pub const fn values(self) -> &'static [&'static str] {
                self.row().values
            }

            /// The whole numbers that the setting takes besides its listed values, written as plain digits.
            pub fn range(self) -> Option<RangeInclusive<u32>> {
                self.row().range.map(|(least, most)| least..=most)
            }

            /// The value at which an optional setting changes nothing in play. At that value the setting
            /// is left out of commitments, views, states, records and links.
            pub const fn neutral(self) -> Option<&'static str> {
                self.row().neutral
            }

            /// The setting's name in English.
            pub const fn label(self) -> &'static str {
                self.row().label
            }

            /// A sentence about the setting in English.
            pub const fn help(self) -> &'static str {
                self.row().help
            }

            /// The English name of one of its values, or of the value `style`.
            /// A number is its own name.
            pub fn value_label(self, value: &str) -> &str {
                if value == AS_STYLE {
                    return "As the style has it";
                }
                let index = self.values().iter().position(|&listed| listed == value);
                index.map_or(value, |index| self.row().value_labels[index])
            }

            pub(crate) fn describe_values(self) -> String {
                let range = self
                    .range()
                    .map(|range| format!(", or {} to {}", range.start(), range.end()));
                self.values().join(", ") + &range.unwrap_or_default()
            }
        }

        impl Settings {
            /// The settings that are written down, which are all that are not at their neutral value.
            pub(crate) fn stated(&self) -> impl Iterator<Item = (Setting, Cow<'static, str>)> {
                let values = Setting::ALL
                    .iter()
                    .map(|&setting| (setting, self.get(setting)));
                values.filter(|(setting, value)| setting.neutral() != Some(value))
            }
        }

        impl fmt::Display for Setting {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.pad(self.id())
            }
        }

        macro_rules! setting_getters {
            () => {$(
                #[$doc]
                $(#[cfg($only)])?
                #[inline]
                pub const fn $field(&self) -> $type {
                    self.settings.$field
                }
            )+};
        }
        pub(crate) use setting_getters;
    };
}
pub(crate) use settings;
