import { appendFileSync, cpSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { Run } from "../../../packages/queue/src/index.ts";
import { NO_VALKEY, VALKEY } from "../../../test/valkey.ts";
import { cluster, untimed } from "./cluster.ts";
import { MATINEE, workspace } from "./run.ts";

const { folder, run, write } = workspace();
const FOLDS = ["cv", "--model", "bayes:effort=fast,sweeps=20", "--folds", "4", "--json"];
const ENDLESS = ["cv", "--model", "bayes:sweeps=100000", "--folds", "3"];
const MEAN = ["cv", "--model", "mean", "--folds", "2"];
let expected = null;

beforeEach((context) => {
  context.skip(!VALKEY, NO_VALKEY);
  expected ??= untimed(run(...FOLDS, "--out", "local"));
});

test("a killed worker loses only its attempt, while a long trial elsewhere is never taken for stalled", async () => {
  const [busy, { send, worker }] = [await cluster(folder), await cluster(folder)];
  const [steady, spare, doomed] = [await busy.worker(), await busy.worker(), await worker()];
  busy.send("train", "--model", "bayes:sweeps=100000");
  const fitting = () => (steady.output.stderr + spare.output.stderr).match(/Fitting/g);
  await vi.waitFor(() => expect(fitting()).toHaveLength(1), { timeout: 60_000 });
  const command = send(...FOLDS, "--out", "killed");
  await doomed.says(/fold 2/);
  doomed.child.kill("SIGKILL");
  const { output } = await worker();
  expect(untimed(await command.ended)).toEqual(expected);
  expect(output.stderr.match(/fold \d/g).sort()).toEqual(["fold 2", "fold 3", "fold 4"]);
  // By now a lock has run out, and the long trial began before that one was taken.
  expect(fitting()).toHaveLength(1);
});

test("a run goes on after a restart of a server that saves", async () => {
  mkdirSync(join(folder, "saved"));
  const { send, worker, restart } = await cluster(
    folder,
    "--appendonly",
    "yes",
    "--appendfsync",
    "always",
    "--dir",
    join(folder, "saved"),
  );
  const command = send(...FOLDS, "--out", "restarted");
  await (await worker()).says(/fold 2/);
  await restart();
  expect(untimed(await command.ended)).toEqual(expected);
});

test("a run stops with the cause after a restart of one that does not, and then resumes", async () => {
  const { send, worker, restart } = await cluster(folder);
  const command = send(...FOLDS, "--out", "lost");
  const { says, output } = await worker();
  await says(/fold 3/);
  await restart();
  expect(await command.ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/has lost this run.*restarted/),
  });
  expect(readdirSync(join(folder, "lost/trials"))).toHaveLength(2);
  expect(untimed(await send(...FOLDS, "--out", "lost").ended)).toEqual(expected);
  expect(output.stderr.match(/fold 1/g)).toHaveLength(1);
});

test.each(["SIGSTOP", "SIGKILL"])(
  "a run says that it waits for a server that got %s, and then gives up",
  async (name) => {
    const { url, signal } = await cluster(folder);
    const notes = [];
    const attempt = Run.use(url, { note: (note) => notes.push(note), patienceMs: 1000 }, async (own) => {
      const tasks = own.perform(
        await own.upload({}, () => 1, {}),
        [{ kind: "trees", first: 0, count: 1 }],
        "trials",
        {},
      );
      setTimeout(() => signal(name), 200);
      await tasks.next();
    });
    await expect(attempt).rejects.toThrow(/out of reach for 1 s/);
    expect(notes.at(-1)).toMatch(/does not answer/);
  },
);

test("Ctrl-C withdraws the jobs and the data, and frees the worker", async () => {
  const { send, worker, leftovers } = await cluster(folder);
  const command = send(...ENDLESS);
  const { says, output } = await worker();
  await says(/fold 1/);
  command.child.kill("SIGINT");
  expect((await command.ended).status).toBe(130);
  await says(/Dropped a job whose run has ended/);
  await vi.waitFor(async () => expect(await leftovers()).toEqual([]));
  expect(output.stderr).not.toMatch(/fold 2/);
});

test("a worker of another build is an error", async () => {
  const { send, worker } = await cluster(folder);
  cpSync(dirname(MATINEE), join(folder, "other/dist"), { recursive: true });
  symlinkSync(join(MATINEE, "../../node_modules"), join(folder, "other/node_modules"));
  write("other/package.json", '{ "type": "module" }');
  appendFileSync(join(folder, "other/dist/matinee.js"), "// Changed.\n");
  await worker({ program: join(folder, "other/dist/matinee.js") });
  expect(await send(...MEAN, "--out", "builds").ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/another build/),
  });
});

test.each([
  ["a module", "data", (text) => text.replace('"mean"', '"./mine.js"'), /no model "\.\/mine.js"/],
  ["an unknown field", "data", (text) => text.replace('"kind"', '"path":"mine.js","kind"'), /not valid/],
  ["damaged data", "chunk", () => "damaged", /not what was sent/],
])("a worker refuses a job with %s", async (_, part, change, message) => {
  const { send, worker, redis } = await cluster(folder);
  write("mine.js", "process.exit(9);");
  const command = send(...MEAN, "--out", "changed");
  await command.says(/Waiting for a worker/);
  for (const key of await redis.keys(part === "data" ? "bull:matinee:*-?" : "matinee:run:*")) {
    const field = (await redis.hkeys(key)).find((name) => name.startsWith("data"));
    await redis.hset(key, field, change(await redis.hget(key, field)));
  }
  await worker();
  expect((await command.ended).stderr).toMatch(message);
});
