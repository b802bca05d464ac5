import { markdownText } from "@matinee/report";
import type { TableFormat } from "../flags/study.ts";
import { csvField } from "./records.ts";
import { plain, table } from "./text.ts";

type Rows = readonly (readonly string[])[];

const WRITERS: Record<TableFormat, (alignment: string, rows: Rows) => string> = {
  text: table,
  markdown,
  csv: (_, rows) => rows.map((row) => row.map(csvField).join(",")).join("\n"),
  latex,
};

/** The first row holds the headings, which are never a user's text. `alignment` has a letter for each column: `l` for left, `r` for right. */
export function formatTable(format: TableFormat, alignment: string, rows: Rows): string {
  return WRITERS[format](alignment, rows);
}

function markdown(alignment: string, [headings, ...rows]: Rows): string {
  const body = rows.map((row) => row.map(markdownText));
  const rule = [...alignment].map((side) => (side === "r" ? "---:" : "---"));
  return [headings, rule, ...body].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

/** Needs no package. */
function latex(alignment: string, rows: Rows): string {
  const [headings, ...body] = rows.map((row) => `${row.map(latexText).join(" & ")} \\\\`);
  return [`\\begin{tabular}{${alignment}}`, "\\hline", headings, "\\hline", ...body, "\\hline", "\\end{tabular}"].join(
    "\n",
  );
}

const LATEX_SYMBOLS: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "`": "\\textasciigrave{}",
  // At the start of a row, these two would be read as arguments of the line break before them.
  "[": "{[}",
  "*": "{*}",
  // Two in a row would make a dash.
  "-": "-{}",
};

function latexText(text: string): string {
  return plain(text).replace(/[\\^~<>|`[*{}$&#_%]|-(?=-)/g, (symbol) => LATEX_SYMBOLS[symbol] ?? `\\${symbol}`);
}
