//! Finds the rare words that a trained model gets wrong without an entry. The others' entries would change no answer.

use crate::error::Result;
use crate::model::Model;
use crate::split::Splitter;
use crate::train::corpus::{Forms, Row, capitalized, folded};

fn is_read_right(splitter: &mut Splitter, row: &Row) -> Result<bool> {
    let (Row { word, tree }, lemma) = (row, row.lemma());
    let has_class = tree.headword.as_ref().is_some_and(|headword| headword.class.is_some());
    let word = &if lemma.starts_with(char::is_uppercase) { capitalized(word) } else { word.clone() };
    let found = splitter.analysis(word)?;
    let ends = found.leaves().map(|leaf| leaf.span.end as usize);
    Ok(ends.eq(tree.leaves().map(|leaf| leaf.span.end))
        && found.main_cut().is_none_or(|cut| tree.cuts().any(|right| right == cut))
        && (!has_class || folded(found.lemma(word, &found.nodes[0])) == folded(lemma)))
}

/// The headwords of the rows that get a wrong tree or headword.
pub(super) fn misread<'a>(model: Model, rows: impl Iterator<Item = &'a Row>) -> Result<Forms> {
    let (mut splitter, mut lemmas) = (Splitter::new(model), Vec::new());
    for row in rows {
        if !is_read_right(&mut splitter, row)? {
            lemmas.push(row.lemma().to_owned());
        }
    }
    Ok(Forms::listed(&lemmas))
}
