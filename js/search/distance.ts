/** How many letters must be put in, left out or changed to make one word of the other. */
export function editDistance(one: string, other: string): number {
  let above = Array.from({ length: other.length + 1 }, (_, column) => column);
  for (let line = 0; line < one.length; line++) {
    const row = [line + 1];
    for (let column = 0; column < other.length; column++) {
      const changed = (above[column] as number) + Number(one[line] !== other[column]);
      row.push(Math.min(changed, (above[column + 1] as number) + 1, (row[column] as number) + 1));
    }
    above = row;
  }
  return above[other.length] as number;
}
