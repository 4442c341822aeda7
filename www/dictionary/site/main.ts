// Shows the answer to what is typed in the box or named in the address.

import type { Contents } from "../format.js";
import { LOCALES } from "../locales/index.js";
import { bindToAddress, LONGEST_QUERY } from "./address.js";
import { byId } from "./dom.js";
import { offerOffline } from "./offline.js";
import { dataOf } from "./scripts.js";
import { createSearch, type Screen } from "./search.js";

/** After the first, the last word's answer gives way to a notice. After the second, the download may have stalled. */
const SLOW_MS = 400;
const STALLED_MS = 6000;

const query = byId("query") as HTMLInputElement;
const retry = byId("retry");

function draw(screen: Screen): void {
  for (const [id, content] of Object.entries(screen)) byId(id).replaceChildren(...content);
}

function notify(notice: string): void {
  draw({ status: [notice], spelling: [], answer: [] });
}

function start(contents: Contents): void {
  const { strings } = LOCALES[contents.locale];
  const search = createSearch(contents);
  let latest: symbol | undefined;
  let notices: number[] = [];
  let offline: Promise<void> | undefined;

  function setWaiting(isWaiting: boolean): void {
    notices.forEach(clearTimeout);
    retry.hidden = true;
    byId("answer").setAttribute("aria-busy", String(isWaiting));
    if (!isWaiting) return;
    notices = [
      window.setTimeout(notify, SLOW_MS, strings.loading),
      window.setTimeout(() => (retry.hidden = false), STALLED_MS),
    ];
  }

  async function show(): Promise<void> {
    const text = query.value.trim();
    const word = text.length > LONGEST_QUERY ? `${text.slice(0, LONGEST_QUERY)}…` : text;
    const own = (latest = Symbol());
    document.title = word ? `${word} · ${contents.title}` : contents.title;
    setWaiting(true);
    try {
      for await (const screen of search(word)) {
        if (own !== latest) return;
        draw(screen);
        setWaiting(false);
        // Storing must not compete with the first answer.
        offline ??= offerOffline(contents).catch(console.warn);
      }
    } catch (error) {
      console.warn(error);
      if (own !== latest) return;
      setWaiting(false);
      notify(strings.failed);
      retry.hidden = false;
    }
  }

  query.lang = contents.language;
  bindToAddress(query, () => {
    void show();
    // The link that was followed goes with the old entry.
    document.querySelector("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  query.addEventListener("input", () => void show());
  void show();
}

const contents = dataOf(byId("contents")) as Contents | undefined;
const { strings } = LOCALES[contents?.locale ?? "en"];
byId("credits").textContent = strings.credits;
query.placeholder = strings.prompt;
query.setAttribute("aria-label", strings.prompt);
retry.textContent = strings.retry;
// Only a reload ends a stalled request, and finds the files of a newer build. The address keeps the word.
retry.addEventListener("click", () => {
  location.reload();
});
if (contents) start(contents);
else {
  notify(strings.failed);
  retry.hidden = false;
}
