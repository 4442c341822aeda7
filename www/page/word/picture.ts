// The tree as it stands on the screen, as an SVG file that needs no style sheet.

const SVG = "http://www.w3.org/2000/svg";
const MARGIN = 24;
/** What XML cannot hold, even escaped. */
const FORBIDDEN = /[\p{Cc}\p{Surrogate}\ufffe\uffff]/gu;

function add(parent: Element, tag: string, attributes: Record<string, string | number>, text = ""): Element {
  const element = parent.appendChild(document.createElementNS(SVG, tag));
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, typeof value === "number" ? String(Math.round(value * 10) / 10) : value);
  }
  element.textContent = text.replace(FORBIDDEN, "\ufffd");
  return element;
}

interface Run {
  text: string;
  box: DOMRect;
  parent: Element;
}

/** Each letter with its accents, and where it stands. */
function* lettersOf(node: Node, parent: Element): Generator<[letter: string, box: DOMRect | undefined]> {
  const text = node.textContent ?? "";
  // The dot before a link is drawn by the style sheet, and has no letter to measure.
  if (parent.matches("[data-letters]")) {
    yield [`·${text}`, parent.getClientRects()[0]];
    return;
  }
  const range = document.createRange();
  for (const { 0: letter, index } of text.matchAll(/.\p{M}*/gsu)) {
    range.setStart(node, index);
    range.setEnd(node, index + letter.length);
    yield [letter, Array.from(range.getClientRects()).find(({ width }) => width > 0)];
  }
}

/** The text that is in view, in runs of one style on one line. */
function runsIn(tree: Element): Run[] {
  const runs: Run[] = [];
  const walker = document.createTreeWalker(tree, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node?.parentElement; node = walker.nextNode()) {
    const parent = node.parentElement;
    for (const [text, box] of lettersOf(node, parent)) {
      if (!box) continue;
      const last = runs.at(-1);
      if (last?.parent === parent && Math.abs(last.box.y - box.y) < box.height / 2) {
        const left = Math.min(last.box.left, box.left);
        last.box = new DOMRect(left, last.box.y, Math.max(last.box.right, box.right) - left, last.box.height);
        last.text += text;
      } else {
        runs.push({ text, box, parent });
      }
    }
  }
  return runs;
}

/** A dot for a leaf, and otherwise a ring with a minus or a plus. */
function addJoint(svg: Element, joint: Element, cx: number, cy: number, branchColour: string): void {
  const expanded = joint.parentElement?.getAttribute("aria-expanded");
  if (!expanded) {
    add(svg, "circle", { cx, cy, r: 3.5, fill: branchColour });
    return;
  }
  const stroke = getComputedStyle(joint).borderTopColor;
  add(svg, "circle", { cx, cy, r: 7, fill: "none", stroke });
  add(svg, "line", { x1: cx - 3.5, x2: cx + 3.5, y1: cy, y2: cy, stroke });
  if (expanded === "false") add(svg, "line", { x1: cx, x2: cx, y1: cy - 3.5, y2: cy + 3.5, stroke });
}

export function toSvg(tree: HTMLElement, title: string): string {
  const { x: left, y: top, width, height } = tree.getBoundingClientRect();
  const frame = {
    x: -MARGIN,
    y: -MARGIN,
    width: Math.ceil(width) + 2 * MARGIN,
    height: Math.ceil(height) + 2 * MARGIN,
  };
  const svg = add(document.createElement("div"), "svg", {
    width: frame.width,
    height: frame.height,
    viewBox: Object.values(frame).join(" "),
    role: "img",
  });
  add(svg, "title", {}, title);
  add(svg, "rect", { ...frame, fill: getComputedStyle(document.body).backgroundColor });

  for (const path of tree.querySelectorAll("path")) {
    const { stroke, strokeWidth, strokeDasharray } = getComputedStyle(path);
    const pen = { stroke, "stroke-width": strokeWidth, "stroke-dasharray": strokeDasharray, "stroke-linecap": "round" };
    add(svg, "path", { d: path.getAttribute("d") ?? "", fill: "none", ...pen });
  }
  for (const element of tree.querySelectorAll('.joint, [data-layout="fan"] .label:not([aria-expanded])')) {
    const box = element.getBoundingClientRect();
    if (box.width === 0) continue;
    const [x, y] = [box.x - left, box.y - top];
    const style = getComputedStyle(element);
    if (element.matches(".joint")) {
      addJoint(svg, element, x + box.width / 2, y + box.height / 2, style.getPropertyValue("--branch").trim());
    } else {
      const leaf = style.getPropertyValue("--leaf").trim();
      const isAffix = !element.matches('[data-kind="word"]');
      const paint = { fill: isAffix ? "none" : leaf, stroke: isAffix ? leaf : "none", "stroke-width": 2 };
      add(svg, "rect", { x, y, width: box.width, height: box.height, rx: 8, ...paint });
    }
  }
  for (const { text, box, parent } of runsIn(tree)) {
    const style = getComputedStyle(parent);
    // The viewer may lack the font, so each run is held to the width that it has here.
    const place = { x: box.x - left, y: box.y - top + 0.8 * box.height, textLength: box.width };
    const font = {
      "font-family": style.fontFamily,
      "font-size": style.fontSize,
      "font-style": style.fontStyle,
      "font-weight": style.fontWeight,
    };
    add(svg, "text", { ...place, lengthAdjust: "spacingAndGlyphs", ...font, fill: style.color }, text);
  }
  return new XMLSerializer().serializeToString(svg);
}
