//! `kvisl parse` and `kvisl treebank`.

use std::process::Command;

use crate::TREEBANK;

/// Runs the arguments in a folder that has `input` in a file of that name, and returns the output or the error.
fn run(arguments: &str, input: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("input"), input).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_kvisl"));
    let output = command.args(arguments.split(' ')).current_dir(folder.path()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn text_becomes_conllu_and_blank_lines_nothing() {
    let expected = "# text = I love u!\n\
        1\tI\t_\t_\t_\t_\t2\tnsubj\t_\t_\n\
        2\tlove\t_\t_\t_\t_\t0\troot\t_\t_\n\
        3\tu\t_\t_\t_\t_\t2\tobj\t_\tSpaceAfter=No|Correction=you\n\
        4\t!\t_\t_\t_\t_\t2\tpunct\t_\t_\n\n";
    assert_eq!(run("parse --lang en --file input", "I love u!\r\n\r\nI  love\tu!").unwrap(), expected.repeat(2));
    assert!(run("parse --lang en --from tokens --file input", "I love u!").unwrap().contains("3\tu!\t"));
}

#[test]
fn conllu_keeps_all_but_its_tree() {
    let unparsed = TREEBANK.replace("\t5\tnsubj\t", "\t_\t_\t").replace("\t2\tdet\t", "\t7\tobj\t");
    let parsed = run("parse --lang en --from conllu --file input", &unparsed).unwrap();
    assert_eq!(parsed, TREEBANK.replace("CorrectForm=you", "CorrectForm=you|Correction=you"));
}

#[test]
fn the_score_table_has_a_row_for_each_spelling() {
    let table = run("treebank score input --lang en --misspelled", TREEBANK).unwrap();
    assert!(table.starts_with("1 sentences, 7 words, 1 misspelled"), "{table}");
    assert!(["raw", "direct", "integrated"].iter().all(|name| table.contains(&format!("| {name} | "))));
    assert!(table.contains("| gold | 100.00 | 100.00 (100.00 to 100.00) |"), "{table}");
}

#[test]
fn mistakes_are_named() {
    let headless = TREEBANK.replace("\t5\tnsubj\t", "\t9\tnsubj\t");
    for (arguments, input, message) in [
        ("parse --lang en --file input", TREEBANK, "line 3: this looks like CoNLL-U"),
        ("parse --lang en --from conllu --file input", "Just text.", "input: line 1: CoNLL-U has 10 columns"),
        ("parse --lang en --file input", &"a ".repeat(10_001), "line 1: the sentence has more than 10000 words"),
        ("parse --model input a", "junk", "input: this is not a Kvisl parser model"),
        ("treebank prepare input --language en --out out", &headless, "input: line 1: word 2 of this sentence"),
        (
            "treebank prepare input --language en --out out --vectors input",
            TREEBANK,
            "line 1: \"sent_id\" is not a number",
        ),
        ("treebank score input --lang en", "", "input: it holds no sentence"),
    ] {
        let error = run(arguments, input).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}
