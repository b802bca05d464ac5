import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openFinding } from "../src/index.ts";

// Written by release 0.1.0 from made-up ratings. Never regenerate them; add others.
const stored = (kind) => JSON.parse(readFileSync(new URL(`fixtures/v1/${kind}.json`, import.meta.url), "utf8"));

test.each(["results", "cv", "tune"])("%s.json of version 1 opens with nothing lost", (kind) => {
  const file = stored(kind);
  const opened = openFinding(kind, file);
  expect(opened).toMatchObject({ ...stored(kind), version: 2 });
  expect(opened).toMatchObject({ data: { feedback: "ratings" }, lists: { caution: 1, repeats: false } });
  expect(openFinding(kind, opened)).toEqual(opened);
  expect(file).toEqual(stored(kind));
});

test("the one list length of version 1 becomes the only one of `rankings`", () => {
  const scored = [
    ...openFinding("results", stored("results")).models,
    ...openFinding("cv", stored("cv")).models.flatMap(({ folds }) => folds),
    openFinding("tune", stored("tune")).validation,
  ];
  expect(scored).toHaveLength(10);
  for (const { ranking, rankings } of scored) expect(rankings).toEqual([{ ...ranking, k: 10 }]);
});

test("a damaged or newer file is named as such", () => {
  expect(() => openFinding("cv", { ...stored("cv"), seed: "one" })).toThrow("cv.json is damaged: seed is missing");
  expect(() => openFinding("cv", { ...stored("cv"), version: 3 })).toThrow("newer Matinee");
});
