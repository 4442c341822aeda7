//! What opens each kind of markup, and what closes it.

/// Elements whose content is code, or is submitted as it stands.
const VERBATIM: [&str; 11] =
    ["script", "style", "code", "pre", "kbd", "samp", "tt", "var", "math", "textarea", "select"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tag {
    quote: Option<u8>,
    /// How deep it is in the code of a template.
    depth: usize,
    has_attribute: bool,
    /// It opens this verbatim element.
    element: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum State {
    /// Nothing has been read, so front matter may come.
    #[default]
    Start,
    Prose,
    Tag(Tag),
    /// Up to the element's end tag.
    Element(&'static str),
    /// Up to this text.
    Until(&'static str),
    /// Up to the line's end.
    Line,
    /// Up to the bracket that matches the first.
    Brackets {
        pair: [u8; 2],
        depth: usize,
    },
    /// Up to a run of this sign that is as long as the first.
    Code {
        sign: u8,
        length: usize,
    },
}

impl State {
    /// A stray bracket must not hide the rest of a text.
    pub fn ends_with_paragraph(self) -> bool {
        matches!(
            self,
            Self::Brackets { depth: 1, .. }
                | Self::Code { length: ..3, .. }
                | Self::Tag(Tag { has_attribute: false, .. })
        )
    }

    /// Inside markup. Returns how many bytes it has read.
    pub fn step(&mut self, rest: &[u8]) -> usize {
        let (byte, mut length) = (rest[0], 1);
        *self = match *self {
            State::Tag(tag) => {
                let state;
                (state, length) = tag.step(rest);
                state
            }
            State::Element(name) if rest.strip_prefix(b"</").is_some_and(|rest| starts_with_name(rest, name)) => {
                State::Until(">")
            }
            State::Until(end) if rest.starts_with(end.as_bytes()) => {
                length = end.len();
                State::Prose
            }
            State::Brackets { pair, depth: 1 } if byte == pair[1] => State::Prose,
            State::Brackets { pair, depth } => {
                State::Brackets { pair, depth: depth + usize::from(byte == pair[0]) - usize::from(byte == pair[1]) }
            }
            State::Code { sign, length: opened } if byte == sign => {
                length = repeats(rest);
                if length == opened || opened >= 3 && length > opened { State::Prose } else { *self }
            }
            state => state,
        };
        length
    }
}

impl Tag {
    /// The state after the first bytes of `rest`, and how many those are.
    fn step(self, rest: &[u8]) -> (State, usize) {
        let (is_outside, deeper) = (self.depth == 0 && self.quote.is_none(), Self { depth: self.depth + 1, ..self });
        let (tag, length) = match rest {
            [b'>', ..] if is_outside => return (self.element.map_or(State::Prose, State::Element), 1),
            [b'/', b'>', ..] if is_outside => return (State::Prose, 2),
            [b'=', quote @ (b'"' | b'\''), ..] if is_outside => {
                (Self { quote: Some(*quote), has_attribute: true, ..self }, 2)
            }
            [b'=', ..] => (Self { has_attribute: true, ..self }, 1),
            [b'<', b'?' | b'%', ..] => (deeper, 2),
            [b'{', b'{' | b'%', ..] => (deeper, 1),
            [b'{', ..] if self.quote.is_none() || self.depth > 0 => (deeper, 1),
            [b'?' | b'%', b'>', ..] if self.depth > 0 => (Self { depth: self.depth - 1, ..self }, 2),
            [b'}', ..] if self.depth > 0 => (Self { depth: self.depth - 1, ..self }, 1),
            [byte, ..] if self.depth == 0 && self.quote == Some(*byte) => (Self { quote: None, ..self }, 1),
            _ => (self, 1),
        };
        (State::Tag(tag), length)
    }
}

fn repeats(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|&&byte| byte == bytes[0]).count()
}

fn starts_with_name(bytes: &[u8], name: &str) -> bool {
    bytes.split_at_checked(name.len()).is_some_and(|(start, rest)| {
        start.eq_ignore_ascii_case(name.as_bytes()) && matches!(rest.first(), None | Some(b'>' | b'/'))
    })
}

/// The markup that opens at `offset` of a run, and the length of its opening. An entity is over at once.
pub(super) fn opening(run: &[u8], offset: usize) -> Option<(State, usize)> {
    let rest = &run[offset..];
    let brackets = |pair: &[u8; 2], length| Some((State::Brackets { pair: *pair, depth: 1 }, length));
    match rest {
        [b'<', b'!', b'-', b'-', ..] => Some((State::Until("-->"), 4)),
        [b'<', b'!', b'[', ..] => Some((State::Until("]]>"), 3)),
        [b'<', b'?', ..] => Some((State::Until("?>"), 2)),
        [b'<', b'%', ..] => Some((State::Until("%>"), 2)),
        [b'<', first, ..] if first.is_ascii_alphabetic() || matches!(first, b'/' | b'!' | b'#' | b'@' | 0xc3) => {
            let element = VERBATIM.into_iter().find(|name| starts_with_name(&rest[1..], name));
            Some((State::Tag(Tag { element, ..Tag::default() }), 1))
        }
        [b'{', ..] => brackets(b"{}", 1),
        [b']' | b'%', b'(', ..] => brackets(b"()", 2),
        [b'[', b'[' | b'"', ..] => brackets(b"[]", 2),
        // A link's label must match its definition. One of several words gets the same hyphens in both places.
        [b'[', label @ ..] => match &label[label.iter().position(|byte| b"[]".contains(byte))?..] {
            [b']', b'[', b']', ..] => brackets(b"[]", 1),
            [b'[', ..] | [b']', b'(' | b'[', ..] => None,
            _ => brackets(b"[]", 1),
        },
        // A backtick after a letter is an apostrophe.
        [b'`', ..] if !run[..offset].last().is_some_and(u8::is_ascii_alphabetic) => {
            Some((State::Code { sign: b'`', length: repeats(rest) }, repeats(rest)))
        }
        [b'~', b'~', b'~', ..] if offset == 0 => {
            Some((State::Code { sign: b'~', length: repeats(rest) }, repeats(rest)))
        }
        [b'&', name @ ..] => {
            let length = name.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'#').count();
            (name.get(length) == Some(&b';')).then_some((State::Prose, length + 2))
        }
        _ => None,
    }
}
