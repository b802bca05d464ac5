import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MATINEE, workspace } from "./run.ts";

const { folder, run, json, write } = workspace();
const read = (path) => readFileSync(join(folder, path));
const start = (...args) => spawn(process.execPath, [MATINEE, ...args], { cwd: folder });
const rows = Array.from({ length: 400 }, (_, at) => `${Math.floor(at / 20)},${at % 20},${(at * at) % 7}`);
const small = write("small.csv", ...rows);

/** Runs the command with a script loaded ahead of it. */
function runAfter(script, ...args) {
  const argv = ["--require", `./${write("preload.cjs", script)}`, MATINEE, ...args];
  return spawnSync(process.execPath, argv, { cwd: folder, encoding: "utf8" });
}

describe.skipIf(process.platform === "win32")("on POSIX", () => {
  test.each([
    ["SIGINT", [130, null]],
    ["SIGKILL", [null, "SIGKILL"]],
  ])("%s in training leaves the earlier results", async (signal, ending) => {
    json("train", small, "--model", "mean", "--out", signal);
    const before = read(`${signal}/results.json`);
    const child = start("train", "sample", "--model", "bayes", "--out", signal);
    await once(child.stderr, "data");
    child.kill(signal);
    expect(await once(child, "exit")).toEqual(ending);
    expect(readdirSync(join(folder, signal))).toEqual(["results.json"]);
    expect(read(`${signal}/results.json`)).toEqual(before);
  });

  test("a write that runs out of room leaves the earlier model, and no litter", () => {
    json("fit", small, "--model", "mean", "--out", "full/model");
    const before = read("full/model");
    const fit = [process.execPath, MATINEE, "fit", "sample", "--model", "mean", "--out", "full/model"];
    const result = spawnSync("sh", ["-c", 'ulimit -f 8; exec "$@"', "sh", ...fit], { cwd: folder, encoding: "utf8" });
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("Could not write full/model") });
    expect(readdirSync(join(folder, "full"))).toEqual(["model"]);
    expect(read("full/model")).toEqual(before);
  });

  test("a closed pipe ends the command quietly", async () => {
    json("fit", "sample", "--model", "baseline", "--out", "piped");
    const child = start("recommend", "piped", "--all", "-n", "500");
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await once(child, "exit")).toEqual([0, null]);
  });
});

test("a kernel worker that dies stops the fit, and no model is written", () => {
  const script = `const threads = require("node:worker_threads");
    threads.Worker = class extends threads.Worker {
      constructor(...args) { super(...args); this.once("online", () => this.terminate()); }
    };`;
  const result = runAfter(script, "fit", "sample", "--model", "bayes", "--threads", "2", "--out", "dead");
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("A worker thread stopped") });
  expect(existsSync(join(folder, "dead"))).toBe(false);
});

test.each([
  ["WebAssembly.Memory = class { constructor() { new ArrayBuffer(2 ** 52); } };", "Could not reserve memory"],
  ["Float32Array = class extends Float32Array { constructor() { super(2 ** 52); } };", "not enough memory"],
])("a failed allocation is put in plain words: %s", (script, message) => {
  expect(runAfter(script, "fit", small, "--model", "mf", "--out", "none").stderr).toContain(message);
});

test("two runs into one folder leave a report of the results that stand", async () => {
  const children = ["mean", "median"].map((model) =>
    start("train", small, "--model", model, "--report", "--out", "both"),
  );
  expect(await Promise.all(children.map(async (child) => (await once(child, "exit"))[0]))).toEqual([0, 0]);
  const [{ name }] = JSON.parse(read("both/results.json")).models;
  expect(`${read("both/REPORT.md")}`).toContain(`| \`${name}\` |`);
  expect(readdirSync(join(folder, "both"))).toHaveLength(5);
});

test("new results beside an older report say that it is out of date", () => {
  expect(run("train", small, "--model", "mean", "--report", "--out", "stale").stderr).not.toContain("out of date");
  for (const command of ["train", "cv"]) {
    expect(run(command, small, "--model", "median", "--out", "stale").stderr).toContain("REPORT.md is now out of date");
  }
});
