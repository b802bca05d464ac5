import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Browser } from "playwright-core";
import sirv from "sirv";
import { findProgram } from "./programs.ts";

export const NO_CHROMIUM = "there is no Chromium on the PATH";

export const CHROMIUM: string | undefined = findProgram("chromium", "chromium-browser", "google-chrome");

export async function launch(): Promise<Browser> {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: CHROMIUM });
}

/** A plain static host on loopback, with no special headers. */
export async function host(folder: string): Promise<{ url: string; close(): void }> {
  const server = createServer(sirv(folder, { dev: true }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, close: () => server.close() };
}
