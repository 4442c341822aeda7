//! Sorted strings, each stored as a change to the end of the one before.

/// The longest string. It bounds the work for each letter of a word.
pub(crate) const MAX_LETTERS: usize = 48;

/// From one string to the next. A file needs only one of the two counts.
pub(crate) struct Step<'a> {
    pub kept: usize,
    #[cfg_attr(not(feature = "corpus"), expect(dead_code))]
    pub dropped: usize,
    pub added: &'a [u8],
}

pub(crate) fn shared_length(one: &[u8], other: &[u8]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

pub(crate) fn encode<'a>(sorted: impl IntoIterator<Item = &'a [u8]>) -> impl Iterator<Item = Step<'a>> {
    sorted.into_iter().scan(&[][..], |previous, string| {
        let previous = std::mem::replace(previous, string);
        let kept = shared_length(previous, string);
        Some(Step { kept, dropped: previous.len() - kept, added: &string[kept..] })
    })
}
