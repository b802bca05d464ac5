import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";

/** Past this, a download of unknown size is not MovieLens. */
const MAX_DOWNLOAD_BYTES = 2 ** 30;
/** How long a server may stay silent. */
const PATIENCE_MS = 60_000;

export interface DownloadOptions {
  readonly signal?: AbortSignal;
  readonly onBytes: (done: number, total: number | undefined) => void;
}

/** HTTPS, or HTTP on this machine. */
export function isSecure(url: string): boolean {
  if (!URL.canParse(url)) return false;
  const { protocol, hostname } = new URL(url);
  return protocol === "https:" || (protocol === "http:" && ["127.0.0.1", "[::1]", "localhost"].includes(hostname));
}

/** Honours HTTPS_PROXY, HTTP_PROXY and NO_PROXY. Returns the SHA-256 of what it wrote. */
export async function download(url: string, path: string, { signal, onBytes }: DownloadOptions): Promise<string> {
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: PATIENCE_MS, bodyTimeout: PATIENCE_MS });
  try {
    const response = await fetch(url, { signal, dispatcher });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    if (!isSecure(response.url)) throw new Error("redirected away from HTTPS");
    const total = Number(response.headers.get("content-length")) || undefined;
    const hash = createHash("sha256");
    let done = 0;
    async function* observe(blocks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
      for await (const block of blocks) {
        done += block.length;
        if (done > MAX_DOWNLOAD_BYTES) throw new Error("the answer is far too large");
        hash.update(block);
        onBytes(done, total);
        yield block;
      }
    }
    await pipeline(observe(response.body), createWriteStream(path), { signal });
    return hash.digest("hex");
  } finally {
    await dispatcher.destroy();
  }
}
