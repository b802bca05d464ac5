import { spawnSync } from "node:child_process";
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { checkWritable, writeAtomically } from "../src/node/index.ts";

const root = mkdtempSync(join(tmpdir(), "matinee-atomic-"));
afterAll(() => rmSync(root, { recursive: true }));

function oldFile(mode = 0o644) {
  const folder = mkdtempSync(join(root, "case-"));
  const path = join(folder, "model");
  writeFileSync(path, "old");
  chmodSync(path, mode);
  return { folder, path };
}

/** Saves `content` over `path` in another process, after running `before`. */
function saveElsewhere(path, content, before = "") {
  const script = `${before}
    const { writeAtomically } = await import(${JSON.stringify(new URL("../src/node/atomic.ts", import.meta.url))});
    await writeAtomically(${JSON.stringify(path)}, ${content});`;
  return spawnSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script], { encoding: "utf8" });
}

describe.skipIf(process.platform === "win32")("on POSIX", () => {
  test.each([
    [0o664, undefined, 0o664],
    [0o600, 0o644, 0o600],
    [0o666, 0o640, 0o640],
  ])("a file of mode %d, bounded by %s, ends as %d", async (before, mode, after) => {
    const { path } = oldFile(before);
    await writeAtomically(path, [Buffer.from("ne"), Buffer.from("w")], { mode });
    expect([readFileSync(path, "utf8"), statSync(path).mode & 0o777]).toEqual(["new", after]);
  });

  test("a new file is bounded too", async () => {
    const path = join(oldFile().folder, "deep/er/model");
    await writeAtomically(path, "new", { mode: 0o700 });
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  test.each(["SIGTERM", "SIGINT", "SIGHUP"])("%s during a save leaves only the old file", (signal) => {
    const { folder, path } = oldFile();
    const blocks = `(function* () {
      yield Buffer.alloc(9);
      process.kill(process.pid, "${signal}");
      for (let block = 0; block < 1e5; block++) yield Buffer.alloc(9);
    })()`;
    expect(saveElsewhere(path, blocks).signal).toBe(signal);
    expect([readdirSync(folder), readFileSync(path, "utf8")]).toEqual([["model"], "old"]);
  });
});

test("a rename that is refused for a moment is tried again", () => {
  const { path } = oldFile();
  const refuseTwice = `import fs from "node:fs";
    const { rename } = fs;
    let refusals = 0;
    fs.rename = (from, to, done) =>
      to.endsWith("model") && refusals++ < 2 ? done(Object.assign(new Error(), { code: "EPERM" })) : rename(from, to, done);
    process.on("exit", () => console.log(refusals));`;
  expect(saveElsewhere(path, '"new"', refuseTwice)).toMatchObject({ status: 0, stdout: "3\n" });
  expect(readFileSync(path, "utf8")).toBe("new");
});

test("checking a path leaves no trace, and refuses what could not be written", async () => {
  const { folder, path } = oldFile();
  await checkWritable(path);
  await checkWritable(join(folder, "deep/er/model"));
  for (const bad of [folder, join(path, "below/a/file"), join(folder, "new/"), join(folder, "x".repeat(300))]) {
    await expect(checkWritable(bad)).rejects.toMatchObject({ code: "WRITE_FAILED" });
  }
  expect([readdirSync(folder), readFileSync(path, "utf8")]).toEqual([["model"], "old"]);
});
