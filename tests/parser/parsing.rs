//! What a parse holds, for ordinary sentences and for any input at all.

use kvisl::Error;
use kvisl::parser::{MAX_SENTENCE_CHARS, MAX_SENTENCE_WORDS, Model, Normalize, Parser, Word};

use crate::{english, icelandic};

const MODES: [Normalize; 3] = [Normalize::Off, Normalize::Direct, Normalize::Integrated];

fn assert_tree(words: &[Word<'_>]) {
    assert_eq!(words.iter().filter(|word| word.head == 0).count(), words.len().min(1), "{words:?}");
    let mut reaches_root = vec![false; words.len() + 1];
    reaches_root[0] = true;
    for (number, word) in (1..).zip(words) {
        assert_eq!(word.head == 0, &*word.relation == "root");
        let upwards = std::iter::successors(Some(number), |&at| Some(words[at.max(1) - 1].head));
        let path: Vec<usize> = upwards.take_while(|&at| !reaches_root[at]).take(words.len() + 1).collect();
        assert!(path.len() <= words.len(), "a cycle in {words:?}");
        path.into_iter().for_each(|at| reaches_root[at] = true);
    }
}

/// Each word of a case is `text/head/relation`, or `text>correction/head/relation`.
fn assert_parses(mut parser: Parser, normalize: Normalize, cases: &[&str]) {
    for case in cases {
        let tokens: Vec<_> = case.split(' ').map(|word| word.split(['>', '/']).next().unwrap()).collect();
        let show = |word: &Word<'_>| {
            let correction = word.correction.as_ref().map(|text| format!(">{text}")).unwrap_or_default();
            format!("{}{correction}/{}/{}", word.text, word.head, word.relation)
        };
        let words = parser.parse_tokens(&tokens, normalize).unwrap();
        assert_eq!(words.iter().map(show).collect::<Vec<_>>().join(" "), *case);
    }
}

#[test]
fn plain_sentences_get_their_trees_in_every_mode() {
    for normalize in MODES {
        let cases = [
            "The/2/det dog/3/nsubj chased/0/root a/6/det small/6/amod cat/3/obj ./3/punct",
            "She/4/nsubj does/4/aux n't/4/advmod live/0/root in/6/case London/4/obl",
        ];
        assert_parses(english(), normalize, &cases);
        let cases = ["Hún/2/nsubj keypti/0/root nýjan/4/amod bíl/2/obj ./2/punct"];
        assert_parses(icelandic(), normalize, &cases);
    }
}

#[test]
fn misspelled_words_are_parsed_through_their_corrections() {
    for normalize in [Normalize::Direct, Normalize::Integrated] {
        assert_parses(english(), normalize, &["I/2/nsubj love/0/root u>you/2/obj"]);
        assert_parses(icelandic(), normalize, &["Their>Þeir/2/nsubj keyptu/0/root bilinn>bílinn/2/obj ./2/punct"]);
    }
    assert!(english().parse("I love u", Normalize::Off).unwrap().iter().all(|word| word.correction.is_none()));
}

#[test]
fn text_is_cut_as_the_treebank_cuts_it() {
    // A bar is a cut where there is no space.
    let english_cases = [
        "I ca|n't go|, and she|’s gon|na stay|.",
        "Mr. Smith|'s well|-|known e-mail (|see https://example.com/a-b|) cost $|3.50|!!",
        "@anna the U.S. team won #finally :) 🎉",
        "\"|No|,|\" said J. Doe|...",
    ];
    let icelandic_cases = ["Hún kom t.d. 14. maí með 3,5 kg|.", "„|Félags- og tryggingamál|“|, sagði KR-ingurinn|."];
    for (mut parser, cases) in [(english(), &english_cases[..]), (icelandic(), &icelandic_cases)] {
        for case in cases {
            let text = case.replace('|', "");
            let words: Vec<_> = parser.parse(&text, Normalize::Off).unwrap().iter().map(|word| word.text).collect();
            assert_eq!(words, case.split([' ', '|']).collect::<Vec<_>>());
        }
    }
}

