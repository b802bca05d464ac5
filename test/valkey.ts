import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { findProgram } from "./programs.ts";

export const NO_VALKEY = "there is no valkey-server or redis-server on the PATH";
export const VALKEY: string | undefined = findProgram("valkey-server", "redis-server");

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A server on loopback, which saves nothing unless `flags` say so. */
export function startValkey(port: number, ...flags: string[]): Promise<ChildProcess> {
  const server = spawn(VALKEY as string, ["--bind", "127.0.0.1", "--port", String(port), "--save", "", ...flags]);
  return new Promise((resolve, reject) => {
    let log = "";
    server.stdout.on("data", (text) => {
      log += text;
      if (/Ready to accept/i.test(log)) resolve(server);
    });
    server.on("exit", () => reject(new Error(`The server stopped:\n${log}`)));
  });
}
