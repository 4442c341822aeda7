//! What the ranker knows about a word's candidates from the words around it.

use super::Origin;
use super::choose::best;
use super::traits::{Rivals, Sink, Sum, class_key, ending, key};
use crate::network::TraitWeights;
use crate::text::Case;
use crate::vocabulary::{Key, Outline};

/// How many words on each side can bear on a word's headword. Punctuation and line breaks hide those behind them.
pub(crate) const REACH: usize = 2;

/// One candidate of a whole word, as far as a sentence bears on it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sense {
    /// From the word alone.
    pub score: f32,
    pub class: Key,
    pub outline: Outline,
    origin: Key,
    identity: Key,
    is_typed: bool,
}

/// What a word shows its neighbours. It does not depend on them, so it can be cached.
#[derive(Clone, Copy, Default)]
pub(crate) struct Face {
    form: Key,
    ending: Key,
    classes: u16,
    case: Case,
    likeliest: Sense,
}

#[derive(Clone, Copy, Default)]
pub(crate) enum Neighbour<'a> {
    /// The start or end of a sentence or line, or what a mark hides.
    #[default]
    Edge,
    Mark(char),
    Word(&'a Face),
}

/// On each side, the nearest first.
#[derive(Clone, Copy, Default)]
pub(crate) struct Context<'a> {
    pub left: [Neighbour<'a>; REACH],
    pub right: [Neighbour<'a>; REACH],
}

impl Rivals<'_> {
    pub fn senses(&self, weights: &TraitWeights) -> Vec<Sense> {
        let sense = |candidate| Sense {
            score: self.score(candidate, weights),
            class: class_key(candidate.headword.class),
            outline: candidate.tag.map(|tag| tag.outline).unwrap_or_default(),
            origin: self.origin(candidate),
            identity: self.identity(candidate),
            is_typed: candidate.origin == Origin::Typed,
        };
        self.candidates.iter().map(sense).collect()
    }

    pub fn face(&self, senses: &[Sense]) -> Face {
        Face {
            form: Key::of(self.codes),
            ending: ending(self.codes, 2),
            classes: self.classes,
            case: self.reader.word.case,
            likeliest: senses[best(senses.iter().map(|sense| sense.score))],
        }
    }
}

impl Face {
    /// Of a number, an address or anything else that is no word.
    pub fn of_other(text: &str) -> Self {
        let kind = key!("other", text.starts_with(char::is_numeric));
        let likeliest = Sense { class: kind, identity: kind, ..Sense::default() };
        Self { form: kind, ending: kind, likeliest, ..Self::default() }
    }

    fn has_capital(&self) -> bool {
        matches!(self.case, Case::Capitalized | Case::Mixed)
    }
}

impl Neighbour<'_> {
    fn key(&self, of_word: impl FnOnce(&Face) -> Key) -> Key {
        match *self {
            Self::Edge => key!("edge"),
            Self::Mark(mark) => key!("mark", mark),
            Self::Word(face) => of_word(face),
        }
    }

    pub(super) fn class(&self) -> Key {
        self.key(|face| face.likeliest.class)
    }

    pub(super) fn governed(&self) -> Key {
        self.key(|face| face.likeliest.outline.governed)
    }

    pub(super) fn identity(&self) -> Key {
        self.key(|face| face.likeliest.identity)
    }

    pub(super) fn agreement(&self) -> u64 {
        if let Self::Word(face) = self { face.likeliest.outline.agreement } else { 0 }
    }

    fn is_word(&self) -> bool {
        matches!(self, Self::Word(_))
    }

    pub(super) fn form(&self) -> Key {
        self.key(|face| face.form)
    }
}

impl Context<'_> {
    /// A word on its own is a query or a headword, and its capital means something else than in a sentence.
    pub fn is_alone(&self) -> bool {
        matches!((self.left[0], self.right[0]), (Neighbour::Edge, Neighbour::Edge))
    }

    fn is_inside(&self) -> bool {
        matches!(self.left[0], Neighbour::Word(_) | Neighbour::Mark(','))
    }

    /// The trait that only this form has, with this headword and capital, inside a sentence or at its start.
    pub fn own_trait(&self, word: &Face, sense: &Sense) -> Key {
        key!("case of form", self.is_inside(), word.has_capital(), word.form, sense.identity)
    }

    pub fn describe(&self, word: &Face, sense: &Sense, sink: &mut impl Sink) {
        let Sense { class, origin, identity, .. } = *sense;
        let position = key!("position", self.is_alone(), self.is_inside());
        if word.case != Case::Upper {
            sink.add(key!("case", position, word.has_capital(), class));
            sink.add(key!("case of origin", position, word.has_capital(), class, origin));
            sink.add(self.own_trait(word, sense));
        } else if sense.is_typed {
            sink.add(key!("abbreviation", self.left[0].key(|face| (face.case == Case::Upper).into())));
        }
        if self.is_alone() {
            return;
        }
        for (side, [near, _]) in [(false, &self.left), (true, &self.right)] {
            sink.add(key!("headword by class", side, near.class(), identity));
            sink.add(key!("headword by governed", side, near.class(), near.governed(), identity));
            sink.add(key!("headword by form", side, near.form(), identity));
            sink.add(key!("capitals", side, near.key(|face| (face.case as u8).into()), word.case as u8, class));
        }
        sink.add(key!("headword by far class", self.left[1].class(), self.left[0].class(), identity));
        self.describe_grammar(class, &sense.outline, sink);
    }

    /// The traits that hold for any word of a class and tag, which text without labels can therefore teach.
    pub fn describe_grammar(&self, class: Key, outline: &Outline, sink: &mut impl Sink) {
        let (governed, slots) = (class.and(outline.governed), class.and(outline.slots));
        for (side, [near, far]) in [(false, &self.left), (true, &self.right)] {
            let agrees = near.key(|face| (face.likeliest.outline.agreement & outline.agreement != 0).into());
            sink.add(key!("class by form", side, near.form(), class));
            sink.add(key!("governed by form", side, near.form(), governed));
            sink.add(key!("class by ending", side, near.key(|face| face.ending), class));
            sink.add(key!("class by classes", side, near.key(|face| face.classes.into()), class));
            sink.add(key!("governed by governed", side, near.class(), near.governed(), governed));
            sink.add(key!("class by place", side, far.is_word(), near.class(), near.governed(), class));
            sink.add(key!("class by place and form", side, far.is_word(), near.form(), class));
            sink.add(key!("slots by class", side, near.class(), slots));
            sink.add(key!("agreement", side, near.class(), agrees, class));
            sink.add(key!("governed by far form", side, far.form(), near.class(), governed));
            sink.add(key!("class by far class", side, far.class(), near.class(), class));
        }
        sink.add(key!("class between", self.left[0].class(), self.right[0].class(), class));
    }

    pub fn score(&self, word: &Face, sense: &Sense, weights: &TraitWeights) -> f32 {
        let mut sum = Sum { weights, score: sense.score };
        self.describe(word, sense, &mut sum);
        sum.score
    }

    /// The index of the sense that suits the sentence best.
    pub fn choose(&self, word: &Face, senses: &[Sense], weights: &TraitWeights) -> usize {
        if senses.len() < 2 { 0 } else { best(senses.iter().map(|sense| self.score(word, sense, weights))) }
    }
}
