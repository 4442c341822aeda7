//! Counts the headwords and modifiers of a corpus.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::tags::{FormTag, Inflections};
use crate::train::corpus::{Forms, Headword, Row, Tree, capitalized, folded};
use crate::vocabulary::{Kind, WordClass};

/// A modifier's text, and whether it is a compound.
type ModifierKey = (String, bool);

pub(super) struct Lexeme {
    pub headword: Headword,
    pub compound: bool,
    /// Folded.
    pub forms: BTreeMap<String, FormTag>,
    /// It is a word of the corpus, and not only the head of one.
    pub is_word: bool,
    /// Some tree says whether it is a compound.
    pub is_judged: bool,
    /// How many lemmas end in it.
    pub as_head: u32,
    pub frequency: f64,
}

impl Lexeme {
    pub fn is_simple(&self) -> bool {
        self.is_judged && !self.compound
    }
}

#[derive(Default)]
pub(super) struct Modifier {
    pub compounds: u32,
    votes: BTreeMap<Headword, u32>,
}

impl Modifier {
    pub fn headword(&self) -> Option<&Headword> {
        self.votes.iter().max_by_key(|vote| vote.1).map(|vote| vote.0)
    }
}

#[derive(Default)]
pub(super) struct Tally {
    pub lexemes: Vec<Lexeme>,
    pub modifiers: BTreeMap<ModifierKey, Modifier>,
    nouns_have_capitals: bool,
    indices: FxHashMap<(Headword, bool), usize>,
    /// A part counts once for each lemma that has it, however many forms that lemma has.
    counted: FxHashSet<(usize, usize, usize)>,
}

/// The row that is being counted.
struct Word<'a> {
    text: &'a str,
    lexeme: usize,
    tag: Option<FormTag>,
    inflections: &'a Inflections<'a>,
}

