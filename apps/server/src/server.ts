import type { AddressInfo } from "node:net";
import { MatineeError } from "@matinee/core";
import type { Log } from "./errors.ts";
import { createApp } from "./http/app.ts";
import { type Access, checkAccess } from "./http/guard.ts";
import { LiveModel } from "./live-model.ts";
import { stampOf } from "./model-file.ts";
import { Store } from "./store.ts";

export interface ServerOptions extends Access {
  /** The path of the model file, which a refit replaces. */
  readonly model: string;
  readonly store: string;
  readonly port: number;
  readonly refitSeconds?: number;
  /** For refits. */
  readonly threads?: number;
  readonly version: string;
  readonly log: Log;
}

export interface Server {
  readonly url: string;
  /** Answers the requests under way, and then lets go of everything. */
  close(): Promise<void>;
}

const WATCH_MS = 500;
const DRAIN_MS = 10_000;

export async function startServer(options: ServerOptions): Promise<Server> {
  const { model: path, host, port, refitSeconds = Infinity, threads, log } = options;
  checkAccess(options);
  if (stampOf(path) === "missing") throw new MatineeError("NOT_FOUND", `There is no model file ${path}.`);
  const store = new Store(options.store);
  try {
    const live = await LiveModel.open({ path, store, threads, log });
    const app = await createApp(live, options);
    await app.listen({ host, port });
    let refitAt = performance.now() + refitSeconds * 1000;
    const watch = setInterval(() => {
      void live.reloadIfReplaced();
      if (performance.now() < refitAt) return;
      refitAt = performance.now() + refitSeconds * 1000;
      // A failure is in the log.
      live.refit().catch(() => {});
    }, WATCH_MS);
    return {
      url: `http://${host.includes(":") ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}`,
      async close() {
        clearInterval(watch);
        const sweep = setInterval(() => app.server.closeIdleConnections(), 100);
        const cutOff = setTimeout(() => app.server.closeAllConnections(), DRAIN_MS);
        await Promise.all([live.stop(), app.close()]);
        clearInterval(sweep);
        clearTimeout(cutOff);
        await store.close();
      },
    };
  } catch (error) {
    await store.close();
    throw error;
  }
}
