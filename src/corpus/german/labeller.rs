//! Makes a tree for a German word. The patterns propose joints, and the dictionary says which of them part two words.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::dictionary::{Dictionary, Entry};
use super::patterns::Patterns;
use crate::corpus::row::{capitalized, folded};
use crate::corpus::{Headword, Tree};
use crate::vocabulary::WordClass;

/// An affix that is also a noun counts as one if it is this common alone, as a Zipf value.
const COMMON_NOUN: f64 = 3.4;
const MIN_COMPOUNDS_OF_NOUN: usize = 8;

pub(super) struct Labeller {
    pub dictionary: Dictionary,
    pub primary: Patterns,
    pub secondary: Patterns,
    pub prefixes: FxHashSet<String>,
    pub suffixes: FxHashSet<String>,
    /// The prefixes that are nouns as well, such as `Post` and `Weg`.
    pub noun_prefixes: FxHashSet<String>,
}

/// A stretch of a word, as a word of its own.
struct Piece<'a> {
    word: &'a str,
    span: Range<usize>,
    /// The joints that the patterns mark in the whole word.
    marked: &'a [usize],
    headword: Option<Headword>,
}

/// One way to part a piece.
struct Joint {
    cut: usize,
    score: f64,
    modifier: Option<Headword>,
    head: Option<Headword>,
}

fn is_noun(headword: &Headword) -> bool {
    matches!(headword.class, Some(WordClass::Noun | WordClass::Name))
}

impl Labeller {
    /// `word` is lowercase.
    pub fn label(&self, word: &str, headword: Option<&Headword>) -> Tree {
        let marked = [self.primary.joints(word), self.secondary.joints(word)].concat();
        self.tree(Piece { word, span: 0..word.len(), marked: &marked, headword: headword.cloned() })
    }

    /// A prefix is a noun as well if it ends compounds, which no mere prefix does.
    pub fn find_noun_prefixes(&mut self) {
        let ends_compounds = |prefix: &&String| {
            let nouns = self
                .dictionary
                .entries
                .keys()
                .filter(|noun| noun.class == Some(WordClass::Noun) && noun.lemma.ends_with(*prefix));
            let is_head = |noun: &&Headword| {
                let word = noun.lemma.to_lowercase();
                let cut = word.len() - prefix.len();
                cut > 3 && self.primary.joints(&word) == [cut] && self.dictionary.modifier(&word[..cut]).is_some()
            };
            prefix.len() > 2
                && self.dictionary.zipf(prefix) >= 3.0
                && nouns.filter(is_head).count() >= MIN_COMPOUNDS_OF_NOUN
        };
        self.noun_prefixes = self.prefixes.iter().filter(ends_compounds).cloned().collect();
    }

    /// Adds the nouns that the list lacks, but that are common and end several of its compounds.
    pub fn find_missing_heads(&mut self) {
        let mut compounds = BTreeMap::<String, Vec<(&Entry, usize)>>::new();
        for (noun, entry) in self.dictionary.entries.iter().filter(|(noun, _)| noun.class == Some(WordClass::Noun)) {
            let word = noun.lemma.to_lowercase();
            if let [cut] = self.primary.joints(&word)[..]
                && self.dictionary.modifier(&word[..cut]).is_some_and(|modifier| is_noun(&modifier))
            {
                compounds.entry(word[cut..].into()).or_default().push((entry, cut));
            }
        }
        let is_missing = |head: &str| {
            let is_listed =
                self.dictionary.entries.contains_key(&Headword::new(&capitalized(head), Some(WordClass::Noun)));
            !is_listed && head.len() > 3 && self.dictionary.zipf(head) >= 3.0 && !self.suffixes.contains(head)
        };
        let head_of = |(head, compounds): (String, Vec<(&Entry, usize)>)| {
            let (entry, cut) = compounds[0];
            let forms = entry
                .forms
                .iter()
                .filter_map(|form| form.get(cut..))
                .filter(|form| form.len() > 2)
                .map(String::from)
                .collect();
            (head, Entry { forms, genders: entry.genders.clone() })
        };
        let missing: Vec<_> = compounds
            .into_iter()
            .filter(|(head, compounds)| compounds.len() > 2 && is_missing(head))
            .map(head_of)
            .collect();
        for (head, Entry { forms, genders }) in missing {
            self.dictionary.add(Headword::new(&capitalized(&head), Some(WordClass::Noun)), forms).genders = genders;
        }
    }

