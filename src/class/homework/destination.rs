//! Where pupils send a hand-in: an email address, or the address of a form.

use super::fields::encode;
use crate::text::{is_control, trim, trim_ending};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::fmt;

/// This word in a form's address stands for the hand-in.
const PLACEHOLDER: &str = "LINK";
const LONGEST: usize = 1000;
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Destination {
    Email(String),
    Form(String),
}

impl Destination {
    /// Reads what a teacher typed or pasted.
    pub fn parse(text: &str) -> Option<Self> {
        let text = trim(text);
        if text.len() > LONGEST || text.contains(|c: char| c.is_whitespace() || is_control(c)) {
            return None;
        }
        let email = text.strip_prefix("mailto:").unwrap_or(text);
        if is_email(email) {
            return Some(Self::Email(email.into()));
        }
        let (_, path) = split_at_host(text)?;
        placeholder_in(path).map(|_| Self::Form(text.into()))
    }

    /// Reads the value of a link's `&to=`, which an app may have escaped once more.
    pub(super) fn from_link(value: &str) -> Option<Self> {
        let decode = |text: &str| percent_decode_str(text).decode_utf8().ok().map(String::from);
        let once = decode(trim_ending(value.split_whitespace().next()?))?;
        Self::parse(&once).or_else(|| Self::parse(&decode(&once)?))
    }

    /// The email address or the form's host, so that a pupil sees where their work goes.
    pub fn label(&self) -> &str {
        match self {
            Self::Email(email) => email,
            Self::Form(address) => split_at_host(address).map_or("", |(host, _)| host),
        }
    }

    /// The address that opens the form or the mail, with a hand-in's whole address in place.
    pub fn address(&self, hand_in: &str, title: &str) -> String {
        let link = utf8_percent_encode(hand_in, RESERVED);
        match self {
            Self::Email(email) => {
                format!(
                    "mailto:{email}?subject={}&body={link}",
                    utf8_percent_encode(title, RESERVED)
                )
            }
            Self::Form(address) => {
                let (_, mut rest) = split_at_host(address).unwrap_or_default();
                let mut filled = String::from(&address[..address.len() - rest.len()]);
                while let Some(at) = placeholder_in(rest) {
                    filled += &format!("{}{link}", &rest[..at]);
                    rest = &rest[at + PLACEHOLDER.len()..];
                }
                filled + rest
            }
        }
    }
}

/// As the value of `&to=`.
impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Email(text) | Self::Form(text)) = self;
        encode(text).fmt(f)
    }
}

/// Only these characters are allowed, so that nothing can add a second recipient to the mail.
fn is_email(text: &str) -> bool {
    let is_user = |user: &str| {
        !user.is_empty() && user.chars().all(|c| c.is_alphanumeric() || ".-_+'".contains(c))
    };
    text.split_once('@')
        .is_some_and(|(user, host)| is_user(user) && is_host(host) && host.contains('.'))
}

/// Letters of other scripts are refused, since they can pass for those of a host that is trusted.
fn is_host(text: &str) -> bool {
    let is_part = |part: &str| {
        !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    text.split('.').all(is_part)
}

/// The host of an `https:` address, with any port, and what follows it.
fn split_at_host(address: &str) -> Option<(&str, &str)> {
    let (scheme, rest) = address.split_at_checked("https://".len())?;
    let (host, path) = rest.split_at(rest.find(['/', '?', '#'])?);
    let (name, port) = host.split_once(':').unwrap_or((host, ""));
    let is_sound = is_host(name) && port.chars().all(|c| c.is_ascii_digit());
    (scheme.eq_ignore_ascii_case("https://") && is_sound).then_some((host, path))
}

/// Where the placeholder first stands as a word. A form's random id may hold its letters too.
fn placeholder_in(path: &str) -> Option<usize> {
    let is_word = |&at: &usize| {
        let (before, after) = (&path[..at], &path[at + PLACEHOLDER.len()..]);
        let follows_escape = before.bytes().nth_back(2) == Some(b'%');
        let is_letter = |c: char| c.is_alphanumeric() || c == '_';
        (follows_escape || !before.ends_with(is_letter)) && !after.starts_with(is_letter)
    };
    path.match_indices(PLACEHOLDER).map(|(at, _)| at).find(is_word)
}
