//! A sentence as a key of the catalogue and its arguments. The page words it in the player's
//! language, and the terminal and the library display it in English.

mod english;

pub use english::in_english;

/// A message of `www/locales/`. Make one with [`message!`], whose keys and names the lint checks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub code: &'static str,
    pub args: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Number(usize),
    Text(String),
    /// The page joins these as its language does: "1, 2 and 3".
    List(Vec<String>),
}

/// `message!("error-repeated-tile", tile = 3)`
macro_rules! message {
    ($code:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::Message::new($code)
            $(.with(stringify!($name), $crate::message::Argument::from($value)))*
    };
}
pub(crate) use message;

// These are never inlined, because a copy at each message would add a kilobyte to the download.
impl Message {
    #[inline(never)]
    pub fn new(code: &'static str) -> Self {
        Self { code, args: Vec::new() }
    }

    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: Argument) -> Self {
        self.args.push((name, value));
        self
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<u16> for Argument {
    fn from(number: u16) -> Self {
        Self::Number(number.into())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Vec<String>> for Argument {
    fn from(items: Vec<String>) -> Self {
        Self::List(items)
    }
}
