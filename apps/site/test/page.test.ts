import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "@matinee/models";
import axe from "axe-core";
import { zipSync } from "fflate";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { CHROMIUM, host, launch, NO_CHROMIUM } from "../../../test/browser.ts";
import { workspace } from "../../cli/test/run.ts";

const { folder, json, write } = workspace();
const HOSTILE = '<img src=x onerror="alert(1)"> & co';
let [browser, server, model] = [];

beforeAll(async () => {
  if (!CHROMIUM) return;
  json("fit", "--model", "auto:effort=fast", "--out", "films.matinee");
  json("site", "films.matinee", "--out", "www/some/films");
  const assets = readdirSync(join(folder, "www/some/films")).find((name) => name.startsWith("matinee-"));
  model = await load(join(folder, "www/some/films", assets, "model.bin"));
  // Half the shoppers buy tents, and half buy pans.
  const kinds = ["Tent", "Pan"];
  const events = kinds.flatMap((kind) =>
    Array.from({ length: 240 }, (_, at) => `${kind}-fan${at % 30},${kind}${((at + at / 30) | 0) % 12}`),
  );
  const goods = kinds.flatMap((kind) =>
    Array.from({ length: 12 }, (_, at) => `${kind}${at},${kind} no. ${at},${kind}s`),
  );
  write("events.csv", "user,item", ...events);
  write("goods.csv", "item,title,brand", ...goods.with(1, `Tent1,"${HOSTILE.replaceAll('"', '""')}",<b>`));
  json("fit", "events.csv", "--items", "goods.csv", "--model", "ease", "--out", "shop.matinee");
  json("site", "shop.matinee", "--out", "www/shop", "--title", "</title><i>Shop");
  [browser, server] = await Promise.all([launch(), host(join(folder, "www"))]);
});
beforeEach((context) => context.skip(!CHROMIUM, NO_CHROMIUM));
afterAll(() => Promise.all([browser?.close(), server?.close()]));

/** A new visitor. By the end of the test, their page must have asked for the site's own files alone, and thrown nothing. */
async function visit(path = "some/films/", { before, ...options } = {}) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const faults = [];
  page.on("request", (request) => request.url().startsWith(server.url + path) || faults.push(request.url()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await before?.(page);
  await page.goto(server.url + path, { waitUntil: "commit" });
  if (!before) await page.waitForSelector(".ranked li");
  return page;
}

const texts = (page, selector) => page.locator(selector).allInnerTexts();
const listed = (page) => texts(page, ".ranked h3 bdi");
const button = (scope, name) => scope.getByRole("button", { name }).first();
const upload = async (page, name, content) => {
  await page.click("nav a[href='#yours']");
  await page.setInputFiles("input[type=file]", { name, mimeType: "text/plain", buffer: Buffer.from(content) });
};

async function rate(page, title, stars) {
  await page.getByRole("searchbox").fill(title);
  await button(page.locator(".found"), `${stars} star`).click();
}

test("a visitor rates, filters, changes their mind, and finds it all after a reload", async () => {
  const page = await visit();
  await rate(page, "alien 1979", 5);
  await rate(page, "THE MATRIX", 4);
  const ratings = [
    { title: "Alien (1979)", rating: 5 },
    { title: "The Matrix (1999)", rating: 4 },
  ];
  const expected = model.recommend({ ratings });
  expect(await texts(page, ".ranked .prediction b")).toEqual(expected.map(({ prediction }) => prediction.toFixed(1)));
  expect(await texts(page, ".ranked .year")).toEqual(expected.map(({ item }) => String(model.describe(item).year)));
  expect(await texts(page, ".ranked .because")).toEqual(
    Array(10).fill(expect.stringMatching(/^Because you liked (Alien|The Matrix)$/)),
  );

  const [first, second, ...rest] = await listed(page);
  await button(page, `Seen: ${first}`).click();
  await button(page, `Not for me: ${second}`).click();
  expect((await listed(page)).slice(0, 8)).toEqual(rest);
  await button(page, "Undo").click();
  expect((await listed(page))[0]).toBe(second);

  await page.getByLabel("Tag").selectOption("Comedy");
  await page.getByLabel("From").selectOption("2000");
  const comedies = await listed(page);
  expect((await texts(page, ".ranked .year")).filter((year) => year >= 2000)).toHaveLength(10);
  await page.reload();
  await expect.poll(() => listed(page)).toEqual(comedies);

  await page.click("nav a[href='#yours']");
  await button(page.getByRole("toolbar", { name: "Rate Alien", exact: true }), "2 stars").click();
  await button(page, "Remove: The Matrix").click();
  expect((await texts(page, ".own .because")).sort()).toEqual(["Rated 2 of 5", "Seen"]);
});

test("an export comes back after clearing, and another tab keeps up", async () => {
  const page = await visit();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.waitForSelector(".ranked li");
  await rate(page, "fargo", 3);
  await expect.poll(() => other.innerText("nav .count")).toBe("1");
  await page.click("nav a[href='#yours']");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, /^Export/).click()]);
  await button(page, "Clear all").click();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await upload(page, download.suggestedFilename(), readFileSync(await download.path()));
  await expect.poll(() => texts(page, ".own :is(h3, .because)")).toEqual(["Fargo 1996", "Rated 3 of 5"]);
});

