//! Fluent messages, in any number of languages.

use std::cell::RefCell;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::list::Language;
use super::outline::Outline;

/// A value for a message's variable, made with `.into()` from text or a number.
#[derive(Clone, Debug)]
pub struct Arg<'a>(FluentValue<'a>);

// Each type is listed, so that Fluent's own types stay out of the public interface.
macro_rules! args_from {
    ($($type:ty),+) => {$(
        impl<'a> From<$type> for Arg<'a> {
            fn from(value: $type) -> Self {
                Self(value.into())
            }
        }
    )+};
}

args_from!(
    &'a str,
    &'a String,
    String,
    u8,
    u16,
    u32,
    u64,
    usize,
    i32,
    i64,
    f32,
    f64
);

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    static LOADED: RefCell<Vec<(Language, Rc<Bundle>)>> = RefCell::default();
}

impl Language {
    /// Gives Fluent messages in this language to every [`Catalog`] on this thread that was built
    /// without it. A host that fetches languages joins the files of `locales/CODE` with its own.
    pub fn load(self, source: &str) {
        let bundle = Rc::new(parse(self, source));
        LOADED.with_borrow_mut(|loaded| loaded.insert(0, (self, bundle)));
    }
}

/// A set of Fluent messages in each of some languages, parsed on first use. What a language lacks
/// is taken from English. A host can keep its own.
///
/// ```
/// use dominoes_client::{Catalog, Language};
///
/// static MESSAGES: Catalog = Catalog::new(&[
///     (Language::English, "hello = Hello, { $name }"),
///     (Language::Spanish, "hello = Hola, { $name }"),
/// ]);
///
/// let hello = MESSAGES.format(Language::Spanish, "hello", &[("name", "Ana".into())]);
/// assert_eq!(hello, "Hola, Ana");
/// assert!(MESSAGES.problems().is_empty());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Catalog {
    sources: &'static [(Language, &'static str)],
}

impl Catalog {
    /// A catalog of one `.ftl` source for each language that it has.
    pub const fn new(sources: &'static [(Language, &'static str)]) -> Self {
        Self { sources }
    }

    /// A message that has no variables.
    pub fn text(&self, language: Language, id: &str) -> String {
        self.format(language, id, &[])
    }

    /// A message with its variables filled in. One that English lacks too reads `⟦id⟧`, for tests
    /// to catch.
    pub fn format(&self, language: Language, id: &str, args: &[(&str, Arg)]) -> String {
        let bundle = self.bundle(if self.has(language, id) {
            language
        } else {
            Language::English
        });
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return format!("⟦{id}⟧");
        };
        let args: FluentArgs = args
            .iter()
            .map(|(name, arg)| (*name, arg.0.clone()))
            .collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
        if errors.is_empty() {
            text.into_owned()
        } else {
            format!("⟦{id}⟧")
        }
    }

    /// Whether the message exists in this language.
    pub fn has(&self, language: Language, id: &str) -> bool {
        self.bundle(language).has_message(id)
    }

    /// What is wrong with the catalog, for a test: syntax errors, repeated messages, messages that
    /// one of its languages lacks, and variables that no English message has.
    pub fn problems(&self) -> Vec<String> {
        let english = Outline::of(self.source(Language::English));
        let mut problems = Vec::new();
        for &(language, source) in self.sources {
            let code = language.code();
            let outline = Outline::of(source);
            for name in outline.variables.difference(&english.variables) {
                problems.push(format!("{code}: ${name} is not in English"));
            }
            for error in &outline.errors {
                problems.push(format!("{code}: {error:?}"));
            }
            for (index, id) in outline.ids.iter().enumerate() {
                if outline.ids[..index].contains(id) {
                    problems.push(format!("{code}: {id} is repeated"));
                }
                for &(other, _) in self.sources {
                    if !self.has(other, id) {
                        problems.push(format!("{}: {id} is missing", other.code()));
                    }
                }
            }
        }
        problems
    }

    fn source(&self, language: Language) -> &'static str {
        let source = self.sources.iter().find(|(of, _)| *of == language);
        source.map_or("", |(_, source)| source)
    }

    fn bundle(&self, language: Language) -> Rc<Bundle> {
        thread_local! {
            static PARSED: RefCell<Vec<(&'static str, Rc<Bundle>)>> = RefCell::default();
        }
        let source = self.source(language);
        let loaded = LOADED.with_borrow(|all| {
            all.iter()
                .find(|(of, _)| *of == language)
                .map(|(_, bundle)| bundle.clone())
        });
        if let Some(bundle) = loaded.filter(|_| source.is_empty()) {
            return bundle;
        }
        PARSED.with_borrow_mut(|parsed| {
            if let Some((_, bundle)) = parsed
                .iter()
                .find(|(known, _)| std::ptr::eq(*known, source))
            {
                return bundle.clone();
            }
            let bundle = Rc::new(parse(language, source));
            parsed.push((source, bundle.clone()));
            bundle
        })
    }
}

fn parse(language: Language, source: &str) -> Bundle {
    let resource =
        FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial);
    let mut bundle = Bundle::new(vec![language.code().parse().unwrap_or_default()]);
    // Our languages read left to right, and isolation marks would end up in accessible names.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    bundle
}
