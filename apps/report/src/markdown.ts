export interface Figure {
  readonly file: `${string}.png`;
  /** Plain text that says what the chart shows. */
  readonly alt: string;
  readonly draw: () => Promise<Uint8Array>;
}

/** Markdown that a reader can fold away. */
export interface Folded {
  /** Plain text of our own. */
  readonly label: string;
  readonly content: string;
}

/** Markdown or a figure. Empty blocks are dropped, so a section can write `condition && block`. */
export type Block = string | Figure | Folded | false | undefined;

interface Column<Row> {
  readonly heading: string;
  /** Returns Markdown, so users' text must go through `text`. */
  readonly cell: (row: Row) => string;
  readonly left?: boolean;
}

/** Makes anything a user wrote inert: no markup, maths, link, line break or terminal escape. */
export function text(raw: string): string {
  return raw
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd")
    .replace(/[\\`*_~[\]<>|$#@]|&(?=\w+;)|:(?=\S)|(?<=www)\./gi, "\\$&");
}

/** A name that can be typed on the command line. Code spans have no escapes, so an odd name is set as text. */
export function code(name: string): string {
  return /^[\w:=,.+-]+$/.test(name) ? `\`${name}\`` : text(name);
}

export const MODEL_COLUMN: Column<{ readonly name: string }> = {
  heading: "Model",
  left: true,
  cell: ({ name }) => code(name),
};

export function paragraph(...sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}

export function formula(tex: string): string {
  return `\`\`\`math\n${tex}\n\`\`\``;
}

export function table<Row>(rows: readonly Row[], columns: readonly (Column<Row> | false | undefined)[]): string {
  const shown = columns.filter((column) => typeof column === "object");
  return [
    shown.map(({ heading }) => heading),
    shown.map(({ left }) => (left ? "---" : "---:")),
    ...rows.map((row) => shown.map(({ cell }) => cell(row))),
  ]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

/** Keeps a long table from breaking up the argument. */
export function folded(label: string, content: string): Folded {
  return { label, content };
}
