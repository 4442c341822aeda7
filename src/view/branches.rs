//! The branches, traced between the labels wherever the browser has put them.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// The radius of an outline's corners, in pixels.
const CORNER: i32 = 9;

pub struct Branch {
    /// SVG path data, in pixels from the tree's corner.
    pub path: String,
    pub is_doubtful: bool,
}

struct Frame {
    left: i32,
    top: i32,
    width: i32,
    height: i32,
}

impl Frame {
    /// Unlike a bounding rectangle, offsets ignore any transform that the site puts on the tree.
    fn of(element: &Element) -> Self {
        let element: &HtmlElement = element.unchecked_ref();
        let (left, top) = (element.offset_left(), element.offset_top());
        Self { left, top, width: element.offset_width(), height: element.offset_height() }
    }

    fn centre(&self) -> i32 {
        self.left + self.width / 2
    }
}

/// Collects the branches below `node`. A leaf or a collapsed node has none.
pub fn trace(node: &Element, is_outline: bool, branches: &mut Vec<Branch>) -> Option<()> {
    let label = node.first_element_child()?;
    label.get_attribute("aria-expanded").filter(|expanded| expanded == "true")?;
    let joint = Frame::of(&label.first_element_child()?);
    let (x, y) = (joint.centre(), joint.top + joint.height);
    let parts = label.next_element_sibling()?;

    for child in [parts.first_element_child()?, parts.last_element_child()?] {
        let child_label = child.first_element_child()?;
        let path = if is_outline {
            let end = Frame::of(&child_label.first_element_child()?);
            let (turn, left) = (end.top + end.height / 2 - CORNER, end.left);
            // The head's branch carries on from the modifier's, so that no dashes are drawn over each other.
            let sibling = child.previous_element_sibling().and_then(|node| node.first_element_child());
            let start = sibling.and_then(|label| label.first_element_child()).map_or(y, |joint| {
                let joint = Frame::of(&joint);
                joint.top + joint.height / 2 - CORNER
            });
            format!("M{x} {start}V{turn}q0 {CORNER} {CORNER} {CORNER}H{left}")
        } else {
            // The curve ends where the child's column starts, and so crosses no label on its way down to a leaf.
            let (end, column) = (Frame::of(&child_label), Frame::of(&child).top);
            let (centre, top, middle) = (end.centre(), end.top, (y + column) / 2);
            format!("M{x} {y}C{x} {} {centre} {} {centre} {column}V{top}", (middle + column) / 2, (y + middle) / 2)
        };
        branches.push(Branch { path, is_doubtful: node.has_attribute("data-doubt") });
        trace(&child, is_outline, branches);
    }
    Some(())
}
