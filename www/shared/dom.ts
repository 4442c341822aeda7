export function byId<Kind extends HTMLElement = HTMLElement>(id: string, kind?: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`index.html lacks #${id}`);
  return element as Kind;
}

/** Strings among the children become text, never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function button(
  attributes: Record<string, string>,
  onClick: () => void,
  ...children: (Node | string)[]
): HTMLButtonElement {
  const element = create("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/** Marks one button of a group as the chosen one. */
export function press(group: Element, chosen: Element): void {
  group.querySelector('[aria-pressed="true"]')?.setAttribute("aria-pressed", "false");
  chosen.setAttribute("aria-pressed", "true");
}

/** Unlike scrollIntoView, this scrolls only `frame`, and leaves the page where it is. */
export function reveal(frame: Element, element: Element): void {
  const [outer, inner] = [frame.getBoundingClientRect(), element.getBoundingClientRect()];
  const margin = Math.max(0, Math.min(inner.height, (outer.height - inner.height) / 2));
  if (inner.top < outer.top) frame.scrollTop += inner.top - outer.top - margin;
  else if (inner.bottom > outer.bottom) frame.scrollTop += inner.bottom - outer.bottom + margin;
}
