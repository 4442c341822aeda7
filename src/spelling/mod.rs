//! Ranks what a misspelled word may stand for, after MoNoise: gather candidates, describe them, and let a classifier weigh them.
//!
//! ```
//! # #[cfg(feature = "all-models")] {
//! let mut speller = kvisl::spelling::Speller::builtin("is")?;
//! assert_eq!(speller.suggest("raforkuthorf", 5)?[0].text, "raforkuþörf");
//! assert_eq!(speller.readings("raforkuthorf", 1)?[0].tree().to_string(), "[[raf orku] þörf]");
//! # }
//! # Ok::<(), kvisl::Error>(())
//! ```

pub(crate) mod candidates;
pub(crate) mod edits;
pub(crate) mod evidence;
pub(crate) mod features;
pub(crate) mod letter_model;
pub(crate) mod lexicon;
pub(crate) mod measures;
pub(crate) mod memory;
pub(crate) mod model;
pub(crate) mod ranker;
mod results;
pub(crate) mod script;
mod search;
pub(crate) mod setting;
mod table;

use std::ops::Range;

pub use candidates::Source;
pub use model::SpellingModel;
pub use results::{Reading, SpelledWord, Suggestion};

use self::candidates::{Generator, Query};
use self::setting::{Setting, Token};
use crate::error::{Error, Result};
use crate::limits::MAX_TEXT_CHARS;
use crate::model::Model;
use crate::split::{Analysis, Splitter, trim};
use crate::text::Case;
use crate::text::{WordRules, check_length, for_each_word};

/// No word gets more suggestions.
pub const MAX_SUGGESTIONS: usize = 20;
/// Shorter parts of a hyphenated word are initials or endings, as in `e-mail`, and stay as they are.
const SHORTEST_PART: usize = 3;

/// Suggests spellings in one language.
///
/// A word's suggestions come likeliest first, and their probabilities sum to at most 1. The word itself competes with
/// the others, so a word that looks right is its own first suggestion. What is no word of the language, or is longer than
/// [`crate::MAX_WORD_CHARS`], is its own only suggestion.
///
/// Methods take `&mut self` only to reuse buffers. Give each thread a clone, which shares the model.
#[derive(Clone)]
pub struct Speller {
    model: SpellingModel,
    generator: Generator,
}

impl Speller {
    /// Fails if the model [needs a splitter](SpellingModel::needs_splitter) and gets none. One that needs none uses none.
    pub fn new(model: SpellingModel, splitter: Option<Model>) -> Result<Self> {
        let splitter =
            model.needs_splitter().then(|| splitter.map(Splitter::new).ok_or(Error::NoSplitter)).transpose()?;
        Ok(Self { model, generator: Generator::new(splitter) })
    }

    /// The model in use.
    pub fn model(&self) -> &SpellingModel {
        &self.model
    }

    /// The splitter in use, if the language has one.
    pub fn splitter(&mut self) -> Option<&mut Splitter> {
        self.generator.splitter.as_mut()
    }

    /// Takes no candidates from one source, to measure what it is worth.
    #[cfg(feature = "corpus")]
    pub fn leave_out(&mut self, source: Source) {
        self.generator.without = Some(source);
    }

    /// Up to `limit` spellings of a word on its own, such as a search query. A blank has none.
    pub fn suggest(&mut self, word: &str, limit: usize) -> Result<Vec<Suggestion>> {
        let (word, _) = trim(word)?;
        let token = Token::new(&self.model.tables, word);
        self.rank(word, &token, None, if word.is_empty() { 0 } else { limit })
    }

    /// Up to `limit` spellings of each token of a sentence, in the light of its neighbours. Punctuation marks are tokens too.
    pub fn suggest_tokens(&mut self, tokens: &[impl AsRef<str>], limit: usize) -> Result<Vec<Vec<Suggestion>>> {
        if tokens.iter().flat_map(|token| token.as_ref().chars()).nth(MAX_TEXT_CHARS).is_some() {
            return Err(Error::TextTooLong);
        }
        let mut suggestions = Vec::with_capacity(tokens.len());
        self.for_each_token(tokens.iter().map(|token| token.as_ref().trim()), limit, |_, ranked| {
            suggestions.push(ranked)
        })?;
        Ok(suggestions)
    }

