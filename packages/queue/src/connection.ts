import { MatineeError } from "@matinee/core";
import { Redis } from "ioredis";

export const QUEUE_NAME = "matinee";
const CONNECT_MS = 10_000;
const RECONNECT_MS = 500;

/** The host and port: all of a URL that is ever shown, since the rest may hold a password. */
export function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (
    parsed?.hostname &&
    /^rediss?:$/.test(parsed.protocol) &&
    /^\/?\d*$/.test(parsed.pathname) &&
    !parsed.search &&
    !parsed.hash
  )
    return `${parsed.hostname}:${parsed.port || 6379}`;
  throw new MatineeError(
    "BAD_OPTION",
    "A queue's URL is redis://[user:password@]host[:port][/database], or rediss:// for TLS. Percent-encode any @ / ? # or % in a password.",
  );
}

/** Fails at once if the server can't be had. From then on it reconnects by itself, and commands wait for that. */
export async function connect(url: string): Promise<Redis> {
  const address = addressOf(url);
  const { hostname, port, username, password, pathname, protocol } = new URL(url);
  let redis: Redis | undefined;
  try {
    const client = new Redis({
      host: hostname.replace(/^\[|\]$/g, ""),
      port: Number(port || 6379),
      db: Number(pathname.slice(1)),
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password) || process.env.MATINEE_QUEUE_PASSWORD,
      tls: protocol === "rediss:" ? {} : undefined,
      maxRetriesPerRequest: null,
      retryStrategy: () => RECONNECT_MS,
      disconnectTimeout: 100,
    });
    redis = client;
    await new Promise((resolve, reject) => {
      client.once("ready", resolve).on("error", reject);
      setTimeout(() => reject(new Error("it did not answer")), CONNECT_MS).unref();
    });
    return client;
  } catch (error) {
    redis?.disconnect();
    // The error itself is left out, since it carries the command that failed, which may be AUTH.
    throw new MatineeError("WORKER_FAILED", `Could not use the queue at ${address} (${reasonOf(error)}).`);
  }
}

export function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return (message || code || "no reason was given").replace(/\.$/, "");
}
