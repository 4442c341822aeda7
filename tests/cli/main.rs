//! The `kvisl` command, as a user runs it.

#![cfg(all(feature = "cli", feature = "all-models"))]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kvisl"));
    command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit code, the output and the messages.
fn run(arguments: &str, input: impl AsRef<[u8]> + Sync) -> (i32, String, String) {
    let mut child = start(arguments);
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[track_caller]
fn output(arguments: &str, input: impl AsRef<[u8]> + Sync) -> String {
    let (code, output, messages) = run(arguments, input);
    assert_eq!((code, &*messages), (0, ""));
    output
}

fn file(text: &str) -> (tempfile::NamedTempFile, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let path = file.path().display().to_string();
    (file, path)
}

const BRACKETS: &str = "split --lang is --format brackets";

#[test]
fn split_prints_three_formats() {
    let tree = "Berufserfahrung  (noun)\n├─ Berufs  (Beruf, noun, link s)\n└─ erfahrung  (Erfahrung, noun)\n";
    assert_eq!(output("split --lang de Berufserfahrung", ""), tree);
    assert_eq!(output(&format!("{BRACKETS} raforkuþörf hestur"), ""), "[[raf orku] þörf]\nhestur\n");
    let json: serde_json::Value = serde_json::from_str(&output("split --lang is --format json", "fótbolti")).unwrap();
    assert_eq!((&json["parts"][0]["lemma"], &json["parts"][1]["start"]), (&"fótur".into(), &4.into()));
}

#[test]
fn the_other_operations_have_commands() {
    assert_eq!(output("leaves -l is raforkuþörf", ""), "raf\torku\tþörf\n");
    assert_eq!(output("terms -l de --query Haustüren", ""), "haustüren\thaustür\n");
    assert_eq!(output("lemmas -l is hestinum", ""), "hestur (noun)\n");
    assert_eq!(output("alternatives -l is --limit 2 heimsenda", "").lines().count(), 2);
    assert_eq!(output("analyze -l de --format brackets", "Die Haustür."), "Die\n[Haus tür]\n");
    assert_eq!(output("hyphenate -l de", "Die Haustür.\n\n  Ja."), "Die Haus\u{ad}tür.\n\n  Ja.\n");
}

#[test]
fn input_may_be_saved_in_any_common_way() {
    let expected = "[fót bolti]\nhús\n";
    for input in ["fótbolti\nhús", "\u{feff}fótbolti\r\n\r\n  \r\nhús\r\n", "fótbolti\rhús\r"] {
        assert_eq!(output(BRACKETS, input), expected);
    }
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(
            output(BRACKETS, "\u{feff}fótbolti\r\nhús".encode_utf16().flat_map(bytes).collect::<Vec<_>>()),
            expected
        );
    }
    assert_eq!(output(&format!("{BRACKETS} --encoding windows-1252"), b"f\xf3tbolti\nh\xfas"), expected);
    let (_file, path) = file("fótbolti\nhús\n");
    assert_eq!(output(&format!("{BRACKETS} --file {path}"), ""), expected);
}

#[test]
fn other_bytes_name_the_line_and_the_option() {
    let (code, output, message) = run(BRACKETS, b"hestur\r\n\r\nh\xfas\r\n");
    assert_eq!((code, &*output), (1, "hestur\n"));
    assert!(message.contains("line 3") && message.contains("--encoding"), "{message}");
}

#[test]
fn threads_keep_the_order() {
    let input: String = (0..40_000).map(|number| format!("{number}\r\n")).collect();
    assert_eq!(output(&format!("{BRACKETS} --jobs 3"), &input), input.replace('\r', ""));
}

#[test]
fn a_line_is_answered_before_the_input_ends_and_a_closed_pipe_is_no_error() {
    let mut child = start(BRACKETS);
    let mut stdin = child.stdin.take().unwrap();
    writeln!(stdin, "fótbolti").unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap(), "[fót bolti]");
    writeln!(stdin, "hús").unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &*ended.stderr), (Some(0), &[][..]));
}

#[test]
fn overrides_come_from_a_file() {
    let (_file, path) = file("\u{feff}\"fótbolti\"\t\r\n# a comment\r\nheim|senda\r\n");
    assert_eq!(output(&format!("{BRACKETS} --overrides {path} fótbolta heimsenda"), ""), "fótbolta\n[heim senda]\n");
    let (_file, path) = file("fótbolti\nheim||senda\n");
    assert!(run(&format!("{BRACKETS} --overrides {path} hús"), "").2.contains("line 2"));
}

#[test]
fn eval_gives_figures_or_errors() {
    let (_file, path) = file("fótbolti\t[fót bolti]\nhestur\t[hes tur]\n");
    assert!(output(&format!("eval --lang is {path}"), "").lines().next().unwrap().ends_with("50.00%  of 2"));
    assert!(output(&format!("eval --lang is --errors {path}"), "").contains("main split\t[hes tur]"));
}

#[test]
fn exit_codes_follow_convention() {
    assert!(output("--help", "").contains("Usage: kvisl"));
    for misuse in ["split hús", "split --lang xx hús", "split --lang is --encoding klingon"] {
        assert_eq!(run(misuse, "").0, 2);
    }
    let (code, _, message) = run("split --model Cargo.toml hús", "");
    assert_eq!((code, &*message), (1, "kvisl: Cargo.toml: this is not a Kvisl splitter model file\n"));
}

#[test]
fn tokens_gives_a_row_for_each_line() {
    assert_eq!(output("tokens -l de", "Die Haustür\n\nTüren"), "die\tder\thaustür\thaus\ttür\n\ntüren\ttür\n");
    assert_eq!(output("tokens -l de --index Türen", ""), "türen\t=tür\t~tur\n");
    assert_eq!(output("tokens -l de --query --all", "und, oder\n?"), "(\"und\" AND \"oder\")\n\"\"\n");
    assert!(output("tokens -l de --json Tür", "").starts_with(r#"[{"term":"tür","start":0,"end":4,"depth":0}"#));
}

#[test]
fn markup_carries_over_lines_and_threads() {
    let code = format!("<pre>\n{}</pre>\n", "Haustür\n".repeat(30_000));
    assert_eq!(output("hyphenate -l de --jobs 3", format!("{code}Haustür")), format!("{code}Haus\u{ad}tür\n"));
    assert_eq!(output("hyphenate -l de --plain {Haustür}", ""), "{Haus\u{ad}tür}\n");
}
