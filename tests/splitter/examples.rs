//! Words that must come out right. Every report of a wrong word adds a row.

use kvisl::{Kind, Splitter, WordClass};

use crate::{assert_trees, german, icelandic};

/// The main split is at the bar, and a word without one stays whole.
#[track_caller]
fn assert_main_splits(mut splitter: Splitter, cases: &[&str]) {
    let split = |case: &&str| {
        let word = case.replace('|', "");
        let parts = splitter.split(&word).unwrap().parts;
        parts.map_or(word.clone(), |parts| format!("{}|{}", parts[0].text, parts[1].text))
    };
    assert_eq!(cases.iter().map(split).collect::<Vec<_>>(), cases);
}

#[test]
fn german_words_that_other_splitters_get_wrong() {
    let simple = ["Präsident", "romantischen", "gehabt", "verzinnt"];
    let boundaries =
        ["Häkel|nadel", "Wand|halterung", "Jahres|feier", "Berufs|erfahrung", "sport|halle", "Stich|waffe"];
    let nested = ["Hochspannungs|netzgerät", "Kraftfahrzeug-|Haftpflichtversicherung"];
    let like_affixes = ["Post|karte", "Hunde|leine"];
    assert_main_splits(german(), &[&simple[..], &boundaries, &nested, &like_affixes].concat());
}

#[test]
fn icelandic_words_that_other_splitters_get_wrong() {
    let reported =
        ["ásamt", "samkeppnis|yfirvöld", "Vestur-|Þýskaland", "EFNAHAGS|RÁÐHERRA", "Aðal|dalur", "for|maður"];
    let from_the_paper = ["heildar|raforkuþörf", "fót|bolti", "umferðar|skilti", "snævi|þakinn", "hæfnis|próf"];
    assert_main_splits(icelandic(), &[&reported[..], &from_the_paper].concat());
}

#[test]
fn trees_are_nested() {
    assert_trees(&mut icelandic(), &["[heildar [[raf orku] þörf]]", "[[um ferðar] skilti]"]);
    assert_trees(&mut german(), &["[[Hoch spannungs] [netz gerät]]", "[[Fuß ball] [welt meisterschaft]]"]);
}

#[test]
fn german_adjectives_and_verbs_split_in_any_form() {
    assert_trees(&mut german(), &["[umwelt freundlicheren]", "[dunkel blaues]", "[teil genommen]", "verstanden"]);
}

#[test]
fn a_word_may_be_longer_than_forty_letters() {
    let word = "vaðlaheiðarvegavinnuverkfærageymsluskúrslyklakippuhringur";
    let leaves = icelandic().leaves(word).unwrap();
    let last: Vec<_> = leaves[leaves.len() - 3..].iter().map(|leaf| leaf.text).collect();
    assert_eq!(last, ["lykla", "kippu", "hringur"]);
}

/// Each leaf as `lemma` or `lemma·link`.
fn headwords(splitter: &mut Splitter, word: &str) -> String {
    let describe =
        |leaf: &kvisl::Part| leaf.link.map_or(leaf.lemma.to_string(), |link| format!("{}·{link}", leaf.lemma));
    splitter.leaves(word).unwrap().iter().map(describe).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_part_has_its_headword_and_link() {
    let (mut is, mut de) = (icelandic(), german());
    assert_eq!(headwords(&mut is, "raforkuþarfarinnar"), "raf orka þörf");
    assert_eq!(headwords(&mut is, "hæfnispróf"), "hæfni·s próf");
    assert_eq!(headwords(&mut is, "EES-samningnum"), "EES·- samningur");
    assert_eq!(headwords(&mut de, "berufserfahrungen"), "Beruf·s Erfahrung");
    assert_eq!(headwords(&mut de, "Bücherregale"), "Buch·er Regal");
    assert_eq!(headwords(&mut de, "Schreibtisch"), "schreiben Tisch");
    assert_eq!(is.split("raforkuþörf").unwrap().parts.unwrap()[0].lemma, "raforka");
    assert_eq!(is.split("vestur-þýskalands").unwrap().lemma, "Vestur-Þýskaland");
    assert_eq!(is.split("meistaratitlinum").unwrap().lemma, "meistaratitill");
    assert_eq!(de.split("3d-druckern").unwrap().lemma, "3D-Drucker");
}

#[test]
fn an_unlisted_word_takes_after_its_head_or_its_ending() {
    let tree = icelandic().split("gíraffasokkunum").unwrap();
    assert_eq!((&*tree.lemma, tree.word_class), ("gíraffasokkur", Some(WordClass::Noun)));
    assert_eq!(german().split("giraffenmützen").unwrap().lemma, "Giraffenmütze");
    assert_eq!(german().split("schnurpselungen").unwrap().lemma, "Schnurpselung");
}

#[test]
fn affixes_are_told_from_content_words() {
    let kinds: Vec<_> = icelandic().leaves("óskemmtilegt").unwrap().iter().map(|leaf| leaf.kind).collect();
    assert_eq!(kinds, [Kind::Prefix, Kind::Word, Kind::Suffix]);
}
