//! What holds for any string.

use fastrand::Rng;
use kvisl::MAX_WORD_CHARS;
use kvisl::spelling::{MAX_SUGGESTIONS, Suggestion};

use crate::{english, icelandic};

const PIECES: [&str; 30] = [
    "a", "n", "nn", "th", "ae", "d", "s", "ur", "hus", "þörf", "orku", "ing", "ooo", "É", "ß", "İ", "ø", "я", "-", "‑",
    "'", "’", "2", " ", ".", "\u{301}", "\u{ad}", "\u{200b}", "😀", "\0",
];

fn string(rng: &mut Rng, most: usize) -> String {
    // Half of the strings are letters only, or few would reach the search.
    let pieces = &PIECES[..if rng.bool() { 14 } else { PIECES.len() }];
    (0..rng.usize(1..=most)).map(|_| pieces[rng.usize(..pieces.len())]).collect()
}

#[track_caller]
pub fn check_ranked(typed: &str, suggestions: &[Suggestion]) {
    assert!((1..=MAX_SUGGESTIONS).contains(&suggestions.len()), "{typed:?}");
    assert!(suggestions.is_sorted_by(|one, next| one.probability >= next.probability), "{typed:?}");
    assert!(suggestions.iter().all(|suggestion| suggestion.probability >= 0.0), "{typed:?}");
    assert!(suggestions.iter().map(|suggestion| f64::from(suggestion.probability)).sum::<f64>() <= 1.0, "{typed:?}");
}

#[test]
fn suggestions_are_ranked_distinct_and_the_same_at_any_limit() {
    let mut rng = Rng::with_seed(1);
    for mut speller in [icelandic(), english()] {
        let mut searched = 0;
        for typed in (0..500).map(|_| string(&mut rng, 6)).filter(|typed| !typed.trim().is_empty()) {
            let all = speller.suggest(&typed, usize::MAX).unwrap();
            check_ranked(&typed, &all);
            assert!(
                (1..all.len()).all(|index| all[..index].iter().all(|other| other.text != all[index].text)),
                "{typed:?}"
            );
            assert_eq!(speller.suggest(&typed, 2).unwrap(), all[..all.len().min(2)], "{typed:?}");
            searched += usize::from(all.len() > 1);
        }
        assert!(searched > 200, "{searched}");
    }
}

#[test]
fn no_result_depends_on_an_earlier_call() {
    let (mut rng, mut used) = (Rng::with_seed(2), icelandic());
    for typed in (0..100).map(|_| string(&mut rng, 10)) {
        assert_eq!(used.suggest(&typed, 5).unwrap(), icelandic().suggest(&typed, 5).unwrap(), "{typed:?}");
    }
}

#[test]
fn every_token_and_word_is_answered() {
    let mut rng = Rng::with_seed(3);
    for mut speller in [icelandic(), english()] {
        for length in [0, 1, 2, 12, 13, 14, 25, 26, 60] {
            let tokens: Vec<_> = (0..length).map(|_| string(&mut rng, 4)).collect();
            let answers = speller.suggest_tokens(&tokens, 4).unwrap();
            assert_eq!(answers.len(), length);
            tokens.iter().zip(&answers).for_each(|(token, answer)| check_ranked(token, answer));
            let text = tokens.join(" ");
            for word in speller.suggest_text(&text, 4).unwrap() {
                assert_eq!(word.text, &text[word.start..word.end]);
                check_ranked(word.text, &word.suggestions);
            }
        }
    }
}

#[test]
fn a_sentence_is_judged_by_the_words_nearby() {
    let mut speller = english();
    let mut last_of = |repeats| speller.suggest_tokens(&["see", "u", "tomorow"].repeat(repeats), 3).unwrap().pop();
    assert_eq!(last_of(5), last_of(40));
}

#[test]
fn the_longest_and_most_ambiguous_words_are_answered() {
    for mut speller in [icelandic(), english()] {
        for piece in ["a", "th", "ou", "hus", "ósa", "ada-"] {
            let typed: String = piece.chars().cycle().take(MAX_WORD_CHARS - 1).collect();
            check_ranked(&typed, &speller.suggest(&typed, usize::MAX).unwrap());
        }
    }
}
