import { setTimeout as sleep } from "node:timers/promises";
import { markdownTable, memory } from "../../table.ts";
import { type Served, secondsOr, withServer } from "./server.ts";
import { TRAFFIC_HEADER, traffic } from "./traffic.ts";

const SWAPS = 20;

export function serveSoak(): Promise<string> {
  const seconds = secondsOr(600);
  return withServer(async (served) => {
    const [totals, samples] = await Promise.all([traffic(served, seconds, 200), swapAndSample(served, seconds)]);
    const header = ["Seconds", "Swaps", "Resident memory", "Address space"];
    return `${markdownTable(TRAFFIC_HEADER, [totals])}\n\n${markdownTable(header, samples)}`;
  });
}

/** Memory is read just before each swap, and at the end. */
async function swapAndSample(served: Served, seconds: number): Promise<string[][]> {
  const started = performance.now();
  const size = async (kind: string): Promise<string> =>
    memory({ megabytes: (await served.metric(`process_${kind}_memory_bytes`)) / 1e6 });
  const samples: string[][] = [];
  for (let step = 1; step <= SWAPS + 1; step++) {
    await sleep(Math.max(0, started + (step * seconds * 1000) / (SWAPS + 1) - performance.now()));
    // A swap that overruns is waited for, since replacing the file again would cancel it.
    const count = (): Promise<number> => served.metric("matinee_swaps_total");
    while ((await count()) + (await served.metric("matinee_swap_failures_total")) < step - 1) await sleep(100);
    const swaps = await count();
    const elapsed = (performance.now() - started) / 1000;
    samples.push([elapsed.toFixed(0), String(swaps), await size("resident"), await size("virtual")]);
    if (step <= SWAPS) served.replaceFile();
  }
  return samples;
}
