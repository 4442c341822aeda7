// The relations of Universal Dependencies, in words. Each says what a word is to its head.

const RELATIONS: Record<string, [english: string, icelandic: string]> = {
  root: ["main word", "aðalorð"],
  nsubj: ["subject", "frumlag"],
  "nsubj:pass": ["subject of a passive", "frumlag í þolmynd"],
  obj: ["object", "andlag"],
  iobj: ["indirect object", "óbeint andlag"],
  csubj: ["clause as subject", "frumlagssetning"],
  ccomp: ["clause as object", "andlagssetning"],
  xcomp: ["complement", "sagnfylling"],
  obl: ["where, when or how", "staður, tími eða háttur"],
  "obl:agent": ["by whom", "gerandi"],
  "obl:arg": ["required phrase", "fylliliður"],
  vocative: ["who is addressed", "ávarp"],
  expl: ["dummy subject", "gervifrumlag"],
  dislocated: ["moved aside", "fráfærður liður"],
  advcl: ["adverbial clause", "atvikssetning"],
  advmod: ["adverb", "atviksorð"],
  discourse: ["interjection", "upphrópun"],
  aux: ["auxiliary verb", "hjálparsögn"],
  cop: ["linking verb", "tengisögn"],
  mark: ["opens the clause", "aukatenging"],
  nmod: ["describing noun", "nafnorð sem einkunn"],
  "nmod:poss": ["possessor", "eigandi"],
  appos: ["another name", "viðurlag"],
  nummod: ["number", "töluorð"],
  acl: ["describing clause", "setning sem einkunn"],
  "acl:relcl": ["relative clause", "tilvísunarsetning"],
  amod: ["adjective", "lýsingarorð"],
  det: ["determiner", "ákvæðisorð"],
  clf: ["classifier", "flokkunarorð"],
  case: ["preposition", "forsetning"],
  conj: ["coordinated", "hliðskipað"],
  cc: ["conjunction", "aðaltenging"],
  fixed: ["part of a set phrase", "hluti orðasambands"],
  flat: ["part of a name", "hluti heitis"],
  compound: ["part of a compound", "hluti samsetningar"],
  "compound:prt": ["verb particle", "sagnarögn"],
  list: ["list item", "liður í upptalningu"],
  parataxis: ["side clause", "hliðstæð setning"],
  orphan: ["its verb is left out", "sögn er sleppt"],
  goeswith: ["rest of the word", "framhald orðs"],
  reparandum: ["false start", "mismæli"],
  punct: ["punctuation", "greinarmerki"],
  dep: ["other relation", "önnur tengsl"],
};

/** A subtype that has no words of its own takes those of its type. */
export function relationInWords(relation: string): { en: string; is: string } {
  const [en, is] = RELATIONS[relation] ?? RELATIONS[relation.replace(/:.*/, "")] ?? [relation, relation];
  return { en, is };
}
