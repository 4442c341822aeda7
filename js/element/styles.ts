// The look of the tree that src/view draws. Every colour follows the site's text colour until a variable is set.

const FAN = ':is([data-layout="fan"], [data-layout="measure"])';
const OUTLINE = '[data-layout="outline"]';

export const STYLES = /* css */ `
:host { display: block; min-width: 0; overflow-wrap: anywhere; }
:host([hidden]) { display: none; }
* { box-sizing: border-box; }

.tree {
  --accent: var(--kvisl-accent, #d8431f);
  --muted: var(--kvisl-muted, currentColor);
  --branch: var(--kvisl-branch, #888);
  --leaf: var(--kvisl-leaf, #8882);
  --radius: var(--kvisl-radius, 0.45em);
  position: relative;
  width: max-content;
  max-width: 100%;
  margin-inline: auto;
  direction: ltr;
  font-family: var(--kvisl-font, inherit);
  line-height: 1.25;
  text-align: left;
  overflow-anchor: none;
}
@supports (color: color-mix(in srgb, currentColor, red)) {
  .tree {
    --accent: var(--kvisl-accent, color-mix(in oklab, #e0401c 65%, currentColor));
    --muted: var(--kvisl-muted, color-mix(in srgb, currentColor 72%, transparent));
    --branch: var(--kvisl-branch, color-mix(in srgb, currentColor 50%, transparent));
    --leaf: var(--kvisl-leaf, color-mix(in srgb, currentColor 7%, transparent));
  }
}

svg { position: absolute; inset: 0 0 0 0.5px; width: 100%; height: 100%; overflow: visible; pointer-events: none; }
path { fill: none; stroke: var(--branch); stroke-width: var(--kvisl-branch-width, 1.5px); stroke-linecap: round; }
path[data-doubt] { stroke-dasharray: 2 5; }

.label { border-radius: var(--radius); outline-offset: 2px; -webkit-tap-highlight-color: transparent; }
.label:focus-visible { outline: 2px solid var(--accent); }
.label[aria-expanded] { cursor: pointer; }
.tree:not([data-layout="measure"]) [aria-expanded="false"] + .parts { display: none; }

.text { unicode-bidi: isolate; }
.link { color: var(--accent); }
.link[data-letters]::before { content: "·"; content: "·" / ""; margin-inline: 0.06em; }
.gloss { display: flex; flex-wrap: wrap; align-items: baseline; column-gap: 0.5em; }
.headword { font-style: italic; color: var(--muted); cursor: text; }
a.headword { margin: -4px; padding: 4px; cursor: pointer; color: var(--accent); text-decoration-thickness: 1px; text-underline-offset: 0.18em; }
.note { font-family: var(--kvisl-note-font, system-ui, sans-serif); font-size: 0.72em; letter-spacing: 0.02em; color: var(--muted); }
.doubt { color: var(--accent); }
/* A compound has its head's class, so between the word and its leaves this would only repeat. */
.parts [aria-expanded="true"] .word-class { display: none; }

/* A ring with a minus or a plus in it, drawn as two bars. */
.joint { flex: none; width: 15px; height: 15px; border-radius: 50%; }
[aria-expanded] > .joint {
  --sign: linear-gradient(var(--branch), var(--branch)) center no-repeat;
  border: 1px solid var(--branch);
  background: var(--sign), var(--sign);
  background-size: 7px 1px;
  -webkit-print-color-adjust: exact;
  print-color-adjust: exact;
}
[aria-expanded="false"] > .joint { background-size: 7px 1px, 1px 7px; }
[aria-expanded="false"] > .joint, [aria-expanded]:hover > .joint { --branch: var(--accent); }

/* From the top down, with the leaves in one row, where they spell the word. */
${FAN} .node { display: flex; flex-direction: column; align-items: center; }
${FAN} > .node { width: max-content; }
${FAN} .parts { display: flex; flex: 1; gap: 0.55em; margin-top: var(--kvisl-level-gap, 2.3em); }
${FAN} .label { display: flex; flex-direction: column; align-items: center; padding: 0.15em 0.5em 0; white-space: nowrap; }
${FAN} .text { font-size: 1.3em; }
${FAN} .gloss { flex-wrap: nowrap; }
${FAN} [aria-expanded] > .text { margin-bottom: 0.1em; }
${FAN} .grammar { max-width: 21em; margin-top: 0.25em; white-space: normal; text-align: center; }
${FAN} .joint { order: 1; margin-top: 0.3em; }
${FAN} > .node > .label > .text { font-size: var(--kvisl-word-size, 1.85em); font-weight: 600; letter-spacing: -0.01em; }
${FAN} .label:not([aria-expanded]) { min-width: 5.2em; margin-top: auto; padding: 0.55em 0.9em 0.65em; background: var(--leaf); }
${FAN} .parts .label:not([aria-expanded]) > .text { font-size: 1.5em; font-weight: 600; }
${FAN} .label:not([aria-expanded]) > .gloss { flex-direction: column; align-items: center; gap: 0.2em; }
${FAN} .label:not([aria-expanded]) > .joint { display: none; }
${FAN} .label:is([data-kind="prefix"], [data-kind="suffix"]) { background: none; box-shadow: inset 0 0 0 2px var(--leaf); }
/* A leaf's doubt hangs below it, so that the row stays level. */
${FAN} .label:not([aria-expanded]) .doubt { height: 0; margin-top: -0.28em; transform: translateY(1.5em); }

/* On a phone, tighter leaves keep a word of four parts in this layout. */
@media (max-width: 34rem) {
  ${FAN} .parts { gap: 0.35em; }
  ${FAN} > .node > .label > .text { font-size: var(--kvisl-word-size, 1.6em); }
  ${FAN} .label:not([aria-expanded]) { min-width: 3.6em; padding-inline: 0.6em; }
  ${FAN} .parts .label:not([aria-expanded]) > .text { font-size: 1.3em; }
}

/* As an outline, where there is no room for that. */
${OUTLINE} { padding: 4px; overflow-x: auto; }
${OUTLINE} .parts { min-width: 9em; margin-left: 1.4em; }
${OUTLINE} .label { display: flex; flex-wrap: wrap; align-items: baseline; column-gap: 0.55em; padding: 0.3em 0.2em 0.3em 23px; }
${OUTLINE} .joint { align-self: flex-start; margin: calc(0.75em - 6px) calc(8px - 0.55em) 0 -23px; }
${OUTLINE} .grammar { flex-basis: 100%; }
${OUTLINE} .text { max-width: 100%; font-size: 1.2em; }
${OUTLINE} .label:not([aria-expanded]) > .text, ${OUTLINE} > .node > .label > .text { font-weight: 600; }
${OUTLINE} .label:not([aria-expanded]) > .joint { background: radial-gradient(circle, var(--branch) 3px, transparent 3.6px); }

/* A leaf's link grows to the size of a fingertip, and its letters stay where they were. */
@media (pointer: coarse) {
  .label:not([aria-expanded]) a.headword { position: relative; margin: -14px -18px; padding: 14px 18px; }
  :host([href]) ${OUTLINE} .label:not([aria-expanded]) { padding-block: 0.7em; }
}

@media (forced-colors: active) {
  .tree { --branch: CanvasText; --accent: LinkText; }
  .joint { forced-color-adjust: none; }
}
`;
