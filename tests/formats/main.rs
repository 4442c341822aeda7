//! A model file of every format still loads, and gives the results that it gave then.
//!
//! Each numbered folder has tiny models of an invented language, and in results.jsonl what the release that wrote them
//! answered. Neither may ever change.

#![cfg(feature = "cli")]

use std::path::{Path, PathBuf};
use std::process::Command;

use kvisl::train::Fingerprint;
use serde_json::Value;

const FORMATS: [&str; 2] = ["1", "2"];

fn folder(format: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(format)
}

/// Each word's form, head and relation.
fn arcs(conllu: &str) -> Value {
    let rows = conllu.lines().map(|line| line.split('\t').collect::<Vec<_>>()).filter(|cells| cells.len() == 10);
    rows.map(|cells| vec![cells[1], cells[6], cells[7]]).collect()
}

/// A later release may add fields, and its kernels may round otherwise.
fn holds(found: &Value, recorded: &Value) -> bool {
    match (found, recorded) {
        (Value::Object(found), Value::Object(recorded)) => {
            let has = |(name, recorded): (&String, _)| found.get(name).is_some_and(|found| holds(found, recorded));
            recorded.iter().all(has) && found.contains_key("parts") == recorded.contains_key("parts")
        }
        (Value::Array(found), Value::Array(recorded)) => {
            found.len() == recorded.len() && found.iter().zip(recorded).all(|(found, recorded)| holds(found, recorded))
        }
        (Value::Number(found), Value::Number(recorded)) => {
            (found.as_f64().unwrap() - recorded.as_f64().unwrap()).abs() < 2e-3
        }
        _ => found == recorded,
    }
}

#[test]
fn old_files_give_their_results() {
    for folder in FORMATS.map(folder) {
        for line in std::fs::read_to_string(folder.join("results.jsonl")).unwrap().lines() {
            let (arguments, recorded): (Vec<String>, Value) = serde_json::from_str(line).unwrap();
            let output =
                Command::new(env!("CARGO_BIN_EXE_kvisl")).current_dir(&folder).args(&arguments).output().unwrap();
            assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
            let text = String::from_utf8(output.stdout).unwrap();
            let found = if arguments[0] == "parse" { arcs(&text) } else { serde_json::from_str(&text).unwrap() };
            assert!(holds(&found, &recorded), "{arguments:?} gives\n{found}\nand gave\n{recorded}");
        }
    }
}

#[test]
fn old_networks_get_the_features_that_they_were_trained_on() {
    let files =
        FORMATS.into_iter().flat_map(|format| folder(format).read_dir().unwrap()).map(|file| file.unwrap().path());
    for model in files.filter(|path| path.extension().is_some_and(|extension| extension == "kvisl")) {
        let fingerprint = Fingerprint::of(&std::fs::read(&model).unwrap()).unwrap();
        let recorded = std::fs::read_to_string(model.with_extension("fingerprint")).unwrap();
        assert_eq!(fingerprint.differences(&recorded), [""; 0], "{}", model.display());
    }
}
