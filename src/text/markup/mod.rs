//! Tells prose from the markup around it: HTML, Markdown, templates, paths and code.

mod code;
mod state;

use std::convert::Infallible;
use std::ops::Range;

use self::code::is_code;
use self::state::{State, opening};
use super::range_in;

/// A line that starts with one of these is MDX's, or names a kind of box.
const DIRECTIVES: [&str; 4] = ["import", "export", "!!!", ":::"];

/// How far a text's markup has been read. One value passes over all pieces of a text, which end at white space.
#[derive(Clone, Debug, Default)]
pub struct Markup {
    state: State,
    /// Since the last character that was not white space.
    line_feeds: u8,
}

impl Markup {
    /// Reads on past `text`.
    pub fn skip(&mut self, text: &str) {
        let Ok(()) = self.for_each_prose::<Infallible>(text, |_| Ok(()));
    }

    /// Reads on, and visits each stretch of `text` that is prose and has no white space.
    pub(crate) fn for_each_prose<E>(
        &mut self,
        text: &str,
        mut visit: impl FnMut(Range<usize>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut read = 0;
        for run in text.split_whitespace() {
            let range = range_in(text, run);
            self.skip_space(&text[read..range.start]);
            let opens_line = self.state == State::Start || self.state == State::Prose && self.line_feeds > 0;
            (read, self.line_feeds) = (range.end, 0);
            match (self.state, run) {
                (State::Start, "---" | "+++") => self.state = State::Code { sign: run.as_bytes()[0], length: 3 },
                _ if opens_line && DIRECTIVES.contains(&run) => self.state = State::Line,
                _ => self.read_run(run, |prose| visit(range_in(text, prose)))?,
            }
        }
        self.skip_space(&text[read..]);
        Ok(())
    }

    fn skip_space(&mut self, space: &str) {
        self.line_feeds = (usize::from(self.line_feeds) + space.matches('\n').count()).min(2) as u8;
        if self.line_feeds == 2 && self.state.ends_with_paragraph() || self.line_feeds > 0 && self.state == State::Line
        {
            self.state = State::Prose;
        }
    }

    fn read_run<E>(&mut self, run: &str, mut visit: impl FnMut(&str) -> Result<(), E>) -> Result<(), E> {
        let (mut offset, mut start, mut in_code) = (0, 0, false);
        if self.state == State::Start {
            self.state = State::Prose;
        }
        while offset < run.len() {
            if self.state != State::Prose {
                offset += self.state.step(&run.as_bytes()[offset..]);
                start = offset;
            } else if let Some((state, length)) = opening(run.as_bytes(), offset) {
                in_code = in_code || is_code(&run[start..offset], false);
                if !in_code {
                    visit(&run[start..offset])?;
                }
                // An address goes on after an entity or a placeholder.
                in_code &= !matches!(state, State::Tag(_));
                (self.state, start, offset) = (state, offset + length, offset + length);
            } else {
                offset += 1;
            }
        }
        if in_code || is_code(&run[start..], true) { Ok(()) } else { visit(&run[start..]) }
    }
}
