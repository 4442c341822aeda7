// The theme: the system's, until the visitor chooses. This is a script of its own, which runs before the first paint.

import { byId } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";

const system = matchMedia("(prefers-color-scheme: dark)");
let chosen = recall("theme");
const isDark = () => (chosen ? chosen === "dark" : system.matches);

function apply(): void {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  document.getElementById("theme")?.setAttribute("aria-pressed", String(isDark()));
}

apply();
system.addEventListener("change", apply);
document.addEventListener("DOMContentLoaded", () => {
  apply();
  byId("theme").addEventListener("click", () => {
    chosen = isDark() ? "light" : "dark";
    remember("theme", chosen);
    apply();
  });
});
