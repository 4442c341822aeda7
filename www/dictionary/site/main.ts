// Shows the answer to what is typed in the box or named in the address.

import { byId } from "../../shared/dom.js";
import type { Contents } from "../format.js";
import { LOCALES } from "../locales/index.js";
import { bindToAddress, LONGEST_QUERY } from "./address.js";
import { setUpControls } from "./controls.js";
import { Host } from "./host.js";
import { createSearch } from "./search.js";
import { dataOf, DISK } from "./source.js";
import { Waiting } from "./waiting.js";

const query = byId("query", HTMLInputElement);

function start(contents: Contents): void {
  const host = location.protocol === "file:" ? undefined : new Host(contents);
  const search = createSearch(contents, host ?? DISK);
  const waiting = new Waiting(LOCALES[contents.locale].strings, host);
  let latest: symbol | undefined;

  async function show({ isTyping = false } = {}): Promise<void> {
    const text = query.value.trim();
    const word = text.length > LONGEST_QUERY ? `${text.slice(0, LONGEST_QUERY)}…` : text;
    const own = (latest = Symbol());
    document.title = word ? `${word} · ${contents.title}` : contents.title;
    host?.beginSearch(isTyping);
    waiting.begin();
    try {
      for await (const screen of search(word)) {
        if (own !== latest) return;
        waiting.end("none");
        for (const [id, content] of Object.entries(screen)) byId(id).replaceChildren(...content);
      }
    } catch (error) {
      if (own !== latest) return;
      console.warn(error);
      waiting.end("failed");
    }
  }

  if (host) setUpControls(contents, host);
  query.lang = contents.language;
  bindToAddress(query, () => {
    void show();
    // The link that was followed goes with the old entry.
    document.querySelector("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  query.addEventListener("input", () => void show({ isTyping: true }));
  void show();
}

const contents = dataOf(byId("contents")) as Contents | undefined;
const { strings } = LOCALES[contents?.locale ?? "en"];
byId("credits").textContent = strings.credits;
query.placeholder = strings.prompt;
query.setAttribute("aria-label", strings.prompt);
if (contents) start(contents);
else new Waiting(strings).end("failed");
