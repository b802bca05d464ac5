import type { FastifyInstance } from "fastify";
import { Counter, collectDefaultMetrics, Histogram, Registry } from "prom-client";
import type { Log } from "../errors.ts";
import type { LiveModel } from "../live-model.ts";

const COUNTERS = [
  ["writes", "matinee_writes_total", "Events, items and deletions stored"],
  ["swaps", "matinee_swaps_total", "Models swapped in"],
  ["failures", "matinee_swap_failures_total", "Refits and reloads that failed"],
] as const;

/** Logs and counts each request by its route's pattern, since the URL itself may name a user. */
export function monitor(app: FastifyInstance, live: LiveModel, log: Log): void {
  const register = new Registry();
  collectDefaultMetrics({ register });
  const durations = new Histogram({
    name: "matinee_request_duration_seconds",
    help: "Time to answer a request",
    labelNames: ["method", "route", "status"],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 10],
    registers: [register],
  });
  for (const [count, name, help] of COUNTERS)
    new Counter({
      name,
      help,
      registers: [register],
      collect() {
        this.reset();
        this.inc(live.counts[count]);
      },
    });

  app.addHook("onResponse", ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    const labels = { method, route: routeOptions.url ?? "unknown", status: statusCode };
    durations.observe(labels, elapsedTime / 1000);
    log("request", { ...labels, ms: Math.round(elapsedTime * 100) / 100 });
    done();
  });
  app.get("/metrics", { schema: { summary: "Metrics, in Prometheus's text format" } }, (_, reply) => {
    reply.type(register.contentType);
    return register.metrics();
  });
}
