//! Letters as people type them on a keyboard without the key.

/// Some letters, and what is typed for each of them.
pub(crate) const PLAIN: [(&str, &str); 18] = [
    ("àáâãäåāăą", "a"),
    ("æ", "ae"),
    ("çćč", "c"),
    ("ðďđ", "d"),
    ("èéêëēėęě", "e"),
    ("ğ", "g"),
    ("ìíîïīı", "i"),
    ("ł", "l"),
    ("ñńň", "n"),
    ("òóôõöøōő", "o"),
    ("œ", "oe"),
    ("ř", "r"),
    ("śşšș", "s"),
    ("ß", "ss"),
    ("þ", "th"),
    ("ùúûüūůű", "u"),
    ("ýÿ", "y"),
    ("źżž", "z"),
];

/// Without accents. `term` is lowercase and composed.
pub(crate) fn plain(term: &str) -> String {
    let mut plain = String::with_capacity(term.len());
    for letter in term.chars() {
        let mut rows = PLAIN.iter().take_while(|_| !letter.is_ascii());
        match rows.find(|(accented, _)| accented.contains(letter)) {
            Some((_, letters)) => plain.push_str(letters),
            None => plain.push(letter),
        }
    }
    plain
}
