use kvisl::Error;

use crate::{assert_trees, german, icelandic};

#[test]
fn a_word_kept_whole_stays_so_inflected_and_inside_compounds() {
    let mut is = icelandic();
    assert!(is.terms("fótbolti").unwrap().contains(&"bolti".into()));
    is.keep_whole("Ísland").unwrap();
    is.keep_whole("fótbolti").unwrap();
    assert_trees(&mut is, &["Ísland", "ÍSLANDI", "[Íslands saga]", "[kvenna fótboltanum]", "[fótbolta leikur]"]);
    assert_trees(&mut is, &["[Suður- Ísland]", "[körfu bolti]"]);
    assert!(!is.terms("fótbolti").unwrap().contains(&"bolti".into()));
}

#[test]
fn a_split_of_your_own_wins_inflected_and_inside_compounds() {
    for (split, trees) in [
        ("heims|enda", ["[heims enda]", "[[heims enda] spá]"]),
        ("heim|senda", ["[heim senda]", "[[heim senda] spá]"]),
        ("raf|orkuþörf", ["[raf [orku þarfar]]", "[heildar [raf [orku þörf]]]"]),
    ] {
        let mut is = icelandic();
        is.add_split(split).unwrap();
        assert_trees(&mut is, &trees);
        assert_eq!(is.split(&split.replace('|', "")).unwrap().confidence, 1.0);
    }
}

#[test]
fn overrides_reach_unknown_and_hyphenated_words() {
    let mut de = german();
    de.add_split("Kvi|sl").unwrap();
    de.keep_whole("Baden-Württemberg").unwrap();
    de.keep_whole("Giraffensocke").unwrap();
    assert_trees(&mut de, &["[Kvi sl]", "[[Kvi sl] anleitung]", "Baden-Württemberg", "[Giraffensocken fabrik]"]);
}

#[test]
fn a_short_override_does_not_match_by_chance() {
    let mut is = icelandic();
    is.keep_whole("forma").unwrap();
    assert_trees(&mut is, &["[for mannsins]"]);
}

#[test]
fn a_malformed_override_is_refused() {
    let mut is = icelandic();
    for split in ["", "heimsenda", "|enda", "heims||enda", "tvö orð|hér", "Vestur|-Þýskaland"] {
        assert!(matches!(is.add_split(split), Err(Error::Override { .. })), "{split}");
    }
    assert!(matches!(is.keep_whole("heims|enda"), Err(Error::Override { .. })));
}
