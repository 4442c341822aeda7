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

/** The text that is in view, in runs of one style on one line. */
function runsIn(tree: Element): Run[] {
  const runs: Run[] = [];
  const range = document.createRange();
  const walker = document.createTreeWalker(tree, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node?.parentElement; node = walker.nextNode()) {
    const parent = node.parentElement;
    const isLink = parent.matches("[data-letters]");
    range.selectNode(isLink ? parent : node);
    const box = range.getBoundingClientRect();
    const text = (isLink ? "·" : "") + (node.textContent ?? "");
    const last = runs.at(-1);
    if (last?.parent === parent && last.box.y === box.y) {
      last.text += text;
      last.box.width += box.width;
    } else if (box.width > 0) {
      runs.push({ text, box, parent });
    }
  }
  return runs;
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
      const fill = getComputedStyle(tree.querySelector("path") ?? tree).stroke;
      const shape = element.matches("[aria-expanded] > *")
        ? { r: 7, fill: "none", stroke: fill }
        : { r: 3, fill, stroke: fill };
      add(svg, "circle", { cx: x + box.width / 2, cy: y + box.height / 2, ...shape });
    } else if (element.matches('[data-kind="word"]')) {
      add(svg, "rect", { x, y, width: box.width, height: box.height, rx: 8, fill: style.backgroundColor });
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
