//! Draws a word's tree into the DOM.
