// The interface's language and theme: the system's, until the visitor chooses.

import { byId } from "./dom.js";
import { type Locale, translatePage } from "./strings.js";

type Name = "locale" | "theme";

// A browser that blocks storage throws, and the choice then lasts for the visit.
function recall(name: Name): string | null {
  try {
    return localStorage.getItem(`kvisl.${name}`);
  } catch {
    return null;
  }
}

function remember(name: Name, value: string): void {
  try {
    localStorage.setItem(`kvisl.${name}`, value);
  } catch {
    // See above.
  }
}

export function setUpLocale(onChange: (locale: Locale) => void): void {
  const button = byId("locale");
  function apply(locale: Locale): void {
    translatePage(locale);
    button.lang = locale === "is" ? "en" : "is";
    button.textContent = locale === "is" ? "English" : "Íslenska";
    onChange(locale);
  }
  const preferred = recall("locale") ?? navigator.languages.find((tag) => /^(is|en)\b/.test(tag));
  apply(preferred?.startsWith("is") ? "is" : "en");
  button.addEventListener("click", () => {
    remember("locale", button.lang);
    apply(button.lang as Locale);
  });
}

export function setUpTheme(): void {
  const button = byId("theme");
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = recall("theme");
  const isDark = () => (chosen ? chosen === "dark" : system.matches);
  function apply(): void {
    document.documentElement.style.colorScheme = isDark() ? "dark" : "light";
    button.setAttribute("aria-pressed", String(isDark()));
  }
  apply();
  system.addEventListener("change", apply);
  button.addEventListener("click", () => {
    chosen = isDark() ? "light" : "dark";
    remember("theme", chosen);
    apply();
  });
}
