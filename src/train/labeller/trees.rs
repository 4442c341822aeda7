//! Turns verdicts into rows: a listed part brings its own tree, and a lemma's tree carries over to its forms.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::inventory::{Id, Inventory, Word, ending};
use super::spellings::{Reading, Spellings};
use super::verdict::{Cut, Part, Structure, Verdict};
use crate::front_coding::shared_length;
use crate::train::corpus::{Headword, Row, Tree, capitalized, folded};
use crate::vocabulary::WordClass;

pub(super) struct Trees<'a> {
    pub inventory: &'a Inventory,
    pub spellings: &'a Spellings,
    pub verdicts: &'a [Verdict],
}

impl Trees<'_> {
    pub fn rows(&self) -> Vec<Row> {
        let words = self.inventory.words.iter().enumerate().filter(|(_, word)| !word.is_suffix());
        let rows =
            words.filter_map(|(id, word)| if word.is_listed() { self.listed_rows(id) } else { self.unlisted_rows(id) });
        // Two forms of an unlisted compound give the same others.
        let mut seen = FxHashSet::default();
        rows.flatten().filter(|row| seen.insert((row.word.clone(), row.tree.headword.clone()))).collect()
    }

    fn listed_rows(&self, id: Id) -> Option<Vec<Row>> {
        let word = &self.inventory.words[id];
        let tree = Tree { headword: Some(word.headword.clone()), ..self.tree_of(id)? };
        let row = |(form, spelled): &(String, String)| {
            let tree = tree.inflected(&word.text, form).filter(|_| !self.is_misleading(id, form))?;
            let is_spelled_so = tree.nodes().all(|node| spelled.is_char_boundary(node.span.start));
            is_spelled_so.then(|| Row { word: spelled.clone(), tree })
        };
        Some(word.forms.iter().filter_map(row).collect())
    }

    /// `teilzunehmen` would teach that `zunehmen` is a form of `nehmen`, and `Mitgliedstaat`, which is listed as
    /// a form of `Mitgliedsstaat`, that `taat` is one of `Staat`.
    fn is_misleading(&self, id: Id, form: &str) -> bool {
        let Some(&Cut { at, head: Part::Word(head), .. }) = self.verdicts[id].cut() else { return false };
        let tail = form.get(at..).unwrap_or_default();
        let (owners, is_shifted) =
            (self.inventory.with_form(tail), tail.get(..2) != self.inventory.words[head].text.get(..2));
        !owners.contains(&head) && (is_shifted || owners.iter().any(|&owner| self.inventory.words[owner].is_listed()))
    }

    fn unlisted_rows(&self, id: Id) -> Option<Vec<Row>> {
        let (text, verdict) = (&self.inventory.words[id].text, &self.verdicts[id]);
        let tree = self.tree_of(id)?;
        // A modifier gets into a frequency list by standing before a hyphen.
        if self.spellings.likeliest(text).is_some_and(|reading| reading.link > 0) {
            return None;
        }
        let word: String =
            tree.leaves().map(|leaf| respelled(&text[leaf.span.clone()], leaf.headword.as_ref())).collect();
        let headword = self.inherited(&word, verdict).unwrap_or_else(|| Headword::new(&word, None));
        let row = Row { word, tree: Tree { headword: Some(headword), ..tree } };
        Some(self.other_forms(&row, verdict).into_iter().flatten().chain([row]).collect())
    }

    /// A frequency list has only a few forms of a compound noun, and its head gives the rest.
    fn other_forms(&self, Row { word, tree }: &Row, verdict: &Verdict) -> Option<Vec<Row>> {
        let &Cut { at, head: Part::Word(head), .. } = verdict.cut()? else { return None };
        let (front, head) = (word.get(..at)?, &self.inventory.words[head]);
        let row = |(_, spelled): &(String, String)| {
            let form = format!("{front}{spelled}");
            let tree = tree.inflected(word, &form).filter(|_| self.inventory.with_form(&folded(&form)).is_empty())?;
            Some(Row { word: form, tree })
        };
        (head.class() == Some(WordClass::Noun)).then(|| head.forms.iter().filter_map(row).collect())
    }

    /// An unlisted word takes after its last known head or suffix.
    fn inherited(&self, word: &str, verdict: &Verdict) -> Option<Headword> {
        let (Structure::Compound(cut) | Structure::Derived(cut)) = &verdict.structure else { return None };
        let head = match &cut.head {
            Part::Word(id) => &self.inventory.words[*id],
            Part::Novel(verdict) => return self.inherited(word, verdict),
            Part::Prefix => return None,
        };
        let (front, tail) = word.split_at_checked(cut.at)?;
        if let Some(participle) = plain_participle(head, &folded(tail)) {
            return Some(Headword::new(word.get(..cut.at + participle.len())?, Some(WordClass::Adjective)));
        }
        let lemma = front.to_owned() + &head.headword.lemma.to_lowercase();
        let has_capital = head.headword.lemma.starts_with(char::is_uppercase);
        Some(Headword::new(&if has_capital { capitalized(&lemma) } else { lemma }, head.class()))
    }

    /// `None` if any node of it is in doubt.
    fn tree_of(&self, id: Id) -> Option<Tree> {
        let text = &self.inventory.words[id].text;
        self.tree(text, 0..text.len(), &self.verdicts[id])
    }

    fn tree(&self, text: &str, span: Range<usize>, verdict: &Verdict) -> Option<Tree> {
        if !verdict.is_certain() {
            return None;
        }
        let Some(Cut { at, modifier, head }) = verdict.cut() else { return Some(Tree::leaf(span)) };
        Some(Tree::over(vec![self.part(text, span.start..*at, modifier)?, self.part(text, *at..span.end, head)?]))
    }

    fn part(&self, text: &str, span: Range<usize>, part: &Part) -> Option<Tree> {
        let spelling = &text[span.clone()];
        let as_modifier = |found: Reading| (found.word, ending(spelling, found.link));
        let (id, link) = match part {
            Part::Word(id) if span.end == text.len() => (*id, ""),
            Part::Word(_) => as_modifier(self.spellings.likeliest(spelling)?),
            Part::Novel(verdict) => match self.spellings.last_resort(spelling).filter(|_| span.end < text.len()) {
                Some(found) => as_modifier(found),
                None => return self.tree(text, span, verdict),
            },
            Part::Prefix => return None,
        };
        let word = &self.inventory.words[id];
        // A modifier can be shorter than its headword, so only shorter headwords are sure to end the descent.
        let tree = if word.text.len() < text.len() { self.tree_of(id)? } else { Tree::leaf(0..word.text.len()) };
        let tree = tree.inflected(&word.text, spelling).unwrap_or_else(|| Tree::leaf(0..spelling.len()));
        let headword = Headword { link: link.into(), ..word.headword.clone() };
        Some(Tree { headword: Some(headword), ..tree.mapped(&|offset| span.start + offset) })
    }
}

/// The undeclined participle that `form` is a form of: a compound of a participle is an adjective.
fn plain_participle<'a>(verb: &'a Word, form: &str) -> Option<&'a String> {
    let plain = verb
        .participles
        .iter()
        .filter(|participle| form.starts_with(*participle))
        .min_by_key(|participle| participle.len());
    plain.filter(|_| verb.participles.iter().any(|participle| participle == form))
}

/// Undoes the frequency list's folding, as far as the text starts like its headword.
fn respelled(text: &str, headword: Option<&Headword>) -> String {
    let lemma = headword.map(|headword| headword.lemma.to_lowercase()).unwrap_or_default();
    let shared = shared_length(folded(&lemma).as_bytes(), text.as_bytes());
    lemma.get(..shared).zip(text.get(shared..)).map_or_else(|| text.into(), |(start, rest)| [start, rest].concat())
}
