import { tex } from "@mdit/plugin-tex";
import markdownIt from "markdown-it";
// The command installs it as a dependency, because the bundler corrupts the lone surrogates in its lexer.
import temml from "temml";
import type { Block } from "./markdown.ts";
import { REPORT_MARK } from "./output.ts";
import { STYLESHEET } from "./stylesheet.ts";

/** Gives the data URL of an image that the document names, or nothing if there is no such file. */
export type ImageSource = (name: string) => string | undefined;

interface Heading {
  readonly tag: string;
  readonly id: string;
  /** Escaped, with no markup. */
  readonly label: string;
}

interface Page {
  readonly image: ImageSource;
  readonly headings: Heading[];
  figures: number;
}

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

// Raw HTML is off, so whatever a user wrote can only be text or Markdown.
const markdown: markdownIt = markdownIt({ html: false }).use(tex, {
  mathFence: true,
  render: (source: string, displayMode: boolean): string => {
    const math = temml.renderToString(source, { displayMode, throwOnError: false });
    return displayMode ? `<div class="wide">${math}</div>\n` : math;
  },
});
const { escapeHtml } = markdown.utils;
const { rules } = markdown.renderer;

rules.table_open = (): string => '<div class="wide" tabindex="0"><table>\n';
rules.table_close = (): string => "</table></div>\n";
rules.image = (tokens, at, _, page: Page): string => image(tokens[at].attrGet("src") ?? "", tokens[at].content, page);
rules.heading_open = (tokens, at, _, { headings }: Page): string => {
  const { tag } = tokens[at];
  const label = (tokens[at + 1].children ?? []).map(({ content }) => content).join("");
  const slug = label.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
  const id = headings.some((heading) => heading.id === slug) ? `${slug}-${headings.length}` : slug;
  headings.push({ tag, id, label: escapeHtml(label) });
  return `<${tag} id="${id}">`;
};

/** One page that needs no other file, no script and no network. */
export function toHtml(blocks: readonly Block[], source: ImageSource): string {
  const page: Page = { image: source, headings: [], figures: 0 };
  // Block by block, so that a code fence that the author left open swallows nothing of ours.
  const parts = blocks.map((block) => render(block, page));
  const firstSection = parts.findIndex((part) => part.startsWith("<h2"));
  return `${REPORT_MARK}
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${page.headings[0].label}</title>
<style>${STYLESHEET}</style>
</head>
<body>
<header>${parts.slice(0, firstSection).join("")}</header>
<nav aria-label="Contents"><strong>Contents</strong><ul>${page.headings.map(contentsEntry).join("")}</ul></nav>
<main>
${parts.slice(firstSection).join("")}</main>
</body>
</html>
`;
}

function render(block: Block, page: Page): string {
  if (!block) return "";
  if (typeof block === "string") return markdown.render(block, page);
  if ("file" in block) {
    const caption = `<b>Figure ${++page.figures}.</b> ${escapeHtml(block.alt)}`;
    return `<figure>${image(block.file, block.alt, page)}<figcaption>${caption}</figcaption></figure>\n`;
  }
  // Open from the start, since not every browser can print what is closed.
  return `<details open><summary>${escapeHtml(block.label)}</summary>\n${render(block.content, page)}</details>\n`;
}

function image(name: string, alt: string, page: Page): string {
  const url = page.image(name);
  return url ? `<img src="${url}" alt="${escapeHtml(alt)}">` : escapeHtml(`[Image not included: ${alt || name}]`);
}

function contentsEntry({ tag, id, label }: Heading): string {
  return tag === "h2" || tag === "h3" ? `<li class="${tag}"><a href="#${id}">${label}</a></li>` : "";
}
