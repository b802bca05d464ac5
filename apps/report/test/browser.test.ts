import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { CHROMIUM, launch, NO_CHROMIUM } from "../../../test/browser.ts";
import { writeFinding, writeReport } from "../src/index.ts";
import { study } from "./fixture.ts";
import { emptyFolder } from "./folder.ts";

test("REPORT.html stands alone, fits a phone, and prints every table", { timeout: 120_000 }, async (context) => {
  if (!CHROMIUM) context.skip(NO_CHROMIUM);
  const folder = await emptyFolder();
  await writeFinding(folder, "results", study({ data: { ...study().data, name: "<u>shop</u>" } }));
  await writeReport(folder);

  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const [requests, complaints] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  page.on("console", (message) => complaints.push(message.text()));
  const url = pathToFileURL(join(folder, "REPORT.html")).href;
  await page.goto(url);

  expect([requests, complaints]).toEqual([[url], []]);
  expect(await page.textContent("h1")).toContain("<u>shop</u>");
  expect(await page.locator("math msqrt").isVisible()).toBe(true);
  expect(await page.innerText("main")).not.toMatch(/[$\\]/);
  const layout = await page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    drawn: [...document.images].filter((image) => image.naturalWidth > 0).length,
    deadLinks: [...document.querySelectorAll("nav a")].filter(
      (link) => !document.getElementById(link.getAttribute("href").slice(1)),
    ).length,
  }));
  expect(layout).toEqual({ width: 360, drawn: 13, deadLinks: 0 });

  await page.locator("summary").first().click();
  const isShown = () => page.$eval("details table", (table) => table.checkVisibility());
  expect(await isShown()).toBe(false);
  await page.emulateMedia({ media: "print" });
  expect(await isShown()).toBe(true);
});
