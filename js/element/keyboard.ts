// Moves through a tree by the keys of the ARIA tree view pattern.

/** The labels, each before its modifier's and then its head's. */
export function labelsOf(tree: Element): HTMLElement[] {
  return Array.from(tree.querySelectorAll<HTMLElement>(".label"));
}

/** What a key does on `label`: a label to move to, an action, or nothing. */
export function interpretKey(
  key: string,
  label: HTMLElement,
  tree: Element,
): HTMLElement | "toggle" | "choose" | undefined {
  const visible = labelsOf(tree).filter((other) => other.offsetParent !== null);
  const next = visible[visible.indexOf(label) + 1] ?? label;
  const expanded = label.getAttribute("aria-expanded");
  switch (key) {
    case "ArrowDown":
      return next;
    case "ArrowUp":
      return visible[visible.indexOf(label) - 1] ?? label;
    case "ArrowRight":
      if (expanded === "false") return "toggle";
      return expanded === "true" ? next : label;
    case "ArrowLeft":
      if (expanded === "true") return "toggle";
      return (label.closest(".parts")?.previousElementSibling as HTMLElement | undefined) ?? label;
    case "Home":
      return visible[0];
    case "End":
      return visible.at(-1);
    case " ":
      return "toggle";
    case "Enter":
      return "choose";
    default:
      return undefined;
  }
}
