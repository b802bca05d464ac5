import { spawn } from "node:child_process";
import { once } from "node:events";
import { Redis } from "ioredis";
import { expect, onTestFinished, vi } from "vitest";
import { freePort, startValkey } from "../../../test/valkey.ts";
import { MATINEE } from "./run.ts";

export const PASSWORD = "s3cret/Pa55";

/** Starts the command without waiting for it. It is killed when the test ends. */
export function start(folder, args, { program = MATINEE, env = {} } = {}) {
  const child = spawn(process.execPath, [program, ...args], { cwd: folder, env: { ...process.env, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    child[name].on("data", (text) => {
      output[name] += text;
    });
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  onTestFinished(() => {
    child.kill("SIGKILL");
    expect(output.stdout + output.stderr).not.toMatch(/s3cret/);
  });
  const says = (pattern) => vi.waitFor(() => expect(output.stderr).toMatch(pattern), { timeout: 60_000, interval: 10 });
  return { child, output, ended, says };
}

/** A server with a password, for one test. */
export async function cluster(folder, ...flags) {
  const port = await freePort();
  const launch = () => startValkey(port, "--requirepass", PASSWORD, ...flags);
  let server = await launch();
  const url = `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`;
  const redis = new Redis(url).on("error", () => {});
  onTestFinished(() => {
    redis.disconnect();
    server.kill("SIGKILL");
  });
  return {
    url,
    port,
    redis,
    signal: (name) => server.kill(name),
    async restart() {
      server.kill("SIGKILL");
      await once(server, "exit");
      server = await launch();
    },
    send: (...args) => start(folder, [...args, "--queue", url]),
    async worker(options) {
      const worker = start(folder, ["worker", "--queue", url, "--threads", "1"], options);
      await worker.says(/Working for/);
      return worker;
    },
    /** The keys of runs and of their jobs. */
    leftovers: async () => (await redis.keys("*")).filter((key) => /[0-9a-f]{8}-/.test(key)),
  };
}

/** Results, less what depends on the machine. */
export function untimed({ status, stdout, stderr }) {
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout, (key, value) => (key === "seconds" ? undefined : value));
}
