import { fork } from "node:child_process";
import { once } from "node:events";
import { ServerError } from "./errors.ts";

/** Refits the model in a file, in another process, which ends if this one does. */
export async function refitFile(path: string, threads: number | undefined, signal: AbortSignal): Promise<void> {
  const child = fork(new URL("./refit-process.js", import.meta.url), [path, String(threads ?? "")], {
    execArgv: [],
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  let reason: unknown;
  child.on("message", (code) => {
    reason = code;
  });
  const stop = (): boolean => child.kill("SIGKILL");
  signal.addEventListener("abort", stop);
  if (signal.aborted) stop();
  const [status, killedBy] = await once(child, "close").finally(() => signal.removeEventListener("abort", stop));
  signal.throwIfAborted();
  if (status === 0) return;
  const code = reason === "WRITE_FAILED" ? reason : "REFIT_FAILED";
  throw new ServerError(code, `The refit failed (${reason ?? killedBy ?? `status ${status}`}).`);
}
