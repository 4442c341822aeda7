//! Soft hyphens at the boundaries of compounds.

use std::ops::Range;

use super::Splitter;
use crate::error::{Error, Result};
use crate::text::{Markup, SOFT_HYPHEN, check_length, for_each_word};

impl Splitter {
    /// The text with a soft hyphen at each compound boundary. Markup, paths and code are left alone.
    pub fn hyphenate(&mut self, text: &str) -> Result<String> {
        self.hyphenate_with(text, Some(&mut Markup::default()))
    }

    /// The same for one piece of a longer text, which `markup` reads on in. Without it, all of the text is prose.
    pub fn hyphenate_with(&mut self, text: &str, markup: Option<&mut Markup>) -> Result<String> {
        let (mut hyphenated, mut copied) = (String::new(), 0);
        self.for_each_soft_break(text, markup, |offset| {
            hyphenated.push_str(&text[copied..offset]);
            hyphenated.push(SOFT_HYPHEN);
            copied = offset;
        })?;
        Ok(hyphenated + &text[copied..])
    }

    /// Visits the byte offset of each new soft hyphen. No split depends on the sentence.
    pub(crate) fn for_each_soft_break(
        &mut self,
        text: &str,
        markup: Option<&mut Markup>,
        mut visit: impl FnMut(usize),
    ) -> Result<()> {
        check_length(text)?;
        let rules = self.model().rules();
        let mut in_prose = |prose: Range<usize>| {
            for_each_word::<Error>(&text[prose.clone()], rules, |range| {
                let (start, word) = (prose.start + range.start, &text[prose.clone()][range]);
                self.entry(word)?.analyses[0].soft_breaks(word).for_each(|cut| visit(start + cut));
                Ok(())
            })
        };
        match markup {
            Some(markup) => markup.for_each_prose(text, in_prose),
            None => in_prose(0..text.len()),
        }
    }
}
