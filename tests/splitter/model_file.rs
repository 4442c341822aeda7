use kvisl::{Error, Model, Splitter};

use crate::invariants::check_word;

const FILE: &[u8] = include_bytes!("../../models/is/splitter.kvisl");
const HEADER: usize = 16;

fn with_body(body: &[u8]) -> Vec<u8> {
    [&FILE[..HEADER - 4], &crc32fast::hash(body).to_le_bytes(), body].concat()
}

#[test]
fn another_kind_of_file_is_named_as_such() {
    for bytes in [&b""[..], b"KVISL", b"<!doctype html><title>404</title>"] {
        assert!(matches!(Model::from_bytes(bytes), Err(Error::NotAModel(_))));
    }
}

#[test]
fn a_newer_format_asks_for_an_upgrade() {
    let mut bytes = FILE.to_vec();
    bytes[8] += 1;
    assert!(Model::from_bytes(&bytes).unwrap_err().to_string().ends_with("upgrade Kvisl"));
}

#[test]
fn a_cut_or_changed_file_is_damaged() {
    let mut changed = FILE.to_vec();
    changed[FILE.len() / 2] ^= 1;
    for bytes in [&FILE[..10], &FILE[..HEADER], &FILE[..FILE.len() - 1], &changed] {
        assert!(matches!(Model::from_bytes(bytes), Err(Error::DamagedModel(_))));
    }
}

#[test]
fn a_huge_claimed_length_allocates_nothing() {
    let language_then_length = [2, b'i', b's', 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f];
    assert!(matches!(Model::from_bytes(&with_body(&language_then_length)), Err(Error::DamagedModel(_))));
}

#[test]
fn a_hostile_file_with_a_right_checksum_is_refused_or_works() {
    let mut random = fastrand::Rng::with_seed(6);
    let mut refused = 0;
    for _ in 0..60 {
        let mut body = FILE[HEADER..].to_vec();
        for _ in 0..4 {
            let position = random.usize(..body.len());
            body[position] = random.u8(..);
        }
        match Model::from_bytes(&with_body(&body)) {
            Ok(model) => check_word(&mut Splitter::new(model), "heildarraforkuþörf"),
            Err(_) => refused += 1,
        }
    }
    assert!((1..60).contains(&refused));
}
