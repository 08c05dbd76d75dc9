//! Displays a message in English, from the same catalogue that the site uses.

use super::{Argument, Message};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use std::fmt;
use std::sync::LazyLock;

const CATALOGUE: [&str; 5] = [
    include_str!("../../www/locales/en/errors.ftl"),
    include_str!("../../www/locales/en/homework-errors.ftl"),
    include_str!("../../www/locales/en/table-errors.ftl"),
    include_str!("../../www/locales/en/marks.ftl"),
    include_str!("../../www/locales/en/rubric.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    // The text may end up in a CSV file that Excel reads as ANSI, so its quotes are made ASCII.
    bundle.set_use_isolating(false);
    let text = CATALOGUE.concat().replace(['“', '”'], "\"").replace('’', "'");
    let resource = FluentResource::try_new(text).expect("the lint checks the catalogue's syntax");
    bundle.add_resource_overriding(resource);
    bundle
});

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(pattern) = BUNDLE.get_message(self.code).and_then(|found| found.value()) else {
            return f.write_str(self.code);
        };
        let args: FluentArgs =
            self.args.iter().map(|(name, given)| (*name, value(given))).collect();
        let text = BUNDLE.format_pattern(pattern, Some(&args), &mut Vec::new());
        // A message's lines are broken only to fit its file.
        f.write_str(&text.replace('\n', " "))
    }
}

/// Several sentences, one after another.
pub fn in_english(messages: &[Message]) -> String {
    messages.iter().map(Message::to_string).collect::<Vec<_>>().join(" ")
}

fn value(argument: &Argument) -> FluentValue<'_> {
    match argument {
        Argument::Number(number @ ..1000) => number.into(),
        Argument::Number(number) => with_commas(*number).into(),
        Argument::Text(text) => text.into(),
        Argument::List(items) => items.join(", ").into(),
    }
}

/// Fluent's Rust crate does not group thousands.
fn with_commas(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
