//! The terms of texts and queries. What they find is in each language's cases.tsv.

use kvisl::{Closeness, Model, Splitter, Token};

use crate::german;

fn terms(tokens: Vec<Token>) -> String {
    tokens.into_iter().map(|token| token.term).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_word_is_indexed_as_written_and_by_its_headword_and_stems() {
    let found = german().index_terms("Die Haustüren kaufen").unwrap();
    assert_eq!(terms(found), "die haustüren =haustür ~haustur ~haus ~tur kaufen");
}

#[test]
fn tokens_have_the_words_inside_a_name_and_those_left_half_said() {
    let text = "max_haustür, Ein- und Ausgang";
    let tokens = german().tokens(text).unwrap();
    let place = |term| tokens.iter().find(|token| token.term == term).map(|token| &text[token.start..token.end]);
    assert_eq!([place("tür"), place("eingang")], [Some("tür"), Some("Ein-")]);
}

#[test]
fn a_compound_in_a_query_needs_each_part() {
    let word = german().query_words(" Lederjacken", false).unwrap().remove(0);
    let parts = word.ways.iter().find(|way| way.closeness == Closeness::Parts).unwrap();
    assert_eq!(parts.groups.iter().map(|group| &*group.label).collect::<Vec<_>>(), ["leder", "jacke"]);
    assert_eq!((word.start, word.end, &*word.ways[0].groups[0].terms[0]), (1, 12, "lederjacken"));
}

#[test]
fn the_id_follows_the_overrides_in_any_order() {
    let id = |entries: &[&str]| {
        let mut de = german();
        for entry in entries {
            if entry.contains('|') { de.add_split(entry) } else { de.keep_whole(entry) }.unwrap();
        }
        de.id()
    };
    let ids = [&[][..], &["Staubecken"], &["Stau|becken"], &["Staub|ecken"], &["Haustür", "Staub|ecken"]].map(id);
    assert_eq!(std::collections::BTreeSet::from(ids.clone()).len(), ids.len());
    assert_eq!(id(&["Staub|ecken", "haustür"]), ids[4]);
}

/// The model never changes, so only the code can. If this fails, raise `TERMS_VERSION`, and then renew both values.
#[test]
fn the_id_changes_with_the_terms() {
    let model = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/1/splitter.kvisl")).unwrap();
    let mut splitter = Splitter::new(Model::from_bytes(&model).unwrap());
    let text = "Barsfólönum óbarlegur fólö-baraði, mirlas- og barsbüminum: 1,5 ﬂóß₂ bar_fólö.mirla";
    let found = format!("{} {}", terms(splitter.index_terms(text).unwrap()), terms(splitter.tokens(text).unwrap()));
    let id = splitter.id();
    assert_eq!((&id[id.len() - 8..], crc32fast::hash(found.as_bytes())), ("282c9631", 810683355), "{found}");
}
