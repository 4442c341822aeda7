//! How a language writes and derives words. build.rs lists these, from the manifests in models/.

use std::ops::Range;

/// The table `[words]` of a manifest.
pub(crate) struct WordRules {
    /// Endings that may follow a gender mark, as in `Kund*innen`. The last may go on as a compound.
    pub inclusive: &'static [&'static str],
    /// Endings so common that a query asks for its stem with each, which spares the index a term.
    pub plain_endings: &'static [&'static str],
    /// An ending of a headword and what search puts in its place, longest first.
    pub derivations: &'static [(&'static str, &'static str)],
}

include!(concat!(env!("OUT_DIR"), "/word_rules.rs"));

const GENDER_MARKS: [&str; 6] = ["/-", "/", ":", "*", "_", "·"];

impl WordRules {
    pub const NONE: &Self = &Self { inclusive: &[], plain_endings: &[], derivations: &[] };

    pub fn of(tag: &str) -> &'static Self {
        LANGUAGES.iter().find(|language| language.0 == tag).map_or(Self::NONE, |language| &language.1)
    }

    /// Whether a word of `text` is no more than the ending of `Lehrer(in)`, or of a half-typed `Lehrer*inn`.
    pub fn is_loose_ending(&self, text: &str, word: &Range<usize>) -> bool {
        let (before, typed) = (&text[..word.start], &text[word.clone()]);
        let follows = |mark: &&str| before.strip_suffix(mark).is_some_and(|word| word.ends_with(char::is_alphabetic));
        let starts = |ending: &&str| ending.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed));
        self.inclusive.iter().any(starts) && GENDER_MARKS.iter().chain(&["(", "(-"]).any(follows)
    }

    /// The length of the gender mark at byte `offset` of `text`, if one stands there.
    pub fn gender_mark(&self, text: &str, offset: usize) -> Option<usize> {
        let mark = GENDER_MARKS.iter().find(|mark| text[offset..].starts_with(*mark))?;
        let before = text[..offset].chars().next_back().filter(|letter| letter.is_alphabetic())?;
        let rest = &text[offset + mark.len()..];
        // A capital opens a word of its own: `Achtung:Innenstadt`.
        let may_go_on = before.is_uppercase() || !rest.starts_with(char::is_uppercase);
        let follows = |(index, ending): (usize, &&str)| {
            rest.split_at_checked(ending.len()).is_some_and(|(start, after)| {
                let is_last = index + 1 == self.inclusive.len();
                start.eq_ignore_ascii_case(ending)
                    && (is_last && may_go_on || !after.starts_with(char::is_alphanumeric))
            })
        };
        self.inclusive.iter().enumerate().any(follows).then_some(mark.len())
    }
}
