//! Builds the stored vocabulary from labelled trees.

mod attested;
mod encode;
mod guesses;
mod prior;
mod stems;
mod tags;
mod tally;

pub(super) use self::attested::attested_headwords;
use self::encode::Draft;
use self::stems::Stems;
pub(super) use self::tags::Inflections;
use self::tags::{FormTag, SlotSet};
use self::tally::{Lexeme, Tally};
use crate::error::Result;
use crate::text::{Alphabet, Code, StoredAlphabet};
use crate::train::corpus::{Forms, Frequencies, Headword, Row};
use crate::vocabulary::{
    COST_UNIT, Kind, MAX_STEM, Reading, Shape, StoredEntries, StoredGrammar, StoredTag, StoredVocabulary, Usage,
    WordClass,
};

/// What goes into a vocabulary besides the trees.
pub(super) struct Builder<'a> {
    pub letters: &'a StoredAlphabet,
    pub alphabet: &'a Alphabet,
    pub frequencies: &'a Frequencies,
    pub inflections: &'a Inflections<'a>,
    pub treeless: &'a [Headword],
    pub attested: &'a [(String, Headword)],
    pub opaque: &'a Forms,
    pub held_out: &'a Forms,
    /// Per billion words. A rarer compound, name or word without a class is left out, unless it is a part of another.
    pub min_frequency: f64,
    /// Headwords that are kept however rare they are.
    pub needed: &'a Forms,
}

