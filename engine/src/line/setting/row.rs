//! What one row of the table of settings expands to.

use super::values::Group;

pub(super) struct SettingRow {
    pub(super) id: &'static str,
    pub(super) group: Group,
    pub(super) label: &'static str,
    pub(super) help: &'static str,
    pub(super) values: &'static [&'static str],
    pub(super) value_labels: &'static [&'static str],
    pub(super) neutral: Option<&'static str>,
    pub(super) range: Option<(u32, u32)>,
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
        /// A house rule that a table may set. [`Rules`](crate::Rules) has a typed getter for each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Setting {
            $(#[$doc] $(#[cfg($only)])? $name,)+
        }

        impl Setting {
            /// Every setting, in the order that a commitment encodes them.
            pub const ALL: &[Self] = &[$($(#[cfg($only)])? Self::$name),+];
        }

        pub(super) const ROWS: &[SettingRow] = &[$($(#[cfg($only)])? SettingRow {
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