#[test]
fn any_text_gives_a_tree_over_its_own_characters() {
    let pieces =
        "the|dog|n't|'s|þörf|Á|a\u{301}|ß|İ|-|--|.|,|?|(|\"|3|@|#|:)|http://a.is|👩‍👩‍👧|中|\u{ad}|\0|\t|\n| | | | ";
    let pieces: Vec<_> = pieces.split('|').collect();
    let (mut parsers, mut random) = ([english(), icelandic()], fastrand::Rng::with_seed(1));
    for round in 0..300 {
        let text: String = (0..random.usize(..25)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let words = parsers[round % 2].parse(&text, MODES[round % 3]).unwrap();
        assert_tree(&words);
        assert!(words.iter().all(|word| !word.text.is_empty() && word.text == &text[word.start..word.end]));
        assert!(words.iter().all(|word| !word.text.contains(char::is_whitespace)), "{words:?}");
        assert!(words.windows(2).all(|pair| pair[0].end <= pair[1].start));
        let visible = |text: &str| text.replace(|sign: char| sign.is_whitespace() || sign == '\u{ad}', "");
        assert_eq!(visible(&words.iter().map(|word| word.text).collect::<String>()), visible(&text));
    }
}

#[test]
fn tokens_are_kept_as_given_and_counted_as_if_joined_by_spaces() {
    let tokens = ["Þetta", "", " er ", "New York", "."];
    for normalize in MODES {
        let words = icelandic().parse_tokens(&tokens, normalize).unwrap();
        assert_tree(&words);
        assert_eq!(
            words.iter().map(|word| tokens.join(" ")[word.start..word.end].to_owned()).collect::<Vec<_>>(),
            tokens
        );
    }
}

#[test]
fn no_words_give_no_tree_and_one_word_is_the_root() {
    let mut parser = english();
    assert_eq!(parser.parse(" \n", Normalize::default()).unwrap(), []);
    assert_eq!(parser.parse_tokens(&[], Normalize::default()).unwrap(), []);
    let root = Word { text: "Hello", start: 1, end: 6, correction: None, head: 0, relation: "root".into() };
    assert_eq!(parser.parse(" Hello ", Normalize::default()).unwrap(), [root]);
}

#[test]
fn a_sentence_is_parsed_up_to_the_limit_and_refused_past_it() {
    let mut parser = english();
    let tokens: Vec<_> = ["we", "saw", "it", "and"].into_iter().cycle().take(MAX_SENTENCE_WORDS + 1).collect();
    let words = parser.parse_tokens(&tokens[1..], Normalize::Off).unwrap();
    assert_eq!(words.len(), MAX_SENTENCE_WORDS);
    assert_tree(&words);
    let giant = "a".repeat(MAX_SENTENCE_CHARS + 1);
    for text in [&tokens.join(" "), &giant, &"(".repeat(MAX_SENTENCE_CHARS)] {
        assert!(matches!(parser.parse(text, Normalize::default()), Err(Error::SentenceTooLong)));
    }
    for tokens in [&tokens[..], &[&giant]] {
        assert!(matches!(parser.parse_tokens(tokens, Normalize::default()), Err(Error::SentenceTooLong)));
    }
    assert_eq!(parser.parse(&giant[1..], Normalize::default()).unwrap().len(), 1);
}

#[test]
fn scores_depend_neither_on_earlier_calls_nor_on_how_accents_are_encoded() {
    let mut parser = icelandic();
    let first = parser.scores(&["Hún", "á", "bíl"]).unwrap();
    parser.parse("Bíl á hún ekki.", Normalize::Integrated).unwrap();
    assert_eq!(parser.scores(&["Hún", "á", "bíl"]).unwrap(), first);
    assert_eq!(parser.scores(&["Hu\u{301}n", "a\u{301}", "bí\u{ad}l"]).unwrap(), first);
}

#[test]
fn only_an_unknown_word_takes_its_heads_embedding() {
    let (mut with, mut without) = (icelandic(), Parser::new(Model::icelandic().unwrap(), None, None));
    assert_eq!(with.scores(&["ríkisstjórn"]).unwrap(), without.scores(&["ríkisstjórn"]).unwrap());
    assert_ne!(with.scores(&["kartöflugarðsstjórn"]).unwrap(), without.scores(&["kartöflugarðsstjórn"]).unwrap());
}
