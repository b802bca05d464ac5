import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { readRatings } from "../src/index.ts";
import { LIMITS } from "../src/limits.ts";
import { allocateRows } from "../src/schema/rows.ts";
import { file, zip } from "./files.ts";

const RATINGS = "1,1,5\n2,1,4\n3,1,3\n";

test.for([
  ["rows", 2, file(RATINGS)],
  ["distinct ids in a column", 2, file(RATINGS)],
  ["bytes in a line", 2, file(`${RATINGS}${"x".repeat(3 << 20)}`)],
  ["bytes once unpacked", 10, file(gzipSync(RATINGS))],
  ["bytes once unpacked", 10, file(zip({ "ratings.csv": RATINGS }))],
  ["files in an archive", 1, file(zip({ "ratings.csv": RATINGS, README: "" }))],
  ["bytes in a table", 5, file(RATINGS), { items: file("1,Heat,Crime\n") }],
])("too many %s are refused", async ([unit, limit, path, options], { onTestFinished }) => {
  const lowered = vi.spyOn(LIMITS, unit, "get").mockReturnValue(limit);
  onTestFinished(() => lowered.mockRestore());
  const message = expect.stringContaining(`limit of ${limit} ${unit}`);
  await expect(readRatings(path, options)).rejects.toMatchObject({ code: "TOO_LARGE", message });
});

test("memory that can't be had is one of our errors", () => {
  expect(() => allocateRows({ positions: { user: 0, item: 1 } }, 2 ** 50)).toThrow("not enough memory");
});
