//! The three kinds of term: a word as written, its headword, and the stem that its relatives share.

use unicode_normalization::char::is_combining_mark;

use crate::text::{WordRules, is_hyphen, is_invisible, lowercase, normalized, plain, script_digit};

/// No word as written starts with one of these.
pub(super) const HEADWORD: char = '=';
pub(super) const STEM: char = '~';
/// Ends a term of a query that stands for all terms that start so.
pub(super) const PREFIX: char = '*';
/// Stands for the signs inside `1,5` or `vite.config.js`. Not being ASCII, it is a letter to SQLite.
const SIGN: char = '·';
/// A shorter stem would join unrelated words.
const MIN_STEM: usize = 4;
const MAX_PIECES: usize = 3;

fn is_letter(character: char) -> bool {
    character.is_alphanumeric() || is_combining_mark(character)
}

/// The stretches of letters and digits, which a plain search library takes for words.
pub(super) fn runs(word: &str) -> impl Iterator<Item = &str> {
    let runs = word.split(|character| !is_letter(character) && !is_invisible(character));
    runs.filter(|run| run.contains(char::is_alphanumeric))
}

/// The letters and the digits of `iPhone15` or `18V` apart. A run with more changes is a code, and stays whole.
pub(super) fn pieces(run: &str) -> Vec<&str> {
    let is_change = |&at: &usize| run.as_bytes()[at - 1].is_ascii_digit() != run.as_bytes()[at].is_ascii_digit();
    let edges: Vec<_> =
        [0].into_iter().chain((1..run.len()).filter(is_change).take(MAX_PIECES)).chain([run.len()]).collect();
    let pieces =
        edges.windows(2).map(|pair| &run[pair[0]..pair[1]]).filter(|piece| piece.contains(char::is_alphanumeric));
    if edges.len() > MAX_PIECES + 1 { vec![run] } else { pieces.collect() }
}

/// In lowercase, with the runs joined: `E-Mail` gives `email`, but `2-3` stays apart from `23`.
pub(super) fn written(word: &str) -> String {
    if word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return word.to_ascii_lowercase();
    }
    let is_joint = |sign| is_hyphen(sign) || matches!(sign, '\'' | '’');
    let (mut term, mut sign) = (String::with_capacity(word.len()), None);
    for character in normalized(word) {
        if !is_letter(character) {
            sign = Some(character).filter(|_| !term.is_empty());
            continue;
        }
        let letter = script_digit(character).unwrap_or_else(|| lowercase(character));
        if sign.take().is_some_and(|sign| !is_joint(sign) || letter.is_numeric() && term.ends_with(char::is_numeric)) {
            term.push(SIGN);
        }
        term.push(letter);
    }
    term
}

/// Without accents or a derivational ending: `Prüfung` and `prüfen` give `pruf`. `headword` is as [`written`] gives it.
pub(super) fn stem(headword: &str, rules: &WordRules) -> String {
    let mut stem = plain(headword);
    let applies = |(ending, instead): &&(&str, &str)| {
        stem.strip_suffix(ending).is_some_and(|rest| rest.len() + instead.len() >= MIN_STEM)
    };
    if let Some((ending, instead)) = rules.derivations.iter().find(applies) {
        stem.replace_range(stem.len() - ending.len().., instead);
    }
    stem
}

/// The headwords that stand for their stem, and get no term for it: `kauf` and `kaufen`.
pub(super) fn plain_headwords<'a>(stem: &'a str, rules: &'a WordRules) -> impl Iterator<Item = String> {
    [""].iter().chain(rules.plain_endings).map(move |ending| format!("{stem}{ending}"))
}
