//! Words as people really type them.

use kvisl::{MAX_WORD_CHARS, Part, Splitter};
use unicode_normalization::UnicodeNormalization;

use crate::{assert_trees, german, icelandic};

/// Everything but the user's own characters.
fn analysis(part: &Part) -> String {
    let parts: Vec<_> = part.parts.iter().flat_map(|parts| parts.iter().map(analysis)).collect();
    let Part { lemma, word_class, kind, confidence, opaque, .. } = part;
    format!("{lemma} {word_class:?} {kind:?} {confidence} {opaque} {} {parts:?}", part.link.is_some())
}

#[track_caller]
fn assert_same(splitter: &mut Splitter, clean: &str, typed: &str) {
    let (expected, found) = (splitter.split(clean).unwrap(), splitter.split(typed).unwrap());
    assert_eq!(analysis(&found), analysis(&expected), "{typed:?}");
    assert_eq!(found.text, typed.trim());
    assert_eq!(splitter.terms(typed).unwrap(), splitter.terms(clean).unwrap());
}

#[test]
fn case_accents_and_invisible_characters_change_nothing() {
    let words =
        [(icelandic(), "heildarraforkuþörf"), (icelandic(), "Vestur-Þýskaland"), (german(), "Straßenbahnführer")];
    for (mut splitter, word) in words {
        let between = |filler: &str| word.chars().map(String::from).collect::<Vec<_>>().join(filler);
        let (padded, decomposed) = (format!("\u{a0} {word}\r\n"), word.nfd().collect::<String>());
        let invisible = ["\u{ad}", "\u{200b}", "\u{200d}", "\u{feff}", "\u{202a}", "\u{2069}"].map(between);
        for typed in [word.to_uppercase(), word.to_lowercase(), decomposed, padded].iter().chain(&invisible) {
            assert_same(&mut splitter, word, typed);
            assert_eq!(splitter.analyze(typed).unwrap().len(), 1, "{typed:?}");
        }
    }
}

#[test]
fn ligatures_and_gender_marks_are_read_through() {
    assert_same(&mut german(), "Pflegestoffe", "Pﬂegestoﬀe");
    for mark in [":", "*", "_", "·", "/", "/-"] {
        let typed = format!("Busfahrer{mark}innen");
        assert_same(&mut german(), "Busfahrerinnen", &typed);
        assert_eq!(german().analyze(&typed).unwrap().len(), 1, "{typed}");
    }
}

#[test]
fn other_signs_part_words() {
    let text = "Achtung:Innenstadt __Haustür__ Haus/Hof 12:30 H₂O m²-Preis Haustür²";
    let words: Vec<_> = german().analyze(text).unwrap().iter().map(|tree| tree.text).collect();
    assert_eq!(words.join(" "), "Achtung Innenstadt Haustür Haus Hof 12 30 H₂O m²-Preis Haustür ²");
}

#[test]
fn sharp_s_may_be_written_in_any_way() {
    for typed in ["FUẞBALLSTRAẞE", "FUSSBALLSTRASSE", "Fussballstrasse"] {
        assert_same(&mut german(), "Fußballstraße", typed);
    }
    assert_eq!(german().split("Fussballstrasse").unwrap().lemma, "Fußballstraße");
    assert_eq!(["Maßen", "Massen"].map(|word| german().split(word).unwrap().lemma.contains('ß')), [true, false]);
}

#[test]
fn ae_oe_and_ue_are_umlauts_only_where_that_makes_a_word() {
    for (clean, typed) in [("Haustür", "Haustuer"), ("Steuerprüfung", "STEUERPRUEFUNG"), ("Ölgemälde", "Oelgemaelde")]
    {
        assert_same(&mut german(), clean, typed);
    }
    for word in ["Feuerwehr", "Poesiealbum", "Quelle", "aktuell"] {
        assert_eq!(german().split(word).unwrap().lemma, word);
    }
}

#[test]
fn a_hyphen_ends_the_modifier() {
    assert_trees(&mut icelandic(), &["[EES- samningur]", "[[Norður- Atlants-] [haf svæði]]"]);
    assert_trees(&mut german(), &["[3D- Drucker]", "[[U- Bahn-] Station]", "[Firmen- [E- Mail]]"]);
}

#[test]
fn an_open_form_is_a_modifier() {
    let tree = icelandic().split("skipulags-").unwrap();
    assert_eq!((&*tree.lemma, tree.link), ("skipulag", Some("-")));
    let tree = german().split("Berufs-").unwrap();
    assert_eq!((&*tree.lemma, tree.link), ("Beruf", Some("s-")));
}

#[test]
fn what_is_no_word_is_one_unchanged_leaf() {
    let too_long = "hús".repeat(MAX_WORD_CHARS / 3 + 1);
    let numbers = ["", "-", "1984", "2020-2021", "3,14"];
    let others =
        ["https://example.is/fótbolti", "fotbolti@example.is", "Нью-Йорк", "東京", "👩‍👩‍👧", "stór fótbolti", &too_long];
    for text in numbers.into_iter().chain(others) {
        let tree = icelandic().split(text).unwrap();
        assert_eq!((tree.text, &*tree.lemma, tree.parts, tree.link), (text, text, None, None));
    }
    assert!(icelandic().split(&too_long[4..]).unwrap().parts.is_some());
}
