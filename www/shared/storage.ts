// What the browser keeps for a visitor. One that blocks storage throws, and nothing then outlasts the visit.

const STORES = {
  locale: "localStorage",
  theme: "localStorage",
  language: "localStorage",
  // The visitor's text goes when the tab is closed.
  visit: "sessionStorage",
  // The folder of a dictionary that may ask its host for what a search needs.
  onDemand: "sessionStorage",
} as const;

type Name = keyof typeof STORES;

export function recall(name: Name): string | null {
  try {
    return window[STORES[name]].getItem(`kvisl.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: Name, value: string): void {
  try {
    // A value that is too large must not leave an older one in its place.
    window[STORES[name]].removeItem(`kvisl.${name}`);
    window[STORES[name]].setItem(`kvisl.${name}`, value);
  } catch {
    // See above.
  }
}
