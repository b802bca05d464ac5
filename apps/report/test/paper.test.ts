import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compose, figuresOf, toMarkdown } from "../src/document.ts";
import { toHtml } from "../src/html.ts";
import { writeFinding, writeReport } from "../src/index.ts";
import { parseOwnWords, withOwnWords } from "../src/own-words.ts";
import { model, study } from "./fixture.ts";
import { emptyFolder } from "./folder.ts";

const report = (results) => toMarkdown(compose({ results }), "figures");
const sections = (text) => [...text.matchAll(/^## (.+)/gm)].map(([, heading]) => heading);
const withWords = async (source) => withOwnWords(compose({ results: study() }), await parseOwnWords(source));

test("the report has the shape of a paper, and lists only the works that it cites", () => {
  const text = report(study());
  expect(sections(text).join()).toBe(
    "Summary,Introduction,Data,Method,Results,Conclusion,References,Appendix: this run",
  );
  expect(text).toContain("- McKinnon, C. (2020)");
  expect(text).not.toContain("Steck");
});

test("a model that we don't know is scored, with no talk of a capstone", () => {
  const text = report(study({ models: [model("./mine.js", 0.7), model("mf", 0.8)] }));
  expect(text).toContain("| ./mine.js | 0.70000 |");
  expect(text).not.toMatch(/capstone|undefined|--model mf/);
});

test("a fall and its interval have the same sign", () => {
  const models = [model("movie", 0.9), model("movie-user", 0.88)];
  const differences = [{ from: "movie", to: "movie-user", change: -0.02, low: -0.03, high: -0.01 }];
  expect(report(study({ models, differences }))).toMatch(/lowers the RMSE by 0\.02000.*0\.01000 to 0\.03000/);
});

test("of 5,000 genres, each of two tables lists 50", () => {
  const byGenre = Array.from({ length: 5000 }, (_, at) => ({ genre: `g${at}`, count: 5000 - at, mean: 10 / 3 }));
  const text = report(study({}, { genres: { combinations: 1, unlisted: 0, byGenre } }));
  expect(text.match(/^\| g\d+ .* 3\.33 \|$/gm)).toHaveLength(100);
});

test("scores too close to tell apart get a close-up", () => {
  const alt = (...models) =>
    figuresOf(compose({ results: study({ models }) })).find(({ file }) => file === "rmse.png").alt;
  const close = [model("movie-user", 0.86535), model("movie-user-age", 0.86452)];
  expect(alt(model("mean", 1.06), ...close)).toContain("magnifies 2 close scores");
  expect(alt(...close)).not.toContain("magnifies");
});

test("the author's words open our sections, and add their own", async () => {
  const source =
    "\ufeffTitle: A *test*\r\nAuthor: Ana\r\n\r\n## method\r\n```r\r\n## not a heading\r\n```\r\n## Thanks\r\nTo Bo.";
  const text = toMarkdown(await withWords(source), "figures");
  expect(text).toContain("# A \\*test\\*\n\n*Ana*\n\n## Summary");
  expect(text).toContain("## Method\n\n```r\n## not a heading\n```\n\nThe validation set");
  expect(text).toContain("## Thanks\n\nTo Bo.\n\n## Conclusion");
});

test("in the page, users' HTML is text, and an open fence ends with its section", async () => {
  const odd = "<script>1</script>";
  const page = toHtml(
    await withWords(`Title: ${odd}\n## Data\n${odd} [a](javascript:b) $${odd}\\x$\n\`\`\`\nc`),
    () => {},
  );
  expect(page).toContain("<title>&lt;script&gt;1&lt;/script&gt;</title>");
  expect(page).toContain('<h2 id="method">');
  expect(page).not.toMatch(/<script|href="javascript/);
});

test("my-words.md is never overwritten, and appears in both forms with its own images", async () => {
  const folder = await emptyFolder();
  const read = (name) => readFile(join(folder, name), "utf8");
  const words = "Author: Ana Ruiz\n## Conclusion\nI learnt a lot. ![Mine](<my plot.svg>) ![Gone](gone.png)";
  await writeFile(join(folder, "my-words.md"), words);
  await writeFile(join(folder, "my plot.svg"), "<svg/>");
  await writeFinding(folder, "results", { ...study(), exploration: undefined });
  await writeReport(folder);
  expect(await read("my-words.md")).toBe(words);
  for (const name of ["REPORT.md", "REPORT.html"]) expect(await read(name)).toMatch(/Ana Ruiz.*I learnt a lot/s);
  expect(await read("REPORT.html")).toContain(`${btoa("<svg/>")}" alt="Mine"> [Image not included: Gone]`);
});
