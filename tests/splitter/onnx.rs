//! tract-onnx is the reference for the packed network.

use kvisl::network::{Score, Scratch};
use kvisl::{Error, Model, ModelKind, Splitter};

use crate::{ICELANDIC, assert_trees};

/// Each packed splitter and its network. A language need not have a measured build.
fn builds() -> impl Iterator<Item = (String, String)> {
    let of_language = |tag| {
        [("splitter", "network"), ("measured", "measured")]
            .map(|(model, network)| (format!("{tag}/{model}"), format!("{tag}/{network}")))
    };
    let all = ModelKind::Splitter.builtins().iter().flat_map(move |builtin| of_language(builtin.tag));
    all.filter(|(model, _)| model.ends_with("splitter") || std::fs::exists(path(model, "kvisl")).unwrap())
}

fn path(name: &str, extension: &str) -> String {
    format!("{}/models/{name}.{extension}", env!("CARGO_MANIFEST_DIR"))
}

fn read(name: &str, extension: &str) -> Vec<u8> {
    std::fs::read(path(name, extension)).unwrap()
}

fn scores(model: &Model, word: &str) -> Vec<f32> {
    let features = model.features(word);
    let mut scores = vec![Score::default(); features.len()];
    model.network().score(&features, &mut scores, &mut Scratch::default()).unwrap();
    scores.iter().flat_map(|score| [score.main, score.inner]).collect()
}

#[test]
fn no_packed_model_is_stale() {
    for (model, network) in builds() {
        let packed = read(&model, "kvisl");
        assert!(
            kvisl::train::splitter::pack(&packed, &read(&network, "onnx"), None).unwrap() == packed,
            "run kvisl pack for {model}"
        );
    }
}

#[test]
fn the_kernels_agree_with_tract_onnx() {
    let long = "vegavinnuverkfærageymslu".repeat(10);
    for (model, network) in builds() {
        let packed = Model::from_bytes(&read(&model, "kvisl")).unwrap();
        let reference = packed.clone().with_onnx(&read(&network, "onnx")).unwrap();
        for word in ["á", "heildarraforkuþörf", "Hochspannungsnetzgerät", "xyzzy", "heimsenda", &long, "á"] {
            for (found, expected) in scores(&packed, word).into_iter().zip(scores(&reference, word)) {
                assert!((found - expected).abs() < 0.005, "{model}, {word}: {found} is not {expected}");
            }
        }
    }
}

#[test]
fn the_screen_settles_most_words_as_the_network_would() {
    let modifiers = ["raforku", "skóla", "fótbolta", "barna", "sjávarútvegs", "eld", "heilsu", "ríkis", "bóka", ""];
    let heads = ["hús", "stjórnin", "málum", "verkefni", "nefndar", "kerfisins", "maður", "umræða", "markaði", "lögum"];
    let mut screened = Splitter::new(ICELANDIC.clone());
    let mut unscreened = Splitter::new(ICELANDIC.clone().with_onnx(&read("is/network", "onnx")).unwrap());
    let mut settled = 0;
    for word in modifiers.iter().flat_map(|modifier| heads.map(|head| format!("{modifier}{head}"))) {
        let (one, other) = (screened.alternatives(&word, 2).unwrap(), unscreened.alternatives(&word, 2).unwrap());
        assert_eq!(one[0].tree.to_string(), other[0].tree.to_string());
        let doubt = |readings: &[kvisl::Alternative<'_>]| readings.get(1).map_or(0.0, |second| second.probability);
        settled += usize::from((doubt(&one) - doubt(&other)).abs() > 0.02 * doubt(&other));
    }
    assert!(settled > 50, "only {settled} of 100 words got the screen's scores");
}

#[test]
fn the_papers_network_runs_again_on_each_part() {
    let network = read("paper/two-layer", "onnx");
    let model = Model::from_bytes(&read("is/measured", "kvisl")).unwrap().with_onnx(&network).unwrap();
    assert_trees(&mut Splitter::new(model), &["[[fót bolta] leikur]", "hestur"]);
    assert!(matches!(
        kvisl::train::splitter::pack(&read("is/measured", "kvisl"), &network, None),
        Err(Error::Network(_))
    ));
}

#[test]
fn bytes_that_are_no_network_are_refused() {
    let network = read("is/network", "onnx");
    for bytes in [&[][..], b"no network", &network[..network.len() / 2]] {
        assert!(matches!(ICELANDIC.clone().with_onnx(bytes), Err(Error::Network(_))));
    }
}
