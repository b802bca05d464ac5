import { spawnSync } from "node:child_process";
import { chmodSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { MATINEE } from "../apps/cli/test/run.ts";

/** Permissions don't bind root, so under root the command runs as nobody. */
const USER = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {};

test("fit --out into a read-only folder fails before the data is even read", (context) => {
  const cwd = mkdtempSync(join(tmpdir(), "matinee-read-only-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  chmodSync(cwd, 0o555);
  const run = (...args) => spawnSync(process.execPath, [MATINEE, ...args], { cwd, encoding: "utf8", ...USER });
  if (run("--help").status !== 0) context.skip("only root can run this checkout");
  const { status, stderr } = run("fit", "absent.csv", "--model", "mean", "--out", "films.matinee");
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/write.*films\.matinee/) });
  expect(readdirSync(cwd)).toEqual([]);
});
