import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { build } from "tsdown";
import * as library from "../../../packages/models/dist/index.js";
import { CHROMIUM, host, launch, NO_CHROMIUM } from "../../../test/browser.ts";
import { autoOn10m, freshFolder } from "../../inputs.ts";
import { matinee } from "../../process.ts";
import { duration, markdownTable } from "../../table.ts";

const RATINGS = 30;

/** The site of `auto` on 10M in headless Chromium, and the library there against Node's. */
export async function pageSpeed(): Promise<string> {
  if (!CHROMIUM) return `Not run: ${NO_CHROMIUM}.`;
  const folder = freshFolder("site");
  matinee("site", await autoOn10m(), "--out", folder);
  const modelPath = join(readdirSync(folder).find((name) => name.startsWith("matinee-")) as string, "model.bin");
  await build({
    ...{ config: false, platform: "browser", outDir: folder, clean: false, dts: false, logLevel: "error" },
    entry: { library: new URL("../../../packages/models/dist/portable.js", import.meta.url).pathname },
    deps: { alwaysBundle: /./ },
  });
  const [server, browser] = await Promise.all([host(folder), launch()]);
  try {
    const page = await browser.newPage();
    // tsx names functions through this helper.
    await page.addInitScript(`globalThis.__name = (value) => value;
      new MutationObserver(() => {
        if (document.querySelector(".ranked li")) globalThis.shown ??= new Promise((done) =>
          requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
      }).observe(document, { childList: true, subtree: true });`);
    await page.goto(server.url);
    await page.waitForSelector(".ranked li");
    const usable = await page.evaluate<number>(
      `shown.then((now) => now - performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".bin")).responseEnd)`,
    );
    const lists: number[] = [];
    while (lists.length < RATINGS) lists.push(await page.evaluate(timeRating));
    lists.sort((a, b) => a - b);
    const inBrowser = await page.evaluate<number>(
      `import("/library.js").then(async ({ load }) => (${timeLists})(await load(await (await fetch("${modelPath}")).arrayBuffer())))`,
    );
    const inNode = timeLists(await library.load(readFileSync(join(folder, modelPath))));
    const time = (milliseconds: number): string => duration(milliseconds / 1000);
    return markdownTable(
      ["Measure", "Result"],
      [
        ["The public model", `${(statSync(join(folder, modelPath)).size / 1e6).toFixed(1)} MB`],
        ["From the end of its download to the first painted list", time(usable)],
        [
          `From a rating to the painted list: median, and worst of ${RATINGS}`,
          `${time(lists[RATINGS / 2])}, ${time(lists[RATINGS - 1])}`,
        ],
        ["The library's top 10 for a stranger with 20 ratings: Chromium, Node", `${time(inBrowser)}, ${time(inNode)}`],
      ],
    );
  } finally {
    await browser.close();
    server.close();
  }
}

async function timeRating(): Promise<number> {
  await new Promise((resolve) => setTimeout(resolve, 100));
  const started = performance.now();
  document.querySelector<HTMLElement>('.ranked [aria-label="5 stars"]')?.click();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - started;
}

/** Milliseconds for each list, in the quickest of five rounds. */
function timeLists(model: library.Model): number {
  const ids = model.itemIds.map(Number);
  const rounds = Array.from({ length: 5 }, () => {
    const started = performance.now();
    for (let list = 0; list < 2000; list++)
      model.recommend({
        ratings: Array.from({ length: 20 }, (_, at) => ({ item: ids[(list * 7 + at * 31) % 2000], rating: 4 })),
      });
    return (performance.now() - started) / 2000;
  });
  return Math.min(...rounds);
}