impl Tally {
    pub fn new<'r>(rows: impl Iterator<Item = &'r Row>, inflections: &Inflections<'_>) -> Self {
        let rows: Vec<_> = rows.collect();
        let headwords = rows.iter().filter_map(|row| row.tree.headword.as_ref());
        let nouns = headwords.filter(|headword| headword.class == Some(WordClass::Noun));
        let capitals: i64 = nouns.map(|noun| if noun.lemma.starts_with(char::is_uppercase) { 1 } else { -1 }).sum();
        let mut tally = Self { nouns_have_capitals: capitals >= 0, ..Self::default() };
        for Row { word, tree } in rows {
            let headword = tree.headword.clone().unwrap_or_else(|| Headword::new(&word.to_lowercase(), None));
            let tag = inflections.tag(&headword, word);
            let root = tally.add_form(word, tree, &headword, tag);
            tally.lexemes[root].is_word = true;
            tally.add_parts(&Word { text: word, lexeme: root, tag, inflections }, tree, Some(&headword));
        }
        tally
    }

    /// Adds words of the lexicon that have no tree of their own, for [`Self::complete`] to give them their forms.
    pub fn add_treeless(&mut self, headwords: &[Headword]) {
        for headword in headwords {
            let as_head = [false, true].into_iter().find(|&compound| self.lexeme(headword, compound).is_some());
            let index = self.index_of(headword, as_head.unwrap_or_default());
            (self.lexemes[index].is_word, self.lexemes[index].is_judged) = (true, as_head.is_some());
        }
    }

    /// Adds the forms that the lexicon has for the corpus's words, and that no tree was given for.
    pub fn complete(&mut self, inflections: &Inflections<'_>, held_out: &Forms) {
        let is_only_lexeme = |lexeme: &Lexeme| !self.indices.contains_key(&(lexeme.headword.clone(), !lexeme.compound));
        let completed: Vec<bool> = self.lexemes.iter().map(|lexeme| lexeme.is_word && is_only_lexeme(lexeme)).collect();
        for (lexeme, _) in self.lexemes.iter_mut().zip(completed).filter(|(_, is_completed)| *is_completed) {
            for (form, &tag) in inflections.forms(&lexeme.headword).into_iter().flatten() {
                if !lexeme.forms.contains_key(form) && !held_out.contains(form) {
                    lexeme.forms.insert(form.clone(), tag);
                }
            }
        }
    }

    /// Where the corpus has a form in the same class but never under the attested headword, it gets that one too.
    pub fn add_attested(&mut self, attested: &[(String, Headword)]) {
        let wanted: FxHashMap<_, _> =
            attested.iter().map(|(form, headword)| ((&**form, headword.class), headword)).collect();
        let mut known = BTreeMap::<_, Vec<_>>::new();
        for lexeme in &self.lexemes {
            for (form, &tag) in &lexeme.forms {
                if let Some((&(form, _), &headword)) = wanted.get_key_value(&(&**form, lexeme.headword.class)) {
                    let is_same = folded(&lexeme.headword.lemma) == folded(&headword.lemma);
                    known.entry((form.to_owned(), headword)).or_default().push((is_same, lexeme.compound, tag));
                }
            }
        }
        for ((form, headword), readings) in known {
            if let Some(&(false, compound, tag)) = readings.iter().max() {
                let index = self.index_of(headword, compound);
                self.lexemes[index].forms.insert(form, tag);
            }
        }
    }

    pub fn lexeme(&self, headword: &Headword, compound: bool) -> Option<&Lexeme> {
        let key = (Headword { link: String::new(), ..headword.clone() }, compound);
        self.indices.get(&key).map(|&index| &self.lexemes[index])
    }

    fn index_of(&mut self, headword: &Headword, compound: bool) -> usize {
        let key = (Headword { link: String::new(), ..headword.clone() }, compound);
        *self.indices.entry(key).or_insert_with_key(|&(ref headword, compound)| {
            let (headword, forms) = (headword.clone(), BTreeMap::new());
            self.lexemes.push(Lexeme {
                headword,
                compound,
                forms,
                is_word: false,
                is_judged: true,
                as_head: 0,
                frequency: 0.0,
            });
            self.lexemes.len() - 1
        })
    }

    fn add_form(&mut self, word: &str, node: &Tree, headword: &Headword, tag: Option<FormTag>) -> usize {
        let index = self.index_of(headword, !node.children.is_empty());
        let form = &word[node.span.clone()];
        let bare = || FormTag::bare(form, &headword.lemma, headword.class);
        let tag = || tag.map_or_else(bare, |tag| FormTag { has_sharp_s: form.contains('ß'), ..tag });
        self.lexemes[index].forms.entry(folded(form)).or_insert_with(tag);
        index
    }

    fn add_parts(&mut self, whole: &Word<'_>, node: &Tree, headword: Option<&Headword>) {
        let Word { text: word, lexeme: root, inflections, .. } = *whole;
        let key = |node: &Tree| (folded(&word[node.span.clone()]), !node.children.is_empty());
        for child in &node.children {
            let modifier = &word[node.span.start..child.span.start];
            let is_head = child.span.end == node.span.end;
            let headword = child
                .headword
                .clone()
                .or_else(|| head_of(headword.filter(|_| is_head)?, modifier, self.nouns_have_capitals));
            let ends_word = child.span.end == word.len();
            let is_new = self.counted.insert((root, child.span.start, if ends_word { 0 } else { child.span.end }));
            let head = headword.as_ref().filter(|_| ends_word).map(|headword| {
                // A head that the lexicon lacks, such as a suffix, inflects as its compound does.
                let tag = inflections.tag(headword, &word[child.span.clone()]).or(whole.tag);
                self.add_form(word, child, headword, tag)
            });
            if !is_new && !ends_word {
                continue;
            } else if let Some(head) = head.filter(|_| is_new) {
                self.lexemes[head].as_head += 1;
            } else if !ends_word {
                let modifier = self.modifiers.entry(key(child)).or_default();
                modifier.compounds += 1;
                if let Some(headword) = &headword {
                    *modifier.votes.entry(headword.clone()).or_default() +=
                        if child.headword.is_some() { 4 } else { 1 };
                }
            }
            self.add_parts(whole, child, headword.as_ref());
        }
    }
}

/// A compound's headword without its modifier: `orka` from `raforka` and `raf`.
fn head_of(compound: &Headword, modifier: &str, nouns_have_capitals: bool) -> Option<Headword> {
    let lemma = compound.lemma.to_lowercase();
    let rest = lemma.strip_prefix(&modifier.to_lowercase()).filter(|rest| !rest.is_empty())?;
    // The head of a name is mostly an ordinary word, and the capital of `Íslandsmeistaratitill` is the modifier's.
    let is_name = compound.class == Some(WordClass::Name);
    let keeps_capital = nouns_have_capitals && compound.lemma.starts_with(char::is_uppercase) && !is_name;
    Some(Headword {
        lemma: if keeps_capital { capitalized(rest) } else { rest.into() },
        class: if is_name { Some(WordClass::Noun) } else { compound.class },
        kind: Kind::Word,
        ..compound.clone()
    })
}
