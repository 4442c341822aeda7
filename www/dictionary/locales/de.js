export const columns = {
  headword: ["wort", "stichwort", "begriff", "ausdruck", "eintrag"],
  definition: ["bedeutung", "übersetzung", "erklärung", "erläuterung", "beschreibung"],
};

/** @type {typeof import("./en.js").strings} */
export const strings = {
  prompt: "Wort nachschlagen",
  welcome: "Schlagen Sie eine beliebige Wortform nach oder eine Zusammensetzung, die nicht verzeichnet ist.",
  several: "„{word}“ hat mehrere Lesarten:",
  headword: "„{word}“ ist eine Form von:",
  alike: "„{word}“ ist in dieser Schreibung nicht verzeichnet. Gemeint sein könnte:",
  covered: "„{word}“ ist nicht verzeichnet, besteht aber aus verzeichneten Wörtern.",
  parts: "„{word}“ ist nicht verzeichnet, wohl aber ein Teil davon.",
  none: "„{word}“ ist nicht verzeichnet.",
  didYouMean: "Meinten Sie",
  alikeTitle: "Ähnlich geschrieben",
  headTitle: "Grundwort",
  otherParts: "Weitere Bestandteile",
  knownParts: "Bestandteile",
  compounds: "In Zusammensetzungen",
  more: "{count} weitere",
  index: "Stichwörter",
  loading: "Wird geladen…",
  failed: "Dieser Teil des Wörterbuchs konnte nicht geladen werden.",
  retry: "Erneut versuchen",
  store: "Alles für die Offline-Nutzung speichern ({size})",
  partlyStored: "Einträge werden bei Bedarf geladen. Der Server sieht daher ungefähr, wo im Alphabet Sie suchen.",
  storing: "Wird gespeichert… {share}",
  stored: "Das ganze Wörterbuch ist auf diesem Gerät gespeichert.",
  notStored: "Nicht alles konnte gespeichert werden. Prüfen Sie die Verbindung und den freien Speicherplatz.",
  credits: "Kvisl zerlegt die Wörter auf Ihrem Gerät. Quellen und Lizenzen",
};
