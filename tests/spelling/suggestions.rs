//! Cases that must pass. `typed>meant` is mended, and any other word is left alone.

use kvisl::spelling::{MAX_SUGGESTIONS, Speller, SpellingModel, Suggestion};
use kvisl::{Error, MAX_TEXT_CHARS, MAX_WORD_CHARS};

use crate::{english, icelandic};

fn cases(marked: &str) -> (Vec<&str>, Vec<String>) {
    let pairs = marked.split(' ').map(|case| case.split_once('>').unwrap_or((case, case)));
    pairs.map(|(typed, meant)| (typed, meant.replace('_', " "))).unzip()
}

#[track_caller]
fn check_words(mut speller: Speller, marked: &str) {
    let (typed, meant) = cases(marked);
    let first: Vec<_> = typed.iter().map(|word| speller.suggest(word, 1).unwrap().remove(0).text).collect();
    assert_eq!(first, meant);
}

#[track_caller]
fn check_sentence(mut speller: Speller, marked: &str) {
    let (typed, meant) = cases(marked);
    let first: Vec<_> = speller.suggest_tokens(&typed, 1).unwrap().concat().into_iter().map(|best| best.text).collect();
    assert_eq!(first, meant);
}

#[test]
fn restores_icelandic_letters() {
    check_words(
        icelandic(),
        "raforkuthorf>raforkuþörf thjodhatid>þjóðhátíð haefnisprof>hæfnispróf þjoðhátið>þjóðhátíð",
    );
}

#[test]
fn mends_slips() {
    check_words(icelandic(), "einkun>einkunn ríkistjórnin>ríkisstjórnin bókasfan>bókasafn");
    check_words(english(), "recieve>receive definately>definitely tommorow>tomorrow");
}

#[test]
fn mends_compounds_that_no_list_has() {
    check_words(icelandic(), "kartoflugeymsluthak>kartöflugeymsluþak sundlaugarbókasfan>sundlaugarbókasafn");
}

#[test]
fn leaves_right_words_alone() {
    check_words(icelandic(), "ekki fékk hestur og Ísland einkunn raforkuþörf kartöflugeymsluþak");
    check_words(english(), "the receive don't London kindness");
}

#[test]
fn keeps_capitals_and_hyphens() {
    check_words(icelandic(), "Thjodhatid>Þjóðhátíð THJODHATID>ÞJÓÐHÁTÍÐ Sudur-Thingeyjarsysla>Suður-Þingeyjarsýsla");
    check_words(english(), "e-mail iPhone don’t well-recieved>well-received");
}

#[test]
fn reads_a_word_however_it_is_stored() {
    let mut speller = icelandic();
    let clean = speller.suggest("þjóðhatíð", 1).unwrap();
    for typed in [" þjóðhatíð\n", "þjo\u{301}ðhati\u{301}ð", "þjóð\u{ad}hatíð", "\u{feff}þjóðhatíð"] {
        assert_eq!(speller.suggest(typed, 1).unwrap(), clean, "{typed:?}");
    }
}

#[test]
fn what_is_no_word_is_its_own_only_suggestion() {
    let long = "a".repeat(MAX_WORD_CHARS + 1);
    for mut speller in [icelandic(), english()] {
        for text in ["1984", "?!", "two words", "https://example.com/thorf", "@thorf", "слово", "😀", "-", &long]
        {
            assert_eq!(speller.suggest(text, 5).unwrap(), [Suggestion { text: text.into(), probability: 1.0 }]);
        }
        assert_eq!(speller.suggest(" \t", 5).unwrap(), []);
    }
}

#[test]
fn mends_sentences() {
    check_sentence(icelandic(), "Hann keypti nýjann>nýjan bíl og keyrði á bókasfan>bókasafn .");
    check_sentence(icelandic(), "Thad>Það er gott vedur>veður i>í dag .");
    check_sentence(english(), "i dont>don't know what u>you mean , sooooo>so late");
    check_sentence(english(), "The committee did n't approve Mr. Okonkwo 's 2 proposals .");
}

#[test]
fn text_gives_what_its_tokens_give() {
    let (mut speller, text) = (icelandic(), "„Góð einkun, sagði hún.");
    let words = speller.suggest_text(text, 3).unwrap();
    let by_token = speller.suggest_tokens(&["„", "Góð", "einkun", ",", "sagði", "hún", "."], 3).unwrap();
    assert_eq!(
        words.iter().map(|word| &text[word.start..word.end]).collect::<Vec<_>>(),
        ["Góð", "einkun", "sagði", "hún"]
    );
    assert!(words.iter().map(|word| &word.suggestions).eq([1, 2, 4, 5].map(|index| &by_token[index])));
}

#[test]
fn readings_have_trees_and_split_keeps_the_typed_letters() {
    let mut speller = icelandic();
    let reading = speller.readings("raforkuthorf", 3).unwrap().remove(0);
    assert_eq!(reading.tree().to_string(), "[[raf orku] þörf]");
    assert_eq!(reading.probability(), speller.suggest("raforkuthorf", 1).unwrap()[0].probability);
    let splitter = speller.splitter().unwrap();
    assert_eq!(splitter.split("raforkuthorf").unwrap().text, "raforkuthorf");
    assert!(splitter.has_unknown_part("raforkuthorf").unwrap() && !splitter.has_unknown_part("raforkuþörf").unwrap());
    assert_eq!(english().readings("recieve", 1).unwrap()[0].tree().to_string(), "receive");
}

#[test]
fn limits_hold() {
    let mut speller = english();
    assert_eq!(speller.suggest("teh", 0).unwrap(), []);
    assert!((6..=MAX_SUGGESTIONS).contains(&speller.suggest("teh", usize::MAX).unwrap().len()));
    let text = "a".repeat(MAX_TEXT_CHARS + 1);
    assert!(matches!(speller.suggest(&text, 1), Err(Error::TextTooLong)));
    assert!(matches!(speller.suggest_text(&text, 1), Err(Error::TextTooLong)));
    assert!(matches!(speller.suggest_tokens(&[&text[1..], "a"], 1), Err(Error::TextTooLong)));
}

#[test]
fn the_icelandic_model_needs_a_splitter() {
    let model: SpellingModel = icelandic().model().clone();
    assert!(matches!(Speller::new(model, None), Err(Error::NoSplitter)));
}
