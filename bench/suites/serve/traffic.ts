import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Served } from "./server.ts";

const CONNECTIONS = 32;

export const TRAFFIC_HEADER = ["Lists a second", "Median", "p99", "Slowest", "Events a second", "Failed"];

/** Each connection asks for a top 10 as soon as it has the last, or on a schedule of `listsPerSecond`, from which
 * its latency then counts. Events go one to a request, on time, answered or not. */
export async function traffic(
  served: Served,
  seconds: number,
  eventsPerSecond: number,
  listsPerSecond?: number,
): Promise<string[]> {
  const [readers, writers] = [new Agent({ keepAlive: true }), new Agent({ keepAlive: true, maxSockets: CONNECTIONS })];
  // A busy Node accepts one connection a turn, so all are opened first.
  await Promise.all(
    [readers, writers].flatMap((agent) =>
      Array.from({ length: CONNECTIONS }, () => succeeds(agent, `${served.url}/health`)),
    ),
  );
  const started = performance.now();
  const elapsed = (): number => (performance.now() - started) / 1000;
  const latencies: number[] = [];
  let [asked, stored, failed] = [0, 0, 0];

  const read = async (): Promise<void> => {
    while (elapsed() < seconds) {
      const call = asked++;
      const due = listsPerSecond ? started + (1000 * call) / listsPerSecond : performance.now();
      if (due > performance.now()) await sleep(due - performance.now());
      const sent = Math.min(due, performance.now());
      const url = `${served.url}/recommend?user=${encodeURIComponent(served.user(call))}`;
      if (await succeeds(readers, url)) latencies.push(performance.now() - sent);
      else failed++;
    }
  };
  const write = async (): Promise<void> => {
    const answers: Promise<unknown>[] = [];
    for (let at = 0; at < seconds * eventsPerSecond; at++) {
      const early = at / eventsPerSecond - elapsed();
      if (early > 0) await sleep(early * 1000);
      const body = JSON.stringify([served.event(at)]);
      answers.push(succeeds(writers, `${served.url}/events`, body).then((ok) => (ok ? stored++ : failed++)));
    }
    await Promise.all(answers);
  };
  await Promise.all([write(), ...Array.from({ length: CONNECTIONS }, read)]);
  const took = elapsed();
  readers.destroy();
  writers.destroy();
  const sorted = Float64Array.from(latencies).sort();
  const quantile = (share: number): string => `${sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1)} ms`;
  const rate = (count: number): string => (count / took).toFixed(0);
  return [rate(sorted.length), quantile(0.5), quantile(0.99), quantile(1), rate(stored), String(failed)];
}

/** `fetch` would take more of the cores than the server does. */
function succeeds(agent: Agent, url: string, body?: string): Promise<boolean> {
  const post = body && { method: "POST", headers: { "content-type": "application/json" } };
  return new Promise((resolve) => {
    request(url, { agent, ...post }, (response) => {
      response.resume().on("close", () => resolve(response.complete && response.statusCode === 200));
    })
      .on("error", () => resolve(false))
      .end(body);
  });
}
