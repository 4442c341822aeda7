//! The labeller, on an invented language: nouns of two genders, which take `u` as modifiers.

use kvisl::WordClass;
use kvisl::train::corpus::{Forms, Frequencies, Headword, Row};
use kvisl::train::labeller::{Labeller, hold_out};

use crate::rows;
use crate::samples::labels;

const NOUNS: [&str; 10] = ["balak", "dirom", "fenit", "gopal", "hisem", "jotar", "kelip", "lomad", "mirok", "nasef"];

fn add_noun(labeller: &mut Labeller, lemma: &str, is_feminine: bool) {
    let (gender, plural) = if is_feminine { ("Fem", "ya") } else { ("Masc", "ow") };
    for (form, number) in [(lemma.to_owned(), "Sing"), (format!("{lemma}{plural}"), "Plur")] {
        labeller.lexicon.add(&form, lemma, WordClass::Noun, &format!("Gender={gender}|Number={number}")).unwrap();
    }
}

fn labelled() -> Vec<Row> {
    let counts = tempfile::NamedTempFile::new().unwrap();
    let common: String = NOUNS.iter().map(|noun| format!("{noun}\t1000\n")).collect();
    std::fs::write(&counts, common + "balakudiromya\t1\n").unwrap();
    let mut labeller = Labeller {
        frequencies: Frequencies::read(counts.path().into(), false).unwrap(),
        prefixes: vec!["vexi".into()],
        suffixes: vec![Headword::new("zund", Some(WordClass::Noun))],
        simple: Forms::listed(&["Jotarubalak".into()]),
        ..Labeller::default()
    };
    for (index, head) in NOUNS.iter().enumerate() {
        let is_feminine = index % 2 == 1;
        add_noun(&mut labeller, head, is_feminine);
        add_noun(&mut labeller, &format!("vexi{head}"), is_feminine);
        add_noun(&mut labeller, &format!("{head}zund"), true);
        for modifier in NOUNS.iter().cycle().skip(index + 1).take(5) {
            add_noun(&mut labeller, &format!("{modifier}u{head}"), is_feminine);
        }
    }
    add_noun(&mut labeller, "zund", false);
    add_noun(&mut labeller, "vexi", false);
    labeller.label()
}

#[test]
fn it_learns_the_link_and_carries_a_tree_over_to_forms() {
    assert_eq!(labels(&labelled(), "diromubalakow"), ["[diromu balakow] dirom/noun/u+balak/noun"]);
}

#[test]
fn affixes_are_no_parts_even_where_a_noun_is_spelled_alike() {
    let rows = labelled();
    for word in ["balak", "vexibalak", "balakzund", "balakzundya"] {
        assert_eq!(labels(&rows, word), [word]);
    }
}

#[test]
fn an_unlisted_compound_takes_after_its_head() {
    let rows = labelled();
    assert_eq!(labels(&rows, "balakudiromya"), ["[balaku diromya] balak/noun/u+dirom/noun"]);
    assert_eq!(labels(&rows, "balakudirom").len(), 1, "a form that the frequencies lack");
    assert_eq!(rows.iter().find(|row| row.word == "balakudiromya").unwrap().lemma(), "balakudirom");
}

#[test]
fn every_form_of_a_held_out_lemma_is_held_out() {
    let (train, held_out) = hold_out(labelled(), &Forms::of(&rows(&["balak,balak"])));
    assert_eq!(held_out.iter().map(|row| &*row.word).collect::<Vec<_>>(), ["balak", "balakow"]);
    assert_eq!(labels(&train, "diromubalak").len(), 1);
}

#[test]
fn an_empty_lexicon_gives_no_rows() {
    assert_eq!(Labeller::default().label(), []);
}

#[test]
fn a_word_that_is_listed_as_simple_stays_whole_in_every_form() {
    assert_eq!(labels(&labelled(), "jotarubalakow"), ["jotarubalakow"]);
}
