// What stands in the place of an answer that is late, or has failed.

import { byId } from "../../shared/dom.js";
import type { Strings } from "../locales/index.js";
import type { Host } from "./host.js";

/** After the first, the last word's answer gives way to a notice. After the second, a download may have stalled. */
const SLOW_MS = 400;
const STALLED_MS = 6000;

type Stage = "none" | "slow" | "stalled" | "failed";

export class Waiting {
  #stage: Stage = "none";
  #timers: number[] = [];

  constructor(
    private readonly strings: Strings,
    private readonly host?: Host,
  ) {
    host?.addEventListener("change", () => {
      this.#show(this.#stage);
    });
    byId("retry").textContent = strings.retry;
    // Only a reload ends a stalled request, and finds the files of a newer build. The address keeps the word.
    byId("retry").addEventListener("click", () => {
      location.reload();
    });
  }

  /** A wait that is under way goes on, so that typing neither hides its notice nor puts it off. */
  begin(): void {
    if (this.#timers.length > 0) return;
    byId("answer").setAttribute("aria-busy", "true");
    this.#timers = [
      window.setTimeout(this.#show, SLOW_MS, "slow"),
      window.setTimeout(this.#show, STALLED_MS, "stalled"),
    ];
  }

  end(stage: "none" | "failed"): void {
    this.#timers.splice(0).forEach(clearTimeout);
    byId("answer").setAttribute("aria-busy", "false");
    this.#show(stage);
  }

  readonly #show = (stage: Stage): void => {
    const isHeld = (stage === "slow" || stage === "stalled") && Boolean(this.host?.isHolding);
    const choice = byId("choice");
    // A button that goes would take the focus with it.
    if (!isHeld && choice.contains(document.activeElement)) document.querySelector("main")?.focus();
    this.#stage = stage;
    choice.hidden = !isHeld;
    byId("retry").hidden = isHeld || stage === "none" || stage === "slow";
    if (stage === "none") return;

    const notice = this.strings[stage === "failed" ? "failed" : isHeld ? "private" : "loading"];
    // A screen reader would say the same notice again.
    if (byId("status").textContent !== notice) byId("status").textContent = notice;
    for (const id of ["spelling", "answer"]) byId(id).replaceChildren();
  };
}
