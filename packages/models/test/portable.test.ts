import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { expect, test } from "vitest";
import * as portable from "../dist/portable.js";
import * as node from "../src/index.ts";
import { checkerboard, refusal } from "./data.ts";

const ENTRY = new URL("../dist/portable.js", import.meta.url);

test("imports nothing of Node's, and no file of its own that might", () => {
  const code = readFileSync(ENTRY, "utf8");
  const imported = [...code.matchAll(/(?:^import .*?|\b(?:import|require)\()"([^"]+)"/gm)].map((match) => match[1]);
  expect(imported).toContain("valibot");
  expect(imported.filter((name) => isBuiltin(name) || /^[.#]/.test(name))).toEqual([]);
  expect(code).not.toMatch(/["'`]node:/);
});

test("exports what Node's entry does", () => {
  expect(Object.keys(portable).sort()).toEqual(Object.keys(node).sort());
});

test("fits and loads without Node's globals or shared memory", () => {
  const program = `
    const { fit, load } = await import(${JSON.stringify(ENTRY)});
    const { stdout } = process;
    new MessageChannel().port1.close();
    for (const name of ["Buffer", "process", "setImmediate", "SharedArrayBuffer"]) delete globalThis[name];
    const rows = [{ user: 0, item: 0, rating: 2 }, { user: 1, item: 1, rating: 4 }];
    const model = await load((await fit(rows, { model: "mf" })).toBytes());
    stdout.write(String(model.predict("stranger", "novelty")));`;
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" })).toBe("3");
});

test("has no files, and says what to use instead", async () => {
  const model = await portable.fit(checkerboard().data, { model: "mean" });
  await expect(model.save("films.matinee")).rejects.toEqual(refusal("BAD_OPTION", /toBytes/));
  await expect(portable.load("films.matinee")).rejects.toEqual(refusal("BAD_OPTION", /load\(bytes\)/));
});