impl Builder<'_> {
    pub fn build<'r>(&self, rows: impl Iterator<Item = &'r Row>) -> Result<(StoredVocabulary, StoredGrammar)> {
        let mut tally = Tally::new(rows, self.inflections);
        tally.add_treeless(self.treeless);
        tally.complete(self.inflections, self.held_out);
        tally.add_attested(self.attested);
        let shares = prior::share_frequencies(&mut tally.lexemes, self.inflections, self.frequencies);
        let stored_tag = |tag: FormTag| self.stored_tag(tag, shares.get(&tag).copied().unwrap_or(1.0));
        let mut drafts = Vec::new();
        let mut examples = guesses::Examples::default();
        let kept = tally.lexemes.iter().filter(|lexeme| self.is_worth_keeping(lexeme));
        let kept: Vec<_> = kept.map(|lexeme| (lexeme, self.forms(lexeme))).collect();
        let stems = Stems::new(kept.iter().map(|(_, forms)| &forms[..]));
        for (lexeme, forms) in &kept {
            let unjudged = if lexeme.is_judged { 0 } else { Usage::UNJUDGED };
            let usage = Usage(Usage::new(lexeme.as_head, lexeme.frequency).0 | unjudged);
            for (stem, endings) in stems.divide(forms) {
                let reading = self.has_headword(lexeme).then(|| self.reading(stem, &lexeme.headword));
                let shape =
                    Shape { paradigm: None, reading, compound: lexeme.compound, opaque: self.is_opaque(lexeme) };
                let endings =
                    endings.iter().map(|(form, tag)| (form[stem.len()..].to_vec(), stored_tag(*tag))).collect();
                drafts.push(Draft { stem: stem.to_vec(), endings: Some(endings), shape, usage });
            }
            if lexeme.is_simple() && lexeme.headword.class != Some(WordClass::Name) {
                forms
                    .iter()
                    .for_each(|(form, tag)| examples.add(form, self.reading(form, &lexeme.headword), Some(*tag)));
            }
        }
        for ((text, compound), modifier) in &tally.modifiers {
            let Some(stem) = self.codes(text) else { continue };
            let headword = modifier.headword();
            let lexeme = headword.and_then(|headword| tally.lexeme(headword, *compound));
            let reading = headword.map(|headword| self.reading(&stem, headword));
            if let Some(reading) = reading.as_ref().filter(|_| !compound) {
                examples.add(&stem, reading.clone(), None);
            }
            let opaque = lexeme.is_some_and(|lexeme| self.is_opaque(lexeme));
            let usage = Usage::new(modifier.compounds, lexeme.map_or(0.0, |lexeme| lexeme.frequency));
            drafts.push(Draft {
                stem,
                endings: None,
                shape: Shape { paradigm: None, reading, compound: *compound, opaque },
                usage,
            });
        }
        let guesses = examples.guesses();
        let guess_tags = examples.tags(&guesses).into_iter().map(|tag| tag.map(stored_tag).unwrap_or_default());
        let (paradigms, entries, grammar) = encode::columns(drafts, &guess_tags.collect::<Vec<_>>())?;
        let entries = StoredEntries { guesses, joins: examples.joins(), ..entries };
        let vocabulary = StoredVocabulary { alphabet: self.letters.clone(), paradigms, entries };
        let slots = self.inflections.slots.iter().map(|&slot| slot.into()).collect();
        Ok((vocabulary, StoredGrammar { slots, ..grammar }))
    }

    fn stored_tag(&self, FormTag { slots, has_sharp_s, .. }: FormTag, share: f64) -> StoredTag {
        let slots = if let SlotSet::Known(set) = slots { self.inflections.sets[set].clone() } else { Vec::new() };
        StoredTag { slots, cost: (-share.ln() as f32 / COST_UNIT).round() as u8, has_sharp_s }
    }

    fn is_opaque(&self, lexeme: &Lexeme) -> bool {
        lexeme.compound && self.opaque.contains(&lexeme.headword.lemma)
    }

    fn is_worth_keeping(&self, lexeme: &Lexeme) -> bool {
        let is_basic = lexeme.is_simple() && !matches!(lexeme.headword.class, None | Some(WordClass::Name));
        let is_needed = self.is_opaque(lexeme) || self.needed.contains(&lexeme.headword.lemma);
        is_basic || lexeme.as_head > 0 || lexeme.frequency >= self.min_frequency || is_needed
    }

    /// Where a lexicon gives the classes, a word without one is only known to exist, and may be any form.
    fn has_headword(&self, Lexeme { headword, .. }: &Lexeme) -> bool {
        headword.class.is_some() || headword.kind != Kind::Word || self.inflections.slots.is_empty()
    }

    /// In the order of their codes.
    fn forms(&self, lexeme: &Lexeme) -> Vec<(Vec<Code>, FormTag)> {
        let mut forms: Vec<_> = lexeme.forms.iter().filter_map(|(form, &tag)| Some((self.codes(form)?, tag))).collect();
        // Two spellings that differ only in a foreign letter are one form here.
        forms.sort_by(|one, other| one.0.cmp(&other.0));
        forms.dedup_by(|one, other| one.0 == other.0);
        forms
    }

    fn codes(&self, text: &str) -> Option<Vec<Code>> {
        let letters = self.alphabet.fold(text);
        let is_storable = (1..=MAX_STEM).contains(&letters.len())
            && letters.codes().iter().all(|&code| code >= Alphabet::FIRST_LETTER);
        is_storable.then(|| letters.codes().to_vec())
    }

    /// The edit from `codes` to a headword. It keeps no `ß`, so that it restores one that was typed as `ss`, and no
    /// inner capital, so that it restores those of `GmbH`.
    fn reading(&self, codes: &[Code], headword: &Headword) -> Reading {
        let mut letters = headword.lemma.chars();
        let lemma: String = letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect();
        let is_kept = |&(letter, &code): &(char, &Code)| {
            letter != 'ß' && !letter.is_uppercase() && self.alphabet.read(letter).1 == code
        };
        let kept = lemma.chars().zip(codes).take_while(is_kept).count();
        Reading {
            strip: (codes.len() - kept) as u8,
            append: lemma.chars().skip(kept).take(MAX_STEM).collect(),
            capital: headword.lemma.starts_with(char::is_uppercase),
            class: headword.class,
            kind: headword.kind,
            link: headword.link.chars().count().min(MAX_STEM) as u8,
        }
    }
}
