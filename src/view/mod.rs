//! Draws a word's tree into the DOM. `js/element/` styles it and handles its events.
//!
//! ```text
//! .tree > svg, .node
//! .node > .label, .parts > .node, .node
//! .label > .joint, .text, .gloss, .grammar
//! ```

mod branches;
mod nodes;

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, HtmlElement};

type Drawn<T = ()> = Result<T, JsValue>;

const SVG: Option<&str> = Some("http://www.w3.org/2000/svg");

fn document() -> Drawn<Document> {
    web_sys::window().and_then(|window| window.document()).ok_or_else(|| js_sys::Error::new("no document").into())
}

/// Adds an element to `parent`. Its class is also its CSS part, so that a site can restyle it.
fn add(parent: &Element, tag: &str, class: &str) -> Drawn<Element> {
    let element = document()?.create_element(tag)?;
    element.set_attribute("class", class)?;
    element.set_attribute("part", class)?;
    parent.append_child(&element)?;
    Ok(element)
}

/// Replaces the content of `tree` with the nodes of `part`. [`arrange_tree`] then adds the branches.
#[wasm_bindgen(js_name = drawTree)]
pub fn draw_tree(tree: &Element, part: &nodes::Part, captions: &nodes::Captions) -> Drawn {
    tree.set_text_content(None);
    let canvas = document()?.create_element_ns(SVG, "svg")?;
    canvas.set_attribute("aria-hidden", "true")?;
    tree.append_child(&canvas)?;
    nodes::draw(tree, part, captions, 1, 1)
}

/// Lays the tree out from the top down if that fits, or else as an outline, and traces its branches.
#[wasm_bindgen(js_name = arrangeTree)]
pub fn arrange_tree(tree: &HtmlElement) -> Drawn {
    let (Some(canvas), Some(root)) = (tree.first_element_child(), tree.last_element_child()) else { return Ok(()) };
    // Measured with every node open, so that collapsing one never changes the layout.
    tree.set_attribute("data-layout", "measure")?;
    let is_outline = root.unchecked_ref::<HtmlElement>().offset_width() > tree.offset_width();
    tree.set_attribute("data-layout", if is_outline { "outline" } else { "fan" })?;

    let mut branches = Vec::new();
    branches::trace(&root, is_outline, &mut branches);
    canvas.set_text_content(None);
    for branch in branches {
        let path = document()?.create_element_ns(SVG, "path")?;
        path.set_attribute("d", &branch.path)?;
        path.set_attribute("part", "branch")?;
        path.toggle_attribute_with_force("data-doubt", branch.is_doubtful)?;
        canvas.append_child(&path)?;
    }
    Ok(())
}