    /// The same for each word, number and address of running text.
    pub fn suggest_text<'a>(&mut self, text: &'a str, limit: usize) -> Result<Vec<SpelledWord<'a>>> {
        check_length(text)?;
        // What stands between two words is context, but gets no result.
        let mut pieces: Vec<(Range<usize>, bool)> = Vec::new();
        let mut add = |word: Range<usize>| {
            let gap = pieces.last().map_or(0, |(last, _)| last.end)..word.start;
            pieces.extend((!text[gap.clone()].trim().is_empty()).then_some((gap, false)));
            pieces.extend((!word.is_empty()).then_some((word, true)));
            Ok::<_, Error>(())
        };
        for_each_word(text, WordRules::NONE, &mut add)?;
        add(text.len()..text.len())?;
        let mut words = Vec::new();
        self.for_each_token(
            pieces.iter().map(|(range, _)| text[range.clone()].trim()),
            limit,
            |index, suggestions| {
                if let (Range { start, end }, true) = pieces[index] {
                    words.push(SpelledWord { text: &text[start..end], start, end, suggestions });
                }
            },
        )?;
        Ok(words)
    }

    /// The suggestions for a word, each with its tree. Without a splitter, every tree is one leaf.
    pub fn readings(&mut self, word: &str, limit: usize) -> Result<Vec<Reading>> {
        let suggestions = self.suggest(word, limit)?;
        let read = |Suggestion { text, probability }| {
            let mut analysis = Analysis::default();
            match self.splitter() {
                Some(splitter) => analysis.clone_from(splitter.analysis(&text)?),
                None => analysis.set_unchanged(&text),
            }
            Ok(Reading { text, probability, analysis })
        };
        suggestions.into_iter().map(read).collect()
    }

    /// Holds only the tokens within sight of the one at hand.
    fn for_each_token<'a>(
        &mut self,
        texts: impl Iterator<Item = &'a str> + Clone,
        limit: usize,
        mut visit: impl FnMut(usize, Vec<Suggestion>),
    ) -> Result<()> {
        let tables = self.model.tables.clone();
        let mut ahead = texts.clone().map(|text| Token::new(&tables, text));
        let mut window: Vec<Token> = ahead.by_ref().take(setting::WINDOW).collect();
        for (index, text) in texts.enumerate() {
            window.drain(..usize::from(index > setting::WINDOW));
            window.extend(ahead.next());
            let place = index.min(setting::WINDOW);
            visit(index, self.rank(text, &window[place], Some(Setting::new(&window, place)), limit)?);
        }
        Ok(())
    }

    /// Each part between hyphens is mended by itself.
    fn rank(&mut self, word: &str, token: &Token, setting: Option<Setting>, limit: usize) -> Result<Vec<Suggestion>> {
        let (letters, limit) = (&token.letters, limit.min(MAX_SUGGESTIONS));
        let mut suggestions = vec![Suggestion { text: String::new(), probability: 1.0 }; limit.min(1)];
        let mut copied = 0;
        for part in letters.segments().filter(|_| limit > 0 && letters.is_word()) {
            if !letters.is_native(part.clone()) || part.len() < SHORTEST_PART.min(letters.len()) {
                continue;
            }
            let (start, end) = (letters.offset(part.start), letters.offset(part.end));
            let query = Query { typed: &letters.codes()[part], case: Case::of(&word[start..end]), setting, own: None };
            let ranked = self.rank_part(&word[start..end], &query, limit)?;
            let joined = suggestions.iter().flat_map(|first| {
                ranked.iter().map(|next| Suggestion {
                    text: [&first.text, &word[copied..start], &next.text].concat(),
                    probability: first.probability * next.probability,
                })
            });
            suggestions = joined.collect();
            suggestions.sort_by(|one, other| other.probability.total_cmp(&one.probability));
            suggestions.truncate(limit);
            copied = end;
        }
        suggestions.iter_mut().for_each(|suggestion| suggestion.text.push_str(&word[copied..]));
        Ok(suggestions)
    }

    fn rank_part(&mut self, typed: &str, query: &Query<'_>, limit: usize) -> Result<Vec<Suggestion>> {
        let SpellingModel { tables, ranker, .. } = &self.model;
        let candidates = self.generator.candidates(tables, query)?;
        let is_number = candidates.len() == 1 && !typed.contains(char::is_alphabetic);
        if candidates.is_empty() || is_number {
            return Ok(vec![Suggestion { text: typed.into(), probability: 1.0 }]);
        }
        let probabilities = ranker.probabilities(&features::describe(tables, query, &candidates));
        let mut ranked: Vec<_> = probabilities.into_iter().enumerate().collect();
        ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
        let suggestion = |(index, probability): (usize, f32)| {
            let text =
                if index == 0 { typed.into() } else { tables.script.write_like(&candidates[index].letters, typed) };
            Suggestion { text, probability }
        };
        Ok(ranked.into_iter().take(limit).map(suggestion).collect())
    }
}

impl std::fmt::Debug for Speller {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Speller").field(&self.model).finish()
    }
}
