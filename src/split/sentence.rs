//! Passes a window over the words of a text, so that each can be read beside its neighbours.

use std::collections::VecDeque;
use std::ops::Range;

use super::headword::context::{Context, Face, Neighbour, REACH};
use crate::error::{Error, Result};
use crate::text::{WordRules, check_length, for_each_word, is_line_break};

const SENTENCE_ENDS: [char; 4] = ['.', '!', '?', '…'];

/// What hides the word beyond a gap, if anything does. `gap` runs outward from the word at hand.
fn barrier(mut gap: impl Iterator<Item = char>, is_left: bool) -> Option<Neighbour<'static>> {
    let nearest = gap.find(|&character| is_line_break(character) || !character.is_whitespace())?;
    let is_edge = is_line_break(nearest) || is_left && SENTENCE_ENDS.contains(&nearest);
    Some(if is_edge { Neighbour::Edge } else { Neighbour::Mark(nearest) })
}

struct Window<'a, T> {
    text: &'a str,
    words: VecDeque<(Range<usize>, T)>,
    face: fn(&T) -> &Face,
}

impl<T> Window<'_, T> {
    fn side(&self, mut index: usize, is_left: bool) -> [Neighbour<'_>; REACH] {
        let mut side = [Neighbour::Edge; REACH];
        for neighbour in &mut side {
            let range = &self.words[index].0;
            let (hidden_by, next) = if is_left {
                let next = index.checked_sub(1);
                let start = next.map_or(0, |next| self.words[next].0.end);
                (barrier(self.text[start..range.start].chars().rev(), true), next)
            } else {
                let next = Some(index + 1).filter(|&next| next < self.words.len());
                let end = next.map_or(self.text.len(), |next| self.words[next].0.start);
                (barrier(self.text[range.end..end].chars(), false), next)
            };
            let (None, Some(next)) = (hidden_by, next) else {
                *neighbour = hidden_by.unwrap_or_default();
                break;
            };
            (*neighbour, index) = (Neighbour::Word((self.face)(&self.words[next].1)), next);
        }
        side
    }
}

/// A word's place in the window. Most words have one sense, and never ask what is around them.
pub(crate) struct Place<'a, T>(&'a Window<'a, T>, usize);

impl<'a, T> Place<'a, T> {
    pub fn context(&self) -> Context<'a> {
        Context { left: self.0.side(self.1, true), right: self.0.side(self.1, false) }
    }
}

/// Calls `read` for each word, and then `visit` with its range, what `read` gave, and its place.
pub(crate) fn for_each_in_context<T>(
    text: &str,
    rules: &WordRules,
    mut read: impl FnMut(&str) -> Result<T>,
    face: fn(&T) -> &Face,
    mut visit: impl FnMut(Range<usize>, &T, Place<'_, T>),
) -> Result<()> {
    check_length(text)?;
    let mut window = Window { text, words: VecDeque::with_capacity(2 * REACH + 1), face };
    let mut visit = |window: &Window<'_, T>, index: usize| {
        let (range, word) = &window.words[index];
        visit(range.clone(), word, Place(window, index));
    };
    for_each_word::<Error>(text, rules, |range| {
        if window.words.len() > 2 * REACH {
            window.words.pop_front();
        }
        window.words.push_back((range.clone(), read(&text[range])?));
        window.words.len().checked_sub(REACH + 1).into_iter().for_each(|index| visit(&window, index));
        Ok(())
    })?;
    (window.words.len().saturating_sub(REACH)..window.words.len()).for_each(|index| visit(&window, index));
    Ok(())
}
