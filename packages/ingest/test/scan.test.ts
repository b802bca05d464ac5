import { Worker } from "node:worker_threads";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { allocateRows, firstRows } from "../src/schema/rows.ts";
import { fileSource } from "../src/sources/file.ts";
import { findDialect } from "../src/text/dialect.ts";
import { readFast } from "../src/text/fast-reader.ts";
import { readGeneral } from "../src/text/general-reader.ts";
import { IdTables } from "../src/text/id-table.ts";
import { scanText } from "../src/text/text-reader.ts";
import { file, rowsOf } from "./files.ts";

const REQUEST = { choice: new Map() };

const id = fc.oneof(
  fc.nat(20).map(String),
  fc.constantFrom("007", "9999999", "10000000", "4294967297", "é", "a:b", "1.5", "NA"),
  fc.uuid(),
);
const rating = fc.oneof(
  fc.tuple(fc.integer({ min: -100, max: 1e6 }), fc.nat(9)).map(([digits, places]) => (digits / 7).toFixed(places)),
  fc.constantFrom("0", "3.5", "5.", "1e1", "NA"),
);
const time = fc.oneof(
  fc.integer({ min: 0, max: 5e9 }).map((seconds) => ({ text: `${seconds}`, seconds })),
  fc.integer({ min: 1e9, max: 2e9 }).map((seconds) => ({ text: `${seconds}000`, seconds })),
  fc.nat().map((seconds) => ({ text: new Date(seconds * 1000).toISOString(), seconds })),
);
const tables = fc.record({
  rows: fc.array(fc.record({ user: id, item: id, rating, time }), { minLength: 1, maxLength: 30 }),
  order: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
  separator: fc.constantFrom("::", ",", "\t", ";", "|", " "),
  newline: fc.constantFrom("\n", "\r\n", "\n\n"),
});

function write({ rows, order, separator, newline }, note = "x") {
  const records = rows.map((row) => [row.user, row.item, row.rating, row.time.text, note]);
  return [["user", "item", "rating", "time", "note"], ...records]
    .map((record) => order.map((at) => record[at]).join(separator) + newline)
    .join("");
}

function expectedRows({ rows }) {
  const rated = rows.filter((row) => row.rating !== "NA");
  return rated.map((row) => [row.user, row.item, Math.fround(Number(row.rating)), row.time.seconds]);
}

test("the fast and general readers give the same dataset", () => {
  const property = fc.property(tables, (table) => {
    const text = write(table);
    const dialect = findDialect("test", text, REQUEST);
    const [fast, general] = [readFast, readGeneral].map((reader) => {
      const [tables, rows] = [new IdTables(), allocateRows(dialect, 32)];
      const tally = reader(Buffer.from(text.slice(text.indexOf("\n") + 1)), dialect, tables, rows);
      const { users, items } = tables.takeNew();
      return {
        tally,
        rows: rowsOf({ ...firstRows(rows, tally.count), userIds: users, itemIds: items }),
      };
    });
    expect(fast).toEqual(general);
    expect(fast.rows).toEqual(expectedRows(table));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("neither chunk size nor quoted line breaks change the dataset", async () => {
  const property = fc.asyncProperty(
    tables,
    fc.integer({ min: 1, max: 300 }),
    fc.boolean(),
    async (table, size, quote) => {
      const text = write(table, quote && table.separator !== "::" ? '"a ""b""\nc"' : '5"');
      const data = await scanText(await fileSource(file(text)), REQUEST, { threads: 1 }, size);
      const expected = expectedRows(table);
      expect(rowsOf(data)).toEqual(expected);
      expect(data.userIds).toEqual([...new Set(expected.map(([user]) => user))]);
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 150 });
});

const MANY = Array.from({ length: 5000 }, (_, row) => [`u${(row * 7) % 1999}`, `${row % 1301}`, row % 5]);
vi.stubEnv("MATINEE_CORES", "3");
const onThreads = async (ending = "", job = {}) =>
  scanText(await fileSource(file(`${MANY.join("\n")}\n${ending}`)), REQUEST, { threads: 3, ...job }, 1000);

afterEach(() => vi.restoreAllMocks());

test("threads keep rows and ids in file order", async () => {
  const data = await onThreads();
  expect(rowsOf(data)).toEqual(MANY);
  expect(data.userIds).toEqual([...new Set(MANY.map(([user]) => user))]);
});

test("a thread's complaint has the file's line number", async () => {
  await expect(onThreads("\n1,2,x\n")).rejects.toThrow("line 5002, column 3");
});

test("an abort rejects and stops every thread", async () => {
  const terminate = vi.spyOn(Worker.prototype, "terminate");
  const controller = new AbortController();
  const job = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(onThreads("", job)).rejects.toMatchObject({ name: "AbortError" });
  expect(terminate.mock.contexts.map((worker) => worker.threadId)).toEqual([-1, -1, -1]);
});

test("a dead thread rejects", async () => {
  vi.spyOn(Worker.prototype, "postMessage").mockImplementationOnce(function () {
    this.terminate();
  });
  await expect(onThreads()).rejects.toMatchObject({ code: "WORKER_FAILED" });
});
