// The interface's language: the system's, until the visitor chooses.

import { byId } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";
import { type Locale, translatePage } from "./strings.js";

export function setUpLocale(): void {
  const button = byId("locale");
  function apply(locale: Locale): void {
    translatePage(locale);
    button.lang = locale === "is" ? "en" : "is";
    button.textContent = locale === "is" ? "English" : "Íslenska";
    byId("tree").setAttribute("locale", locale);
  }
  const preferred = recall("locale") ?? navigator.languages.find((tag) => /^(is|en)\b/.test(tag));
  apply(preferred?.startsWith("is") ? "is" : "en");
  button.addEventListener("click", () => {
    remember("locale", button.lang);
    apply(button.lang as Locale);
  });
}
