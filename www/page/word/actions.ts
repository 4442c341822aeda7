// The buttons that take a tree away with you.

import type { KvislTreeElement } from "kvisl/element-core";
import type { Part } from "kvisl/is";
import { type Address, linkTo } from "../address.js";
import { byId, create } from "../../shared/dom.js";
import { setPhrase } from "../strings.js";
import { brackets } from "./notation.js";
import { toSvg } from "./picture.js";

const CONFIRMATION_MS = 2500;
const confirmation = byId("confirmation");
let fading: number | undefined;

async function copy(text: string): Promise<void> {
  clearTimeout(fading);
  try {
    await navigator.clipboard.writeText(text);
    setPhrase(confirmation, "copied");
  } catch {
    setPhrase(confirmation, "copyFailed");
  }
  fading = window.setTimeout(() => {
    setPhrase(confirmation, undefined);
  }, CONFIRMATION_MS);
}

function save(view: KvislTreeElement, tree: Part): void {
  const drawing = view.shadowRoot?.querySelector<HTMLElement>(".tree");
  if (!drawing) return;
  const href = URL.createObjectURL(new Blob([toSvg(drawing, brackets(tree))], { type: "image/svg+xml" }));
  const name = /[\p{L}\p{N}][\p{L}\p{M}\p{N}-]{0,79}/u.exec(tree.text)?.[0] ?? "kvisl";
  create("a", { href, download: `${name}.svg` }).click();
  URL.revokeObjectURL(href);
}

export function setUpActions(view: KvislTreeElement, addressShown: () => Address | undefined): void {
  const actions: Record<string, (tree: Part, address: Address) => unknown> = {
    "copy-link": (_, address) => copy(linkTo(address)),
    "copy-brackets": (tree) => copy(brackets(tree)),
    "copy-json": (tree) => copy(JSON.stringify(tree, null, 2)),
    "save-svg": (tree) => {
      save(view, tree);
    },
  };
  for (const [id, act] of Object.entries(actions)) {
    byId(id).addEventListener("click", () => {
      const address = addressShown();
      if (view.tree && address) act(view.tree, address);
    });
  }
}
