import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { checkOutput, writeFinding } from "../src/index.ts";
import { readFindings } from "../src/results-file.ts";
import { model, study } from "./fixture.ts";
import { emptyFolder } from "./folder.ts";

test("results come back as written, from a folder made for them", async () => {
  const folder = join(await emptyFolder(), "a/b");
  expect(await writeFinding(folder, "results", study())).toBe(join(folder, "results.json"));
  expect(await readFindings(folder)).toEqual({ results: study() });
});

// Written by `train` on the sample. Never regenerate it; add another.
test("a file of format version 1 still opens, whole", async () => {
  const folder = fileURLToPath(new URL("fixtures/v1", import.meta.url));
  const stored = JSON.parse(await readFile(join(folder, "results.json"), "utf8"));
  expect(await readFindings(folder)).toMatchObject({ results: { ...stored, version: 2 } });
});

test("NaN never replaces good results", async () => {
  const folder = await emptyFolder();
  await writeFinding(folder, "results", study());
  await expect(writeFinding(folder, "results", study({ models: [model("mf", Number.NaN)] }))).rejects.toThrow(
    "models.0.rmse",
  );
  expect(await readFindings(folder)).toEqual({ results: study() });
});

test("missing results say how to make them", async () => {
  await expect(readFindings(await emptyFolder())).rejects.toThrow("results.json. Train first.");
});

test.each([
  ["not a Matinee results file", '{"passed":3}'],
  ["not valid JSON", JSON.stringify(study()).slice(0, 99)],
  ["newer Matinee", JSON.stringify({ ...study(), version: 3 })],
  ["rows is missing or invalid", JSON.stringify({ ...study(), rows: undefined })],
])("a bad file is named as such: %s", async (message, content) => {
  const folder = await emptyFolder();
  await writeFile(join(folder, "results.json"), content);
  await expect(readFindings(folder)).rejects.toThrow(message);
});

test("someone else's results.json is refused, early and late", async () => {
  const folder = await emptyFolder();
  await writeFile(join(folder, "results.json"), "[]");
  await expect(checkOutput(folder, ["results"])).rejects.toThrow("not written by Matinee");
  await expect(writeFinding(folder, "results", study())).rejects.toThrow("not written by Matinee");
  expect(await readFile(join(folder, "results.json"), "utf8")).toBe("[]");
});

test("checking a folder creates nothing, and finds a file in the way", async () => {
  const folder = await emptyFolder();
  await checkOutput(join(folder, "a/b"), ["results"]);
  expect(await readdir(folder)).toEqual([]);
  await writeFile(join(folder, "a"), "");
  await expect(checkOutput(join(folder, "a/b"), ["results"])).rejects.toThrow("is a file, not a folder");
});
