// A line that says why a view is empty: that its model is loading, that it failed, or anything else.

import type { Model } from "#languages";
import { button, byId, create } from "../shared/dom.js";
import { atHand, loadOnce } from "./models.js";
import { type Phrase, setPhrase, worded } from "./strings.js";
import { holdFocus } from "./text/panel.js";

export class Notice {
  readonly #message = create("p", { role: "status" });
  readonly #remedy = create("div", {});
  #turn = 0;

  constructor(id: string) {
    byId(id).append(this.#message, this.#remedy);
  }

  /** Also gives up on what `whenLoaded` was waiting for. */
  say(message?: Phrase): void {
    this.#turn++;
    setPhrase(this.#message, message);
    this.#remedy.replaceChildren();
  }

  /** Calls `show` at once if the model is at hand. */
  whenLoaded<Loaded>(model: Model<Loaded>, failure: Phrase, show: (loaded: Loaded) => void): void {
    const loaded = atHand(model);
    this.say(loaded ? undefined : "loading");
    if (loaded) {
      show(loaded);
      return;
    }
    const turn = this.#turn;
    const again = () => {
      this.whenLoaded(model, failure, show);
    };
    loadOnce(model).then(
      () => {
        if (turn === this.#turn) again();
      },
      (error: unknown) => {
        if (turn === this.#turn) this.#fail(failure, error, again);
      },
    );
  }

  #fail(failure: Phrase, error: unknown, again: () => void): void {
    this.say(failure);
    const retry = () => {
      holdFocus();
      again();
    };
    this.#remedy.append(
      create("p", { class: "caption", lang: "en" }, error instanceof Error ? error.message : String(error)),
      button({ class: "chip" }, retry, worded("retry")),
    );
  }
}
