import { readFileSync } from "node:fs";
import { posix } from "node:path";

/**
 * How many cores' worth of time Linux's control groups allow this process, or Infinity. Node's own count of cores
 * ignores this before version 22.12.
 */
export function cpuQuota(root = "/"): number {
  const read = (...path: string[]): string => {
    try {
      return readFileSync(posix.join(root, ...path), "utf8");
    } catch {
      return "";
    }
  };
  const groups = read("proc/self/cgroup");
  const [, group = "/"] = /^\d+:(?:\w+,)*cpu(?:,\w+)*:(\/.*)$/m.exec(groups) ?? /^0::(\/.*)$/m.exec(groups) ?? [];
  let least = Infinity;
  // Every group above ours limits it too. Each file gives microseconds, or "max" or -1 for no limit.
  for (let folder = group; ; folder = posix.dirname(folder)) {
    const version1 = (file: string): string => read("sys/fs/cgroup/cpu", folder, file);
    const limit =
      read("sys/fs/cgroup", folder, "cpu.max") || `${version1("cpu.cfs_quota_us")} ${version1("cpu.cfs_period_us")}`;
    const [quota, period] = limit.split(" ").map(Number);
    if (quota > 0) least = Math.min(least, quota / period);
    if (folder === "/") return least;
  }
}
