import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { findProgram } from "../../../test/programs.ts";
import { freePort, NO_VALKEY, startValkey, VALKEY } from "../../../test/valkey.ts";
import { cluster, PASSWORD, start, untimed } from "./cluster.ts";
import { workspace } from "./run.ts";

const { folder, run, write } = workspace();
const events = Array.from({ length: 6000 }, (_, at) => `${(at * 7) % 190},${(at * at) % 97},${1e9 + at * 600}`);
write("events.csv", "user,item,time", ...events);
const MEAN = ["cv", "--model", "mean", "--folds", "2"];

describe("with a server", () => {
  beforeEach((context) => context.skip(!VALKEY, NO_VALKEY));

  test("runs that share two workers each give what they give alone, and leave nothing behind", async () => {
    const { send, worker, leftovers } = await cluster(folder);
    const workers = await Promise.all([worker(), worker()]);
    const commands = [
      "train --model reg-movie-user --model forest:trees=9 --model mf --top 5 --sample-kind rejection --seed 3",
      "cv --model mf --model baseline --folds 3 --seeds 2",
      "tune --model baseline --trials 6",
      "train events.csv --model ease --model trending --repeats",
      "cv events.csv --model popular --window 0.1 --folds 2",
    ].map((command) => [...command.split(" "), "--json"]);
    const queued = await Promise.all(commands.map((args, at) => send(...args, "--out", `queued${at}`).ended));
    for (const [at, args] of commands.entries())
      expect(untimed(queued[at])).toEqual(untimed(run(...args, "--out", `local${at}`)));
    expect(await leftovers()).toEqual([]);
    for (const { output } of workers) expect(output.stderr).toMatch(/Fitting/);
    expect(readFileSync(join(folder, "queued0/results.json"), "utf8")).not.toMatch(/s3cret|redis/);
  });

  test("a forest that is grown on workers is the same file", async () => {
    const { send, worker } = await cluster(folder);
    const workers = await Promise.all([worker(), worker()]);
    const args = ["fit", "--model", "forest:trees=30", "--out"];
    expect((await send(...args, "queued.matinee").ended).status).toBe(0);
    run(...args, "local.matinee");
    expect(readFileSync(join(folder, "queued.matinee")).equals(readFileSync(join(folder, "local.matinee")))).toBe(true);
    expect(
      workers
        .map(({ output }) => output.stderr)
        .join()
        .match(/Growing trees/g),
    ).toHaveLength(8);
  });

  test("waits aloud for a worker, which fetches the data once, and shares a journal with local runs", async () => {
    const { send, worker, redis } = await cluster(folder);
    const args = ["cv", "--folds", "3", "--out", "journal", "--json", "--model", "baseline"];
    run(...args);
    const command = send(...args, "--model", "mean");
    await command.says(/Waiting for a worker/);
    const [key] = await redis.keys("matinee:run:*");
    expect(await redis.ttl(key)).toBeGreaterThan(0);
    const { output } = await worker();
    const queued = await command.ended;
    expect(output.stderr.match(/Fetched|Fitting \w+/g)).toEqual(["Fetched", ...Array(3).fill("Fitting mean")]);
    // Even the timings, since nothing runs again.
    expect(run(...args, "--model", "mean").stdout).toBe(queued.stdout);
  });

  test("a trial's own failure ends the run with its message, after one attempt", async () => {
    const { send, worker } = await cluster(folder);
    const { output } = await worker();
    const args = ["train", "--model", "mf:rate=100"];
    const [queued, local] = [await send(...args).ended, run(...args)];
    expect([queued.status, queued.stderr.split("\n").at(-2)]).toEqual([1, local.stderr.split("\n").at(-2)]);
    expect(output.stderr.match(/Fitting/g)).toHaveLength(1);
  });

  test("takes its password from the environment, and hides a wrong one", async () => {
    const { port } = await cluster(folder);
    const args = ["worker", "--queue", `redis://127.0.0.1:${port}`];
    await start(folder, args, { env: { MATINEE_QUEUE_PASSWORD: PASSWORD } }).says(/Working for/);
    const wrong = await start(folder, args, {
      env: { MATINEE_QUEUE_PASSWORD: "s3cret, but not that one", MATINEE_DEBUG: "1" },
    }).ended;
    expect([wrong.status, wrong.stderr]).toEqual([
      1,
      expect.stringMatching(/Could not use the queue at 127.0.0.1:\d+ \(WRONGPASS/),
    ]);
  });

  test("works over TLS, and refuses a certificate that it does not trust", async (context) => {
    context.skip(!findProgram("openssl"), "there is no openssl on the PATH");
    const [key, certificate] = ["key.pem", "certificate.pem"].map((name) => join(folder, name));
    const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1".split(" ");
    execFileSync("openssl", [...request, "-keyout", key, "-out", certificate], { stdio: "ignore" });
    const port = await freePort();
    const tls = [
      "--tls-port",
      `${port}`,
      "--tls-key-file",
      key,
      "--tls-cert-file",
      certificate,
      "--tls-auth-clients",
      "no",
    ];
    const server = await startValkey(0, ...tls).catch(() => context.skip("this server was built without TLS"));
    onTestFinished(() => server.kill());
    const [queue, trusting] = [
      ["--queue", `rediss://127.0.0.1:${port}`],
      { env: { NODE_EXTRA_CA_CERTS: certificate } },
    ];
    start(folder, ["worker", ...queue], trusting);
    expect((await start(folder, [...MEAN, "--out", "tls", ...queue], trusting).ended).status).toBe(0);
    expect((await start(folder, [...MEAN, ...queue]).ended).stderr).toMatch(/self-signed certificate/);
  });
});

test.each([
  [["cv", "--model", "./mine.js", "--queue", "redis://127.0.0.1:1"], 2, /only built-in models/],
  [["fit", "--model", "mf", "--out", "x", "--queue", "redis://127.0.0.1:1"], 2, /Only a forest/],
  [[...MEAN, "--queue", "http://:s3cret@127.0.0.1"], 2, /A queue's URL is redis:/],
  [[...MEAN, "--queue", "redis://:s3cret/x@127.0.0.1"], 2, /Percent-encode/],
])("refuses %j", async (args, status, message) => {
  expect(await start(folder, args).ended).toMatchObject({ status, stderr: expect.stringMatching(message) });
});

test("says at once that there is no server", async () => {
  const { stderr } = await start(folder, [...MEAN, "--queue", `redis://:s3cret@127.0.0.1:${await freePort()}`]).ended;
  expect(stderr).toMatch(/Could not use the queue at 127.0.0.1:\d+ \(connect ECONNREFUSED/);
});

test("loads nothing of the queue without --queue", async () => {
  const report =
    'data:text/javascript,import m from "node:module"; process.on("exit", () => console.error(Object.keys(m._cache).join()))';
  const { status, stderr } = await start(folder, MEAN, { env: { NODE_OPTIONS: `--import=${encodeURI(report)}` } })
    .ended;
  expect([status, /bullmq|ioredis/.test(stderr)]).toEqual([0, false]);
});