const LETTERBOXD =
  "Date,Name,Year,Letterboxd URI,Rating\n2024-01-01,Alien,1979,x,4.5\n2024-01-02,Dune: Part Two,2024,x,5\n";

test.each([
  ["ratings.csv", LETTERBOXD, ["Rated 4.5 of 5"]],
  [
    "letterboxd.zip",
    zipSync({
      "ratings.csv": Buffer.from(LETTERBOXD),
      "watched.csv": Buffer.from("Date,Name,Year,Letterboxd URI\n2024-01-01,Alien,1979,x\n2024-01-01,Fargo,1996,x\n"),
    }),
    ["Rated 4.5 of 5", "Seen"],
  ],
  [
    "imdb.csv",
    "Const,Your Rating,Date Rated,Title,Year\ntt0078748,7,5 Jan 2024,Alien,1979\ntt15239678,9,6 Jan 2024,Dune: Part Two,2024\n",
    ["Rated 3.5 of 5"],
  ],
])("%s is imported, and says what did not match", async (name, content, marks) => {
  const page = await visit();
  await upload(page, name, content);
  await expect.poll(() => texts(page, ".own .because")).toEqual(marks);
  expect(await page.innerText(".outcome")).toBe(`Matched ${marks.length} of ${marks.length + 1} in ${name}.`);
  expect(await texts(page, "details[open] li")).toEqual(["Dune: Part Two (2024)"]);
});

test("a file that is dropped is read, and a bad one changes nothing", async () => {
  const page = await visit();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["title,rating\nAlien,5\nFargo,80\n"], "mine.csv"));
    return transfer;
  });
  await page.waitForTimeout(200);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  expect(await page.getByRole("alert").innerText()).toMatch(/Nothing was imported. Fargo has a rating of 80/);
  expect(await page.innerText("nav .count")).toBe("0");
});

test("the keyboard rates, keeps its place, and returns from more like this", async () => {
  const page = await visit();
  const [first] = await listed(page);
  await button(page.locator(".ranked"), "1 star").focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  expect(await page.innerText(".toast [role=status]")).toBe(`Rated 4 of 5: ${first}`);
  expect(await page.locator(".ranked li:first-child:focus").count()).toBe(1);
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  expect(await page.getByRole("dialog").getByRole("listitem").count()).toBe(8);
  await page.keyboard.press("Escape");
  expect(await page.innerText(":focus")).toBe("More like this");
});

test("a shop has likes and no ratings, and its titles stay text", async () => {
  const page = await visit("shop/");
  expect([await page.title(), await page.innerText("h1")]).toEqual(["</title><i>Shop", "</title><i>Shop"]);
  await page.getByRole("searchbox").fill("onerror");
  await button(page, `Like: ${HOSTILE}`).click();
  expect((await listed(page))[0]).toMatch(/^Tent/);
  expect((await texts(page, ".ranked .because"))[0]).toBe(`Because you liked ${HOSTILE}`);
  expect(await page.locator("img, main b, i, .stars, .prediction").count()).toBe(0);
  expect(await texts(page, ".filters label")).toHaveLength(1);
});

test.each([
  ["missing", { status: 404 }, /answered 404/],
  ["cut short", { body: "MATINEE\0" }, /truncated/],
])("a model that is %s is reported, and can be tried again", async (_, answer, reason) => {
  const before = (page) => page.route("**/model.bin", (route) => route.fulfill(answer), { times: 1 });
  const page = await visit(undefined, { before });
  expect(await page.getByRole("alert").innerText()).toMatch(reason);
  await button(page, "Try again").click();
  await page.waitForSelector(".ranked li");
});

test.each(["model.bin", "page.js"])("says so when %s is slow", async (file) => {
  const page = await visit(undefined, { before: (own) => own.route(`**/${file}`, () => {}) });
  await page.getByText(file === "page.js" ? "Loading…" : /0.0 of \d.\d MB/).waitFor();
  await page.waitForFunction(() => document.getAnimations().length > 0);
  await page.evaluate(() => document.getAnimations()[0].finish());
  expect(await page.getByText("This is taking a while").isVisible()).toBe(true);
});

test.each([
  ["light", 1280],
  ["dark", 320],
])("every state is accessible, and fits, in %s at %i pixels", async (colorScheme, width) => {
  const page = await visit(undefined, { colorScheme, viewport: { width, height: 800 } });
  await page.evaluate(axe.source);
  const check = async () => {
    const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false }));
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  };
  await check();
  await rate(page, "star wars", 5);
  await check();
  await button(page, "More like this").click();
  await check();
  await page.keyboard.press("Escape");
  await upload(page, "mine.csv", "title,rating\nAlien,4.5\nKing Kong,3\nNo such film,1\n");
  await page.waitForSelector("details");
  await check();
});