    /// One prefix, or a chain such as `ausver` that is no word.
    fn is_prefixes(&self, text: &str) -> bool {
        let is_chain = |(cut, _)| {
            self.prefixes.contains(&text[..cut]) && (self.prefixes.contains(&text[cut..]) || &text[cut..] == "s")
        };
        self.prefixes.contains(text) || self.dictionary.headwords(text).is_empty() && text.char_indices().any(is_chain)
    }

    fn tree(&self, piece: Piece<'_>) -> Tree {
        let Some(Joint { cut, modifier, head, .. }) = self.best_joint(&piece) else {
            return Tree { headword: piece.headword, ..Tree::leaf(piece.span) };
        };
        let sides = [(piece.span.start..cut, modifier), (cut..piece.span.end, head)];
        let children = sides.map(|(span, headword)| self.tree(Piece { span, headword, ..piece }));
        Tree { headword: piece.headword, ..Tree::over(children.into()) }
    }

    fn best_joint(&self, piece: &Piece<'_>) -> Option<Joint> {
        let text = &piece.word[piece.span.clone()];
        let loosest = self.primary.joints(text);
        let cuts = text.char_indices().map(|(offset, _)| offset).skip(2).filter(|offset| text.len() - offset > 1);
        let joints = cuts.filter_map(|offset| {
            let support =
                if loosest.contains(&offset) { 2 } else { piece.marked.contains(&(piece.span.start + offset)).into() };
            self.joint(piece, piece.span.start + offset, support)
        });
        joints.max_by(|one, other| one.score.total_cmp(&other.score))
    }

