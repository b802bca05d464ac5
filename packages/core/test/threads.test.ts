import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { cpuQuota } from "../src/node/cpu-quota.ts";
import { threadCount } from "../src/node/index.ts";

afterEach(() => vi.unstubAllEnvs());

test("no more threads start than there are cores", () => {
  expect(threadCount({ threads: 256 })).toBeLessThanOrEqual(availableParallelism());
  vi.stubEnv("MATINEE_CORES", "3");
  expect([undefined, 1, 3, 64].map((threads) => threadCount({ threads }))).toEqual([3, 1, 3, 3]);
});

test.each([
  ["", {}, Infinity],
  ["0::/\n", { "cpu.max": "max 100000\n" }, Infinity],
  ["0::/\n", { "cpu.max": "150000 100000\n" }, 1.5],
  ["0::/pod/app\n", { "pod/cpu.max": "200000 100000\n", "pod/app/cpu.max": "400000 100000\n" }, 2],
  ["4:cpu,cpuacct:/docker/a1\n", { "cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n" }, 0.5],
  ["4:cpu:/\n", { "cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n" }, Infinity],
])("the group %j with %j has a quota of %d", (groups, limits, quota) => {
  const root = mkdtempSync(join(tmpdir(), "matinee-quota-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = Object.entries(limits).map(([name, text]) => [`sys/fs/cgroup/${name}`, text]);
  for (const [name, text] of [["proc/self/cgroup", groups], ...files]) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  expect(cpuQuota(root)).toBe(quota);
});
