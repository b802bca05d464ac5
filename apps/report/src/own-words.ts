import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { MatineeError } from "@matinee/core";
import { type Block, text } from "./markdown.ts";
import { readIfPresent } from "./output.ts";

/** What the report's author wrote. The title and byline are plain text, and the rest is Markdown. */
export interface OwnWords {
  readonly title?: string;
  readonly byline: readonly string[];
  readonly opening: string;
  readonly sections: readonly { readonly heading: string; readonly body: string }[];
}

const FILE = "my-words.md";

const TEMPLATE = `<!--
This file is yours: Matinee never changes it. Fill in what you like, then run \`matinee report\` again.
Markdown under a heading opens that section of REPORT.md and REPORT.html. A new ## heading adds a section.
-->

Title:
Author:
Date:

${["Summary", "Introduction", "Data", "Method", "Results", "Conclusion", "References"].map((name) => `## ${name}\n`).join("\n")}`;

const FIELD = /^(#(?= )|(?:title|author|date):)(.*)$/gim;

/** Starts the file where there is none. */
export async function readOwnWords(directory: string): Promise<OwnWords> {
  const path = join(directory, FILE);
  await writeFile(path, TEMPLATE, { flag: "wx" }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EEXIST") throw error;
  });
  const source = (await readIfPresent(path)) ?? "";
  if (source.includes("\0")) throw new MatineeError("BAD_DATA", `${path} is not UTF-8 text. Save it as UTF-8.`);
  return parseOwnWords(source);
}

export async function parseOwnWords(source: string): Promise<OwnWords> {
  const { default: markdownIt } = await import("markdown-it");
  const lines = source.replace(/^\s*<!--.*?-->|^\ufeff/s, "").split(/\r\n?|\n/);
  // Parsed, because a line of R in a code block can start with ## too.
  const tokens = markdownIt().parse(lines.join("\n"), {});
  const headings = tokens.flatMap(({ type, markup, level, map }, at) =>
    type === "heading_open" && markup === "##" && level === 0 && map
      ? { heading: tokens[at + 1].content, line: map[0] }
      : [],
  );
  const between = (from: number, to?: number): string =>
    lines
      .slice(from, to)
      .join("\n")
      .replace(/^\s*\n/, "")
      .trimEnd();
  const head = between(0, headings[0]?.line);
  const fields = [...head.matchAll(FIELD)]
    .map(([, name, value]) => ({ isTitle: /^[#t]/i.test(name), value: value.trim() }))
    .filter(({ value }) => value);
  const title = fields.find(({ isTitle }) => isTitle);
  return {
    title: title?.value,
    byline: fields.filter((field) => field !== title).map(({ value }) => value),
    opening: head.replace(FIELD, "").trim(),
    sections: headings
      .map(({ heading, line }, at) => ({ heading, body: between(line + 1, headings[at + 1]?.line) }))
      .filter(({ body }) => body),
  };
}

/** The author's paragraphs open our section of the same name. A section that we lack comes before the conclusion. */
export function withOwnWords([ourTitle, ...ours]: readonly Block[], words: OwnWords): Block[] {
  const isHeading = (block: Block, heading: string): boolean =>
    typeof block === "string" && block.toLowerCase() === `## ${heading.toLowerCase()}`;
  const added = words.sections
    .filter(({ heading }) => !ours.some((block) => isHeading(block, heading)))
    .flatMap(({ heading, body }) => [`## ${heading}`, body]);
  const blocks = ours.flatMap((block) => [
    block,
    ...words.sections.filter(({ heading }) => isHeading(block, heading)).map(({ body }) => body),
  ]);
  const conclusion = blocks.indexOf("## Conclusion");
  return [
    words.title ? `# ${text(words.title)}` : ourTitle,
    words.byline.length > 0 && `*${words.byline.map(text).join(" · ")}*`,
    words.opening,
    ...blocks.toSpliced(conclusion < 0 ? blocks.length : conclusion, 0, ...added),
  ];
}
