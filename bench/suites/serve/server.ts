import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { load } from "../../../packages/models/dist/index.js";
import { autoOn10m, freshFolder } from "../../inputs.ts";
import { MATINEE } from "../../process.ts";

export interface Served {
  readonly url: string;
  /** The `at`th of an endless series that visits every user. */
  user(at: number): string;
  event(at: number): object;
  /** Replaces the model file by a copy, which the server will notice. */
  replaceFile(): void;
  metric(name: string): Promise<number>;
}

/** MATINEE_BENCH_SECONDS shortens a suite, to try it out. */
export function secondsOr(usual: number): number {
  return Number(process.env.MATINEE_BENCH_SECONDS ?? usual);
}

/** Serves a copy of the model, with a new store. */
export async function withServer<Result>(use: (served: Served) => Promise<Result>): Promise<Result> {
  const source = await autoOn10m();
  const model = await load(source);
  const { userIds, itemIds, scale } = model;
  model.dispose();
  const folder = freshFolder("serve");
  const file = join(folder, "model.matinee");
  const replaceFile = (): void => {
    copyFileSync(source, `${file}.new`);
    renameSync(`${file}.new`, file);
  };
  mkdirSync(folder, { recursive: true });
  replaceFile();
  // Request logs are made, as in real use, and thrown away.
  const server = spawn(process.execPath, [MATINEE, "serve", file, "--port", "0", "--json"], {
    env: { ...process.env, MATINEE_TOKEN: "" },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const closed = once(server, "close");
  try {
    const [line] = await Promise.race([once(createInterface(server.stdout), "line"), closed]);
    if (typeof line !== "string") throw new Error(`The server would not start on ${source}.`);
    const { url } = JSON.parse(line);
    const user = (at: number): string => userIds[(at * 7919) % userIds.length];
    return await use({
      url,
      user,
      event: (at) => ({ user: user(at), item: itemIds[(at * 101) % itemIds.length], rating: scale?.max }),
      replaceFile,
      async metric(name) {
        const text = await (await fetch(`${url}/metrics`)).text();
        return Number(new RegExp(`^${name} (.*)`, "m").exec(text)?.[1]);
      },
    });
  } finally {
    server.kill();
    await closed;
  }
}