    /// `support` is 2 for a primary joint, 1 for a tighter one and 0 where no pattern marks one.
    fn joint(&self, piece: &Piece<'_>, cut: usize, support: u8) -> Option<Joint> {
        let dictionary = &self.dictionary;
        let (text, left, right) =
            (&piece.word[piece.span.clone()], &piece.word[piece.span.start..cut], &piece.word[cut..piece.span.end]);
        let head = self.head(piece, left, right);
        if support == 0 && head.is_none() {
            return None;
        }
        let modifier = dictionary.modifier(left);
        let agrees =
            piece.headword.as_ref().zip(head.as_ref()).is_some_and(|(whole, head)| self.share_gender(whole, head));
        let zipf = |text: &str, headword: &Option<Headword>| {
            headword.as_ref().map_or(dictionary.zipf(text), |headword| dictionary.zipf(&headword.lemma).max(1.0))
        };
        let (left_zipf, right_zipf) = (zipf(left, &modifier), zipf(right, &head));
        let is_noun_modifier = modifier.as_ref().is_some_and(|modifier| modifier.class == Some(WordClass::Noun));
        let lemma = piece.headword.as_ref().map_or_else(|| text.into(), |headword| headword.lemma.to_lowercase());
        let is_derived = |affix: &str| dictionary.derived.contains(&(lemma.clone(), affix.into()));
        let is_prefix = self.is_prefixes(left)
            && !(is_noun_modifier && agrees && self.noun_prefixes.contains(left) && !is_derived(left));
        let is_suffix = self.suffixes.contains(right) && !(agrees && right_zipf >= COMMON_NOUN);
        if is_prefix || is_suffix {
            return None;
        }
        let (left_letters, right_letters) = (left.chars().count(), right.chars().count());
        let is_classical = left.ends_with(['o', 'i'])
            && (right_zipf < 2.6 || !piece.headword.as_ref().is_some_and(is_noun) && modifier.is_none());
        let left_is_word = match &modifier {
            Some(_) => left_letters > 2 || support == 2 && is_noun_modifier && left_zipf > 4.0,
            None => {
                left_letters > 2 && left_zipf >= 3.5
                    || left_letters > 4 && agrees && right_letters > 3
                    || left_letters > 7 && support == 2
            }
        };
        let right_is_word = match &head {
            Some(_) => {
                right_letters > 2 || agrees && (right != "ei" || support == 2 && left.ends_with(['n', 'l', 's']))
            }
            None => {
                right_letters > 3 && right_zipf >= 3.0 && piece.headword.as_ref().is_none_or(|whole| !is_noun(whole))
                    || right_letters > 4 && support == 2 && modifier.is_some() && right_zipf >= 2.5
            }
        };
        let is_unmarked_compound = agrees
            && modifier.as_ref().is_some_and(|modifier| modifier.class != Some(WordClass::Name))
            && left_letters + right_letters > 6
            && left_zipf.min(right_zipf) > dictionary.zipf(&lemma).max(2.0)
            && (left_letters > 3 || left_zipf > 4.0)
            && (right_letters > 3 || right_zipf > 4.0 && !right.starts_with(['e', 'i', 'a']))
            && !["er", "in", "ung", "ist"]
                .into_iter()
                .any(|suffix| is_derived(suffix) && right_letters <= suffix.len() + 2);
        let is_compound =
            if support == 0 { is_unmarked_compound } else { left_is_word && right_is_word && !is_classical };
        if is_compound {
            let known = f64::from(u8::from(modifier.is_some()) + u8::from(head.is_some()));
            return Some(Joint {
                cut,
                score: f64::from(support) * 1.2 + (left_zipf + right_zipf) / 2.0 + known,
                modifier,
                head,
            });
        }
        // A side that is no listed word may be a compound of listed ones.
        let splits = |span: Range<usize>, headword| self.best_joint(&Piece { span, headword, ..*piece }).is_some();
        let is_long_compound = support == 2
            && left_letters + right_letters > 11
            && (left_is_word && head.is_none() && splits(cut..piece.span.end, None)
                || right_is_word && modifier.is_none() && splits(piece.span.start..cut, None));
        is_long_compound.then_some(Joint { cut, score: 3.0, modifier, head })
    }

    /// The headword of `right` that the whole piece inflects like.
    fn head(&self, piece: &Piece<'_>, left: &str, right: &str) -> Option<Headword> {
        let dictionary = &self.dictionary;
        let Some(whole) = &piece.headword else {
            let ends_word = piece.span.end == piece.word.len();
            let listed = dictionary.headwords(right).iter().filter(|head| head.class != Some(WordClass::Name));
            let rank = |head: &Headword| dictionary.zipf(&head.lemma) + if is_noun(head) { 1.0 } else { 0.0 };
            return if ends_word {
                listed.max_by(|one, other| rank(one).total_cmp(&rank(other))).cloned()
            } else {
                dictionary.modifier(right)
            };
        };
        let lemma = folded(&whole.lemma);
        let tail = lemma.strip_prefix(&folded(left))?;
        let fits = |head: &&Headword| {
            let is_participle = whole.class == Some(WordClass::Adjective) && head.class == Some(WordClass::Verb);
            is_participle || folded(&head.lemma) == tail && is_noun(head) == is_noun(whole)
        };
        let head = dictionary
            .headwords(tail)
            .iter()
            .filter(fits)
            .min_by_key(|head| (head.class != whole.class, head.class))?;
        let is_participle = folded(&head.lemma) != tail;
        Some(Headword {
            link: whole.link.clone(),
            ..if is_participle { Headword::new(tail, whole.class) } else { head.clone() }
        })
    }

    fn share_gender(&self, whole: &Headword, head: &Headword) -> bool {
        let genders = |headword: &Headword| {
            self.dictionary
                .entries
                .get(&Headword::new(&headword.lemma, headword.class))
                .map_or("", |entry| &entry.genders)
        };
        head.class == Some(WordClass::Noun) && genders(whole).contains(|gender| genders(head).contains(gender))
    }
}
