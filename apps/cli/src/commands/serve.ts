import { threadCount } from "@matinee/core/node";
import { startServer } from "@matinee/server";
import manifest from "../../package.json" with { type: "json" };
import { defaultStoreOf } from "../default-store.ts";
import type { OutputFlags } from "../flags/common.ts";
import { print } from "../output/print.ts";

interface ServeFlags extends OutputFlags {
  readonly host: string;
  readonly port: number;
  readonly store?: string;
  readonly refitEvery?: number;
  readonly allowHost?: string[];
  readonly allowOrigin?: string[];
}

export async function serve(model: string, flags: ServeFlags): Promise<void> {
  const server = await startServer({
    model,
    store: flags.store ?? defaultStoreOf(model),
    host: flags.host,
    port: flags.port,
    token: process.env.MATINEE_TOKEN,
    allowedHosts: flags.allowHost ?? [],
    allowedOrigins: flags.allowOrigin ?? [],
    refitSeconds: flags.refitEvery,
    threads: threadCount(flags),
    version: manifest.version,
    log(event, details) {
      if (flags.quiet && event === "request") return;
      process.stderr.write(`${JSON.stringify({ time: new Date(), event, ...details })}\n`);
    },
  });
  const stopped = new Promise((stop) => process.on("SIGTERM", stop).on("SIGINT", stop));
  try {
    print(`${flags.json ? JSON.stringify({ url: server.url }) : `Listening on ${server.url}`}\n`);
    await stopped;
  } finally {
    await server.close();
  }
}
