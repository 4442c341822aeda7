// The buttons and notes about a hosted dictionary's download: in the footer, and in the place of an answer that waits.

import { byId } from "../../shared/dom.js";
import type { Contents } from "../format.js";
import { filled, LOCALES } from "../locales/index.js";
import { outlastsVisit } from "./device.js";
import type { Host } from "./host.js";

export function setUpControls({ locale, bytes }: Contents, host: Host): void {
  const { strings } = LOCALES[locale];
  const megabytes = new Intl.NumberFormat(locale, { style: "unit", unit: "megabyte", maximumSignificantDigits: 2 });
  const percent = new Intl.NumberFormat(locale, { style: "percent" });
  const storeButtons = [byId("store"), byId("choose-all")];

  for (const button of storeButtons) {
    button.textContent = filled(strings.store, megabytes.format(bytes / 1e6));
    button.addEventListener("click", () => {
      // Or the browser may clear it when space is short. Older ones cannot be asked.
      if ("storage" in navigator) void navigator.storage.persist();
      void host.storeAll();
    });
  }
  byId("risk").textContent = strings.onDemandRisk;
  byId("choose-each").textContent = strings.onDemand;
  byId("choose-each").addEventListener("click", () => {
    host.allowOnDemand();
  });

  host.addEventListener("change", () => {
    const notes = {
      none: host.isOnDemand ? strings.isOnDemand : "",
      running: filled(strings.storing, percent.format(host.share)),
      failed: strings.notStored,
      done: outlastsVisit() ? strings.stored : strings.untilClosed,
    };
    byId("offline").hidden = false;
    byId("stored").textContent = byId("progress").textContent = notes[host.download];
    for (const button of storeButtons) button.hidden = host.download === "running" || host.download === "done";
  });
}
