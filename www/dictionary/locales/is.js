export const columns = {
  headword: ["orð", "uppflettiorð", "fletta", "hugtak", "heiti", "íðorð"],
  definition: ["skýring", "merking", "þýðing", "skilgreining", "útskýring", "lýsing"],
};

/** @type {typeof import("./en.js").strings} */
export const strings = {
  prompt: "Leitaðu að orði",
  welcome: "Leitaðu að hvaða beygingarmynd sem er eða að samsettu orði sem er ekki í orðabókinni.",
  several: "„{word}“ má lesa á fleiri en einn veg:",
  headword: "„{word}“ er beygingarmynd af:",
  alike: "„{word}“ er ekki í orðabókinni með þessum rithætti. Átt gæti verið við:",
  covered: "„{word}“ er ekki í orðabókinni en er sett saman úr orðum sem þar er að finna.",
  parts: "„{word}“ er ekki í orðabókinni en sumir liðir orðsins eru þar.",
  none: "„{word}“ er ekki í orðabókinni.",
  didYouMean: "Áttirðu við",
  alikeTitle: "Svipaður ritháttur",
  headTitle: "Síðari liður",
  otherParts: "Aðrir liðir",
  knownParts: "Liðir orðsins",
  compounds: "Í samsetningum",
  more: "{count} í viðbót",
  index: "Uppflettiorð",
  loading: "Hleð…",
  failed: "Ekki tókst að sækja þennan hluta orðabókarinnar.",
  retry: "Reyna aftur",
  store: "Vista alla orðabókina til notkunar án nets ({size})",
  partlyStored:
    "Flettur eru sóttar eftir þörfum og því sér hýsingaraðilinn nokkurn veginn hvar í stafrófinu þú leitar.",
  storing: "Vista… {share}",
  stored: "Öll orðabókin er vistuð í þessu tæki.",
  notStored: "Ekki tókst að vista allt. Athugaðu nettenginguna og laust pláss.",
  credits: "Kvisl greinir orðin í tækinu þínu. Heimildir og leyfi",
};
