import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { fetchEdition, readRatings } from "../src/index.ts";
import { folder, rowsOf, zip } from "./files.ts";

const archive = zip({ "ml-1m/ratings.dat": "1::2::3::4\n" });
const sha256 = createHash("sha256").update(archive).digest("hex");

const server = createServer(({ url }, response) => {
  if (url === "/zip") response.end(archive);
  else if (url === "/page") response.end("<html>Sign in</html>");
  else if (url === "/cut") response.writeHead(200, { "content-length": 999 }).write("PK", () => response.destroy());
  else response.writeHead(404).end();
}).listen(0, "127.0.0.1");
await once(server, "listening");
afterAll(() => server.close());
const host = `http://127.0.0.1:${server.address().port}`;

test("downloads once, into a folder that can be read", async () => {
  const directory = folder();
  const done = [];
  const onProgress = (progress) => done.push(progress.done);
  const path = await fetchEdition("ml-1m", { directory, url: `${host}/zip`, sha256, onProgress });
  expect(rowsOf((await readRatings(path)).data)).toEqual([["1", "2", 3, 4]]);
  expect([done.at(-1), readdirSync(directory)]).toEqual([archive.length, ["ml-1m"]]);
  expect(await fetchEdition("ml-1m", { directory, url: `${host}/absent` })).toBe(path);
});

test.each([
  ["ml-1m", "/zip", "checksum"],
  ["ml-1m", "/absent", "HTTP 404"],
  ["ml-1m", "/cut", "Could not fetch"],
  ["ml-latest-small", "/page", "not a zip"],
])("a failed download of %s from %s leaves nothing", async (name, path, cause) => {
  const directory = folder();
  const error = await fetchEdition(name, { directory, url: host + path }).catch((error) => error);
  expect(error.code).toBe("DOWNLOAD_FAILED");
  expect(error.message).toContain(cause);
  expect(error.message).toContain(join(directory, name, `${name}.zip`));
  expect(readdirSync(directory)).toEqual([]);
});

test("refuses an unknown name and an insecure address", async () => {
  const directory = folder();
  await expect(fetchEdition("ml-2m", { directory, url: host })).rejects.toThrow("is not an edition");
  await expect(fetchEdition("ml-1m", { directory, url: host.replace("http", "ftp") })).rejects.toThrow("HTTPS");
});

test.each([
  ["/absent", "HTTP 404"],
  ["/page", "the checksum is wrong"],
])("when %s fails, the mirror is used, and the caller is told", async (path, reason) => {
  const onMirror = vi.fn();
  const options = { directory: folder(), url: host + path, mirror: `${host}/zip`, sha256, onMirror };
  expect(rowsOf((await readRatings(await fetchEdition("ml-1m", options))).data)).toEqual([["1", "2", 3, 4]]);
  expect(onMirror.mock.calls).toEqual([[`${host}/zip`, reason]]);
});

test("the mirror is held to the same checksum", async () => {
  const directory = folder();
  const fetching = fetchEdition("ml-1m", { directory, url: `${host}/absent`, mirror: `${host}/zip` });
  await expect(fetching).rejects.toThrow("HTTP 404; from the mirror, the checksum is wrong");
  expect(readdirSync(directory)).toEqual([]);
});

test.each([
  ["", 1],
  ["127.0.0.1", 0],
])("with NO_PROXY=%j, the proxy carries %d downloads", async (exceptions, expected) => {
  let carried = 0;
  const proxy = createServer().on("connect", (_, client) => {
    carried++;
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    const upstream = connect(server.address().port, "127.0.0.1");
    for (const socket of [client, upstream]) socket.on("error", () => {});
    client.pipe(upstream).pipe(client);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void [proxy.close(), vi.unstubAllEnvs()]);
  vi.stubEnv("http_proxy", `http://127.0.0.1:${proxy.address().port}`).stubEnv("no_proxy", exceptions);
  await fetchEdition("ml-1m", { directory: folder(), url: `${host}/zip`, sha256 });
  expect(carried).toBe(expected);
});
