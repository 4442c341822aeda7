// What at least one of the oldest supported browsers lacks, and which breaks a page that counts on it. Harmless
// refinements, such as `text-wrap` and `field-sizing`, are left out. esbuild checks the syntax.

export const NEWER_CSS = [
  /\b(light-dark|color-mix|oklab|oklch|lab|lch|hwb|color|round|mod|rem|sin|cos|anchor|calc-size|if)\(/,
  /\b(rgb|hsl)a?\(from /,
  /:(has|nth-child\([^)]* of|user-valid|user-invalid|popover-open|open|modal|state|dir)\b/,
  /@(container|layer|scope|property|starting-style)\b/,
  /\d([dsl]v(h|w|min|max)|cq(w|h|i|b|min|max)|r?lh)\b/,
  /(^|[\s;{])(translate|rotate|scale|container(-type|-name)?|content-visibility|backdrop-filter|user-select|hyphens|mask):/,
  /\bsubgrid\b/,
  // Safari takes only a line in the shorthand.
  /text-decoration: *\w+ +\S/,
];

export const NEWER_SCRIPT = [
  /\.(findLast|findLastIndex|toSorted|toReversed|toSpliced|isWellFormed|toWellFormed|isSubsetOf|symmetricDifference)\(/,
  /\b(Object|Map)\.groupBy|Array\.fromAsync|Promise\.(withResolvers|try)|RegExp\.escape|Iterator\.from/,
  /\b(structuredClone|requestIdleCallback|Intl\.Segmenter|AbortSignal\.(timeout|any)|URL\.(canParse|parse))\b/,
  /\.(checkVisibility|showPopover|showPicker|startViewTransition|getComposedRanges|setHTMLUnsafe)\(/,
  /\.(values|keys|entries|matchAll)\([^()]*\)\.(map|filter|find|some|every|toArray|flatMap|reduce)\((?<!Object\.\w+\([^()]*\)\.\w+\()/,
  // Firefox reflects no ARIA attribute as a property before 119.
  /\baria[A-Z]\w+|\.role\b|\.inert\b/,
];
