//! What holds for every string. The fuzz targets use these checks too.

use kvisl::{Part, Splitter};

fn check_tree(input: &str, part: &Part) {
    assert_eq!(&input[part.start..part.end], part.text);
    assert!((0.0..=1.0).contains(&part.confidence), "{part:?}");
    assert!(part.link.is_none_or(|link| !link.is_empty() && part.text.ends_with(link)), "{part:?}");
    assert_eq!(part.lemma.is_empty(), part.text.is_empty());
    if let Some([modifier, head]) = part.parts.as_deref() {
        assert_eq!((modifier.start, modifier.end, head.end), (part.start, head.start, part.end));
        assert!(!modifier.text.is_empty() && !head.text.is_empty(), "{part:?}");
        check_tree(input, modifier);
        check_tree(input, head);
    }
}

pub fn check_word(splitter: &mut Splitter, input: &str) {
    let tree = splitter.split(input).unwrap();
    assert_eq!(tree.text, input.trim());
    let readings = splitter.alternatives(input, 4).unwrap();
    assert_eq!(readings[0].tree, tree);
    assert!(readings.is_sorted_by(|one, other| one.probability >= other.probability));
    assert!(readings.iter().map(|reading| reading.probability).sum::<f32>() <= 1.0001);
    readings.iter().for_each(|reading| check_tree(input, &reading.tree));
    assert_eq!(splitter.lemmas(input).unwrap().first().map_or("", |first| &first.lemma), tree.lemma);
}

pub fn check_text(splitter: &mut Splitter, text: &str) {
    let trees = splitter.analyze(text).unwrap();
    assert!(trees.is_sorted_by(|one, other| one.end <= other.start));
    for tree in &trees {
        check_tree(text, tree);
    }
    let covered: String = trees.iter().map(|tree| tree.text).collect();
    let letters = |text: &str| text.chars().filter(|letter| letter.is_alphanumeric()).count();
    assert_eq!(letters(&covered), letters(text), "{text:?} lost a letter");
    let indexed = splitter.index_terms(text).unwrap();
    for token in splitter.tokens(text).unwrap().iter().chain(&indexed) {
        assert!(!token.term.is_empty() && text.get(token.start..token.end).is_some());
    }
    for word in splitter.query_words(text, true).unwrap() {
        let mut written = word.ways[0].groups.iter().flat_map(|group| &group.terms).peekable();
        assert!(written.peek().is_some(), "{text:?}");
        assert!(written.all(|term| indexed.iter().any(|token| token.term == *term)), "{text:?} cannot find itself");
        let mut terms = word.ways.iter().flat_map(|way| &way.groups).flat_map(|group| &group.terms);
        assert!(!terms.any(|term| term.contains(['"', '\'', ' '])), "{text:?}");
    }
    let hyphenated = splitter.hyphenate(text).unwrap();
    assert_eq!(hyphenated.replace('\u{ad}', ""), text.replace('\u{ad}', ""));
    assert_eq!(splitter.hyphenate(&hyphenated).unwrap(), hyphenated, "{text:?}");
}
