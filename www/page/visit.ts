// Carries the visitor's text, and the place in it, over a reload.

import { recall, remember } from "../shared/storage.js";
import type { Place } from "./text/passage.js";

export interface Visit {
  tag: string;
  text: string;
  cuts?: string;
  place?: Place;
}

/** Nothing if the tab has come to another address since. */
export function recallVisit(): Visit | undefined {
  const saved = JSON.parse(recall("visit") ?? "null") as (Visit & { fragment: string }) | null;
  return saved?.fragment === location.hash ? saved : undefined;
}

export function rememberOnLeaving(describe: () => Visit): void {
  const save = () => {
    remember("visit", JSON.stringify({ ...describe(), fragment: location.hash }));
  };
  addEventListener("pagehide", save);
  // A phone discards a tab in the background without any further event.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) save();
  });
}
