//! How headwords follow the capital and the sentence. The words that each language must get right are in its cases.tsv.

use fastrand::Rng;
use kvisl::{Splitter, WordClass};

use crate::{german, icelandic};

fn headwords(splitter: &mut Splitter, text: &str) -> Vec<String> {
    splitter.analyze(text).unwrap().into_iter().map(|tree| tree.lemma.into()).collect()
}

#[test]
fn lemmas_have_probabilities_and_grammar() {
    let lemmas = icelandic().lemmas("heilsuna").unwrap();
    assert_eq!((&*lemmas[0].lemma, lemmas[0].word_class), ("heilsa", Some(WordClass::Noun)));
    assert_eq!(lemmas[0].grammar, ["Case=Acc|Definite=Def|Gender=Fem|Number=Sing"]);
    assert!(lemmas[0].probability > 0.9);
    let lemmas = icelandic().lemmas("banka").unwrap();
    assert!(lemmas.len() > 1 && lemmas.is_sorted_by(|one, other| one.probability >= other.probability));
    assert!((0.9..=1.0).contains(&lemmas.iter().map(|lemma| lemma.probability).sum::<f32>()));
}

#[test]
fn an_unlisted_compound_has_its_heads_grammar() {
    for (mut splitter, head, compound) in
        [(icelandic(), "sokkunum", "gíraffasokkunum"), (german(), "Hüten", "Giraffenhüten")]
    {
        let grammar = splitter.lemmas(compound).unwrap().remove(0).grammar;
        assert!(!grammar.is_empty() && splitter.lemmas(head).unwrap().iter().any(|lemma| lemma.grammar == grammar));
    }
}

#[test]
fn a_head_follows_the_reading_that_the_sentence_gives_its_compound() {
    let head = |text| icelandic().analyze(text).unwrap()[1].leaves()[1].lemma.to_string();
    assert_eq!([head("Þeir útskýra málið"), head("nýja útgáfu")], ["skýra", "gáfa"]);
}

#[test]
fn tokens_follow_the_sentence() {
    let terms = |text| icelandic().tokens(text).unwrap().into_iter().map(|token| token.term).collect::<Vec<_>>();
    assert!(terms("Hún á bíl.").contains(&"eiga".into()));
    assert!(!terms("Bókin er á borðinu.").contains(&"eiga".into()));
}

#[test]
fn a_word_on_its_own_line_reads_as_it_does_alone() {
    let mut is = icelandic();
    for word in ["á", "Við", "verður", "banka"] {
        assert_eq!(headwords(&mut is, &format!("Hún\n{word}\r\nbíl"))[1], is.split(word).unwrap().lemma);
    }
}

#[test]
fn nothing_beyond_two_words_bears_on_a_headword() {
    let words = ["á", "Hún", "við", "er", "verður", "banka", "í", "að", "ferðum", "Jón", "mörk", "3", ",", ".", "„"];
    let (mut random, mut is) = (Rng::with_seed(1), icelandic());
    let text: Vec<_> = (0..600).filter_map(|_| random.choice(words)).collect();
    let whole = text.join(" ");
    let trees = is.analyze(&whole).unwrap();
    for tree in &trees {
        let index = whole[..tree.start].matches(' ').count();
        let first = index.saturating_sub(2);
        let piece = text[first..text.len().min(index + 3)].join(" ");
        let start: usize = text[first..index].iter().map(|word| word.len() + 1).sum();
        let again = icelandic().analyze(&piece).unwrap().into_iter().find(|other| other.start == start).unwrap();
        assert_eq!((&again.lemma, again.word_class), (&tree.lemma, tree.word_class), "{piece}");
    }
    let readings: std::collections::BTreeSet<_> =
        trees.iter().filter(|tree| tree.text == "á").map(|tree| &tree.lemma).collect();
    assert!(readings.len() > 1, "the sentence never changed a headword");
}

#[test]
fn neighbours_rule_out_cases() {
    let cases = |splitter: &mut Splitter, text: &str| {
        let grammar = splitter.lemmas_at(text, text.len() - 1).unwrap().remove(0).grammar;
        let mut cases: Vec<_> = grammar.iter().map(|slot| slot["Case=".len()..][..3].to_owned()).collect();
        cases.dedup();
        cases.join(" ")
    };
    let (is, de) = (&mut icelandic(), &mut german());
    assert_eq!(cases(is, "kirkju"), "Acc Dat Gen");
    assert_eq!(
        ["Hún fer til kirkju", "Hún kemur frá kirkju", "Hún talar um kirkju"].map(|text| cases(is, text)),
        ["Gen", "Dat", "Acc"]
    );
    assert_eq!(cases(de, "Sie spielt mit dem Hund"), "Dat");
}

#[test]
fn the_first_lemma_at_a_place_is_the_one_that_analyze_gives() {
    let (text, mut is) = ("Hún á bíl, og við erum á leið við bankann 3. maí.", icelandic());
    for tree in is.analyze(text).unwrap() {
        let first = is.lemmas_at(text, tree.start).unwrap().remove(0);
        assert_eq!((&*first.lemma, first.word_class), (&*tree.lemma, tree.word_class));
    }
    assert_eq!([is.lemmas_at(text, "Hún".len()).unwrap(), is.lemmas_at(text, usize::MAX).unwrap()], [[], []]);
}
