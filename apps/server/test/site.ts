import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { fit, load } from "@matinee/models";
import { expect, onTestFinished } from "vitest";

const MATINEE = fileURLToPath(new URL("../../cli/dist/matinee.js", import.meta.url));

/** Thirty users in three camps, each with five of their camp's eight items. */
export const EVENTS = Array.from({ length: 150 }, (_, row) => {
  const user = Math.floor(row / 5);
  return { user: `user-${user}`, item: `item-${(user % 3) * 8 + ((user + row) % 8)}`, time: 1.6e9 + row };
});
export const RATINGS = EVENTS.map((event, row) => ({ ...event, rating: 1 + ((row * 7) % 5) }));

export function until(condition) {
  return expect.poll(condition, { timeout: 30_000, interval: 10 }).toBe(true);
}

/** A folder with a model in it, and ways to run the built command there. */
export async function site(rows = EVENTS, options = { model: "ials", factors: 4 }) {
  const folder = mkdtempSync(join(tmpdir(), "matinee-server-"));
  const file = join(folder, "model.matinee");
  const running = [];
  onTestFinished(async () => {
    for (const server of running) await server.stop("SIGKILL");
    rmSync(folder, { recursive: true, maxRetries: 5 });
  });
  const replace = async (rows, own = options) => (await fit(rows, { ...own, threads: 1 })).save(file);
  await replace(rows);
  return {
    folder,
    file,
    replace,
    run: (...args) =>
      spawnSync(process.execPath, [MATINEE, ...args], {
        cwd: folder,
        env: { ...process.env, MATINEE_TOKEN: "" },
        encoding: "utf8",
        timeout: 30_000,
      }),
    storeBytes: () =>
      readdirSync(folder)
        .filter((name) => name.includes(".store"))
        .map((name) => readFileSync(join(folder, name), "latin1"))
        .join(),
    /** The items of each of a user's events, as the model file has them. */
    async savedItems(user) {
      const { users, items, userIds, itemIds } = (await load(file)).recipe().data;
      return [...items].flatMap((item, row) => (userIds[users[row]] === user ? itemIds[item] : [])).sort();
    },
    /** `blocks` limits the size of any file that the server writes. */
    async serve({ flags = [], token = "", blocks = undefined } = {}) {
      const limit = blocks ? ["sh", "-c", `ulimit -f ${blocks} && exec "$@"`, "sh"] : [];
      const serve = [MATINEE, "serve", file, "--port", "0", "--threads", "1", "--json", ...flags];
      const [command, ...args] = [...limit, process.execPath, ...serve];
      const child = spawn(command, args, { env: { ...process.env, MATINEE_TOKEN: token } });
      const closed = once(child, "close");
      const server = {
        url: "",
        log: "",
        stop(signal = "SIGTERM") {
          child.kill(signal);
          return closed.then(([status]) => status);
        },
        call: (method, path, body, headers) => call(server.url + path, method, body, headers),
        get: async (path) => (await server.call("GET", path)).body,
        seen: async (user) => (await server.get(`/recommend?user=${user}&seen=only`)).map(({ item }) => item).sort(),
      };
      running.push(server);
      child.stderr.on("data", (text) => {
        server.log += text;
      });
      const [line] = await Promise.race([once(createInterface(child.stdout), "line"), closed]);
      if (typeof line !== "string") throw new Error(server.log);
      server.url = JSON.parse(line).url;
      return server;
    },
  };
}

/** `fetch` would not send a `Host` of our choosing. */
async function call(url, method, body, headers = {}) {
  const type = body === undefined ? {} : { "content-type": "application/json" };
  const sent = request(url, { method, headers: { ...type, ...headers }, agent: false });
  const [response] = await once(sent.end(typeof body === "object" ? JSON.stringify(body) : body), "response");
  const text = Buffer.concat(await response.toArray()).toString();
  const isJson = response.headers["content-type"]?.includes("json");
  return { status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(text) : text };
}
