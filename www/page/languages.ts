// The languages that the page splits. Each is loaded when it is first chosen.

import { load as loadGerman } from "kvisl/de";
import germanWasm from "kvisl/de.wasm";
import { load as loadIcelandic, type Splitter } from "kvisl/is";
import icelandicWasm from "kvisl/is.wasm";

export const LANGUAGES = {
  is: {
    load: () => loadIcelandic({ wasm: new URL(icelandicWasm, import.meta.url) }),
    opening: "heildarraforkuþörf",
    words: ["hæfnispróf", "heimsenda", "Vaðlaheiðarvegavinnuverkfærageymsluskúr"],
    text:
      "Veðurstofan spáir norðaustanátt og snjókomu á fjallvegum í nótt. Björgunarsveitir eru í viðbragðsstöðu " +
      "og ferðamenn eru beðnir um að kynna sér veðurspána áður en þeir leggja af stað frá höfuðborgarsvæðinu.",
  },
  de: {
    load: () => loadGerman({ wasm: new URL(germanWasm, import.meta.url) }),
    opening: "Hochspannungsnetzgerät",
    words: ["Berufserfahrung", "Staubecken", "Kraftfahrzeug-Haftpflichtversicherung"],
    text:
      "Der Wetterdienst erwartet am Wochenende Schneefall bis ins Flachland. Autofahrer sollten Winterreifen " +
      "aufziehen, und am Hauptbahnhof ist mit Fahrplanänderungen zu rechnen.",
  },
};

export type Language = keyof typeof LANGUAGES;

const splitters = new Map<Language, Promise<Splitter>>();

/** A load that failed is tried afresh by the next call. */
export function splitterOf(language: Language): Promise<Splitter> {
  const splitter = splitters.get(language) ?? LANGUAGES[language].load();
  splitters.set(language, splitter);
  splitter.catch(() => splitters.delete(language));
  return splitter;
}
