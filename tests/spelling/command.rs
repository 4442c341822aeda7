//! The commands, and a toy language trained from start to end.

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

const TREES: &str = "bátur\tbátur\nfiskur\tfiskur\nhestur\thestur\nsjór\tsjór\nþorskur\tþorskur\nmaður\tmaður\nog\tog\n\
    fiskibátur\t[fiski bátur]\nsjómaður\t[sjó maður]\nhestamaður\t[hesta maður]\nfiskisúpa\t[fiski súpa]\nsúpa\tsúpa\n";
const SENTENCES: &str =
    "# doc = 1\nhestr\thestur\nog\tog\nmaður\tmaður\n\n\"\t\"\n#tag\t#tag\nfiskr\tfiskur\nog\tog\nbátur\tbátur\n";
const TRAIN: &str = "spelling train words.tsv --language xx --sentences train.norm --plain á=a,ó=o,ú=u,ð=d,þ=th -o";

fn run(folder: &Path, arguments: &str) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_kvisl"))
        .current_dir(folder)
        .args(arguments.split(' ').map(|argument| argument.replace('_', " ")))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

fn train_toy(sentences: &str) -> Vec<u8> {
    let folder = folder_with(&[("trees.tsv", TREES.as_bytes()), ("train.norm", sentences.as_bytes())]);
    run(folder.path(), "spelling count --trees trees.tsv -o words.tsv").unwrap();
    run(folder.path(), &format!("{TRAIN} toy.kvisl")).unwrap();
    std::fs::read(folder.path().join("toy.kvisl")).unwrap()
}

pub static TOY_MODEL: LazyLock<Vec<u8>> = LazyLock::new(|| train_toy(SENTENCES));

/// Scores `gold` with the toy model.
fn score(gold: &str, options: &str) -> Result<String, String> {
    let folder = folder_with(&[("toy.kvisl", &TOY_MODEL), ("gold", gold.as_bytes())]);
    let output = run(folder.path(), &format!("spelling eval -m toy.kvisl {options} gold"))?;
    Ok(output.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n").collect())
}

#[test]
fn training_gives_one_model_however_the_file_was_saved() {
    assert!(train_toy(&format!("\u{feff}{}", SENTENCES.replace('\n', "\r\n"))) == *TOY_MODEL);
}

#[test]
fn scores_words_and_lists_the_errors() {
    let gold = "thorskur\tþorskur\nsjomadur\tsjómenn sjómaður\nbatur\tskip\nmaður\tmaður\n";
    assert!(score(gold, "--words").unwrap().starts_with("first suggestion 75.00% of 4\n"));
    assert_eq!(score(gold, "--errors --words").unwrap(), "the right spelling was no candidate batur skip bátur\n");
}

#[test]
fn the_error_reduction_rate_counts_harm_against_help() {
    // Of four wrong tokens two are mended, and one right token is changed.
    let gold = "hestr\thestur\nog\tog\nfiskr\tfiskur\n\nhestr\thestr\nog\tog\n!\t?\n,\t.\n";
    assert!(score(gold, "--sentences").unwrap().starts_with("error reduction rate 25.00% of 4\n"));
}

#[test]
fn bad_files_are_refused_by_line() {
    assert!(
        score("og\tog\nhestr hestur\n", "--sentences").unwrap_err().contains("gold: line 2: expected a token, a tab")
    );
    assert!(score("hestr;hestur\n", "--words").unwrap_err().contains("gold: line 1: expected a typed word"));
    assert!(score("\n", "--words").unwrap_err().contains("nothing to score"));
}

#[test]
fn suggests_words_text_and_trees() {
    let suggest = |arguments: &str| run(Path::new("."), &format!("suggest --limit 1 {arguments}")).unwrap();
    assert!(suggest("--lang is thjodhatid").starts_with("thjodhatid\tþjóðhátíð\t"));
    assert!(suggest("--lang is --trees brackets raforkuthorf").ends_with("\t[[raf orku] þörf]\n"));
    assert!(suggest("--lang en --json recieve").starts_with(r#"[{"text":"receive","probability":"#));
    assert!(
        suggest("--lang en --text --json see_u")
            .contains(r#"{"text":"u","start":4,"end":5,"suggestions":[{"text":"you""#)
    );
}
