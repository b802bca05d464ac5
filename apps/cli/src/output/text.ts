/** Spells out control characters, so that text from a file cannot steer the terminal. */
export function plain(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (control) => {
    return `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

export function count(value: number): string {
  return value.toLocaleString("en-US");
}

/** A list's score, which may be a tiny share. */
export function scoreText(value: number): string {
  return value !== 0 && Math.abs(value) < 0.01 ? value.toPrecision(2) : value.toFixed(3);
}

/** Aligned columns. `alignment` has a letter for each: `l` for left, `r` for right. */
export function table(alignment: string, rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(plain));
  const widths = [...alignment].map((_, column) => cells.reduce((most, row) => Math.max(most, row[column].length), 0));
  const pad = (cell: string, column: number): string =>
    alignment[column] === "r" ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

export function span({ low, high }: { low: number; high: number }, digits = 5): string {
  return `${low.toFixed(digits)} to ${high.toFixed(digits)}`;
}
