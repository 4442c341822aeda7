export function printTable(heading, rows) {
  for (const row of [heading, heading.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
  console.log();
}

/** Three significant digits: a benchmark has no more. */
export const rounded = (number) => number.toLocaleString("en", { maximumSignificantDigits: 3 });
