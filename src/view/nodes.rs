//! One labelled node for each part. A word only ever reaches the DOM as text.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::{Drawn, add};

/// A node shows its confidence only below this many percent.
const DOUBT: u32 = 90;

#[wasm_bindgen]
extern "C" {
    /// The `Part` of `js/types.ts`, read in place.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Part;
    #[wasm_bindgen(method, getter)]
    fn text(this: &Part) -> String;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &Part) -> String;
    #[wasm_bindgen(method, getter)]
    fn lemma(this: &Part) -> String;
    #[wasm_bindgen(method, getter, js_name = wordClass)]
    fn word_class(this: &Part) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn link(this: &Part) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn confidence(this: &Part) -> f64;
    #[wasm_bindgen(method, getter)]
    fn opaque(this: &Part) -> Option<bool>;
    #[wasm_bindgen(method, getter)]
    fn parts(this: &Part) -> Option<js_sys::Array>;

    /// The `Captions` of `js/element/captions.ts`: what the site says about a part, in its own language.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Captions;
    #[wasm_bindgen(method, getter)]
    fn locale(this: &Captions) -> String;
    #[wasm_bindgen(method, getter)]
    fn grammar(this: &Captions) -> String;
    #[wasm_bindgen(method)]
    fn term(this: &Captions, name: &str) -> String;
    #[wasm_bindgen(method)]
    fn doubt(this: &Captions, percent: u32) -> String;
    #[wasm_bindgen(method)]
    fn href(this: &Captions, part: &Part) -> Option<String>;
}

impl Part {
    fn children(&self) -> Option<[Part; 2]> {
        self.parts().map(|parts| [0, 1].map(|index| parts.get(index).unchecked_into()))
    }
}

/// `position` is 1 for a modifier or the root, and 2 for a head.
pub fn draw(parent: &Element, part: &Part, captions: &Captions, level: u32, position: u32) -> Drawn {
    let node = add(parent, "div", "node")?;
    let label = add(&node, "div", "label")?;
    let doubt = Some((part.confidence() * 100.0) as u32).filter(|&percent| percent < DOUBT);
    node.toggle_attribute_with_force("data-doubt", doubt.is_some())?;
    add(&label, "span", "joint")?;
    write_text(&add(&label, "span", "text")?, part, &part.link().unwrap_or_default())?;
    write_gloss(&add(&label, "span", "gloss")?, part, captions, doubt)?;
    if level == 1 && !captions.grammar().is_empty() {
        write_note(&label, "note grammar", &captions.grammar(), captions)?;
    }

    for (name, value) in [
        ("role", "treeitem"),
        ("tabindex", if level == 1 { "0" } else { "-1" }),
        ("aria-level", &level.to_string()),
        ("aria-posinset", &position.to_string()),
        ("aria-setsize", if level == 1 { "1" } else { "2" }),
        ("data-kind", &part.kind()),
    ] {
        label.set_attribute(name, value)?;
    }

    if let Some(link) = part.link() {
        label.set_attribute("aria-description", &[captions.term("link").as_str(), " ", &link].concat())?;
    }

    let Some([modifier, head]) = part.children() else { return Ok(()) };
    label.set_attribute("aria-expanded", "true")?;
    let parts = add(&node, "div", "parts")?;
    draw(&parts, &modifier, captions, level + 1, 1)?;
    draw(&parts, &head, captions, level + 1, 2)
}

/// The part's letters, with `link` set apart, and a chance to break the line between leaves.
fn write_text(target: &Element, part: &Part, link: &str) -> Drawn {
    if let Some([modifier, head]) = part.children() {
        write_text(target, &modifier, "")?;
        add(target, "wbr", "break")?;
        return write_text(target, &head, link);
    }
    let text = part.text();
    let Some(stem) = text.strip_suffix(link).filter(|_| !link.is_empty()) else {
        return target.append_with_str_1(&text);
    };
    target.append_with_str_1(stem)?;
    let element = add(target, "span", "link")?;
    element.toggle_attribute_with_force("data-letters", link.starts_with(char::is_alphabetic))?;
    element.append_with_str_1(link)
}

/// The headword and the notes under a part.
fn write_gloss(gloss: &Element, part: &Part, captions: &Captions, doubt: Option<u32>) -> Drawn {
    let (text, lemma, kind, href) = (part.text(), part.lemma(), part.kind(), captions.href(part));
    let is_leaf = part.parts().is_none();
    let class = if kind == "word" { part.word_class() } else { Some(kind) };
    // A compound that is its own headword would only be said twice, and what is no word has none.
    if lemma != text || href.is_some() || is_leaf && class.is_some() {
        let headword = add(gloss, if href.is_some() { "a" } else { "span" }, "headword")?;
        headword.append_with_str_1(&lemma)?;
        if let Some(href) = href {
            headword.set_attribute("href", &href)?;
            headword.set_attribute("tabindex", "-1")?;
        }
    }
    for (name, note) in [
        ("note word-class", class.map(|class| captions.term(&class))),
        ("note opaque", part.opaque().filter(|&opaque| opaque).map(|_| captions.term("opaque"))),
        ("note doubt", doubt.map(|percent| captions.doubt(percent))),
    ] {
        note.map_or(Ok(()), |note| write_note(gloss, name, &note, captions))?;
    }
    Ok(())
}

fn write_note(parent: &Element, class: &str, note: &str, captions: &Captions) -> Drawn {
    let element = add(parent, "span", class)?;
    element.set_attribute("lang", &captions.locale())?;
    element.append_with_str_1(note)
}
