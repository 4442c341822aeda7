//! Tells code from words, where no markup says which it is.

/// A path, an option, a variable, a mention, a hashtag, an assignment or a call.
pub(super) fn is_code(prose: &str, ends_run: bool) -> bool {
    if prose.chars().skip(1).all(char::is_lowercase) && prose.starts_with(char::is_alphabetic) {
        return false;
    }
    // It may name a shortcode: `[bildergalerie ids=1]`.
    if ends_run && prose.strip_prefix('[').is_some_and(|name| name.chars().all(char::is_lowercase)) {
        return true;
    }
    let bare = prose.trim_start_matches(['(', '[', '"', '\'', '„', '“', '»', '«', '*', '_', '=']);
    let bare = bare.trim_start_matches("...").trim_end_matches(['.', ',', ':', '?', '!']).trim_end_matches("==");
    // The slashes of `Krankenpfleger(m/w/d)` are no path's.
    let bare = bare
        .split_once('(')
        .filter(|(word, rest)| !word.is_empty() && rest.contains('/'))
        .map_or(bare, |(word, _)| word);
    let slashes = bare.matches('/').count();
    // One slash after a capital sets words side by side: `Haustür/Gartentor`.
    let is_path = slashes > 1 || slashes == 1 && (bare.contains('.') || !bare.starts_with(char::is_uppercase));
    let is_camel_case = bare.starts_with(char::is_lowercase)
        && bare.contains(char::is_uppercase)
        && bare.chars().all(char::is_alphanumeric);
    is_path
        || is_camel_case
        || bare.starts_with(['.', '$', '%', '@', '#', ':'])
        || bare.contains(['\\', '='])
        || bare.contains("--") && !bare.starts_with(char::is_uppercase)
        || ["::", "()"].iter().any(|sign| bare.contains(sign))
}
