const ENGLISH = {
  prompt: "Look up a word",
  welcome: "Look up any form of a word, or a compound that is not listed.",
  listed: "",
  headword: "“{word}” is a form of:",
  head: "“{word}” is not listed, but it is built from words that are.",
  parts: "“{word}” is not listed, but some of its parts are.",
  none: "“{word}” is not listed.",
  didYouMean: "Did you mean",
  headTitle: "Its head",
  otherParts: "Its other parts",
  knownParts: "Its parts",
  compounds: "In compounds",
  index: "Headwords",
  credits: "Words are split on your device by Kvisl. Credits and licences",
};

export type Strings = typeof ENGLISH;

const ICELANDIC: Strings = {
  prompt: "Leitaðu að orði",
  welcome: "Leitaðu að hvaða beygingarmynd sem er eða að samsettu orði sem er ekki í orðabókinni.",
  listed: "",
  headword: "„{word}“ er beygingarmynd af:",
  head: "„{word}“ er ekki í orðabókinni en er sett saman úr orðum sem þar er að finna.",
  parts: "„{word}“ er ekki í orðabókinni en sumir liðir orðsins eru þar.",
  none: "„{word}“ er ekki í orðabókinni.",
  didYouMean: "Áttirðu við",
  headTitle: "Síðari liður",
  otherParts: "Aðrir liðir",
  knownParts: "Liðir orðsins",
  compounds: "Í samsetningum",
  index: "Uppflettiorð",
  credits: "Kvisl greinir orðin í tækinu þínu. Heimildir og leyfi",
};

export const STRINGS = { en: ENGLISH, is: ICELANDIC };
