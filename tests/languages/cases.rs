//! Runs each language's cases.tsv.

use kvisl::spelling::Speller;
use kvisl::{Model, Part, Splitter};

fn leaves(tree: &Part, separator: &str, describe: impl Fn(&Part) -> String) -> String {
    tree.leaves().into_iter().map(describe).collect::<Vec<_>>().join(separator)
}

fn with_link(leaf: &Part) -> String {
    leaf.link.map_or(leaf.text.into(), |link| format!("{}·{link}", leaf.text.strip_suffix(link).unwrap()))
}

fn splitters_answer(splitter: &mut Splitter, check: &str, word: &str) -> String {
    let tree = splitter.split(word).unwrap();
    match check {
        "main" => tree.parts.map_or(word.into(), |parts| format!("{}|{}", parts[0].text, parts[1].text)),
        "tree" => tree.to_string(),
        "leaves" => leaves(&tree, "|", |leaf| leaf.text.into()),
        "links" => leaves(&tree, "|", with_link),
        "parts" => leaves(&tree, "+", |leaf| leaf.lemma.to_string()),
        "kinds" => leaves(&tree, "+", |leaf| format!("{:?}", leaf.kind).to_lowercase()),
        "breaks" => splitter.hyphenate(word).unwrap().replace('\u{ad}', "·"),
        "opaque" => tree.opaque.to_string(),
        "grammar" => splitter.lemmas(word).unwrap()[0].grammar.join(" "),
        _ => panic!("there is no check \"{check}\""),
    }
}

/// The headword and class of the word in angle brackets, or of the only word.
fn reading(splitter: &mut Splitter, marked: &str) -> (String, String) {
    let (text, start) = (marked.replace(['<', '>'], ""), marked.find('<').unwrap_or(0));
    let tree = splitter.analyze(&text).unwrap().into_iter().find(|tree| tree.start == start).unwrap();
    (tree.lemma.into(), tree.word_class.map_or("", |class| class.name()).into())
}

fn corrected(speller: &mut Speller, sentence: &str) -> String {
    let best = speller.suggest_tokens(&sentence.split(' ').collect::<Vec<_>>(), 1).unwrap().concat();
    best.into_iter().map(|suggestion| suggestion.text).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_case_comes_out_right() {
    let mut faults = Vec::new();
    for (tag, folder) in crate::languages() {
        let (mut splitter, mut speller) = (Model::builtin(&tag).map(Splitter::new), Speller::builtin(&tag));
        let table = std::fs::read_to_string(folder.join("cases.tsv")).unwrap();
        let cases: Vec<_> = table.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
        assert!(!cases.is_empty(), "models/{tag}/cases.tsv has no cases");
        for case in cases {
            let [check, input, expected] = case.split('\t').collect::<Vec<_>>()[..] else {
                panic!("models/{tag}/cases.tsv: {case:?} is not three columns");
            };
            let answer = match check {
                // tests/package/search.test.js runs these through each adapter.
                "finds" | "misses" => continue,
                "spelling" => speller.as_mut().unwrap().suggest(input, 1).unwrap().remove(0).text,
                "sentence" => corrected(speller.as_mut().unwrap(), input),
                "lemma" => reading(splitter.as_mut().unwrap(), input).0,
                "class" => reading(splitter.as_mut().unwrap(), input).1,
                _ => splitters_answer(splitter.as_mut().unwrap(), check, input),
            };
            faults.extend((answer != expected).then(|| format!("{tag} {check} of {input}: {answer}, not {expected}")));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
