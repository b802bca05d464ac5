import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "@matinee/models";
import Database from "libsql";
import { expect, test } from "vitest";
import { EVENTS, RATINGS, site, until } from "./site.ts";

const send = (server, user, item, key) =>
  server.call("POST", "/events", [{ user, item }], key ? { "idempotency-key": key } : {});

test("after kills among writes and refits, each event is there once", async () => {
  const { serve, savedItems, folder } = await site();
  const sent = [];
  let next = 0;
  // Each round starts by retrying the write that the last kill left in doubt.
  const write = async (server) => {
    expect((await send(server, "ana", `new-${next}`, `key-${next}`)).status).toBe(200);
    sent.push(`new-${next++}`);
  };
  const moments = [
    (server) => until(() => server.log.includes("/events")),
    () => until(() => readdirSync(folder).some((name) => name.includes(".refit-"))),
    (server) => until(() => server.log.includes("swapped")),
  ];
  for (const moment of moments) {
    const server = await serve();
    const failure = (async () => {
      for (;;) await write(server);
    })().catch((error) => error.code);
    server.call("POST", "/refit").catch(() => {});
    await moment(server);
    await server.stop("SIGKILL");
    expect(await failure).toMatch(/^E[A-Z]+$/);
  }
  const server = await serve();
  await write(server);
  expect((await send(server, "ana", "new-0", "key-0")).body).toEqual({ accepted: 1 });
  expect((await send(server, "ana", "other", "key-0")).body.code).toBe("KEY_REUSED");
  expect((await server.call("POST", "/refit")).status).toBe(200);
  expect(await savedItems("ana")).toEqual(sent.sort());
  expect(readdirSync(folder).filter((name) => name.includes(".refit-"))).toEqual([]);
});

test("a crash on either side of a refit's rename replays the right events, though the model has no times", async () => {
  const { serve, savedItems, file } = await site(EVENTS.map(({ user, item }) => ({ user, item })));
  const files = [readFileSync(file)];
  const first = await serve();
  await send(first, "ana", "item-1");
  await first.call("POST", "/refit");
  files.push(readFileSync(file));
  await send(first, "ana", "item-1");
  await first.stop("SIGKILL");
  for (const bytes of files) {
    writeFileSync(file, bytes);
    const server = await serve();
    await server.call("POST", "/refit");
    expect(await savedItems("ana")).toEqual(["item-1", "item-1"]);
    await server.stop("SIGKILL");
  }
});

test.each([
  ["events", EVENTS],
  ["ratings", RATINGS],
])("a replaced file of %s is swapped in with no failed request, and a bad one is not", async (_, rows) => {
  const { serve, replace, savedItems, file } = await site(rows);
  const server = await serve();
  const events = [0, 1].map((at) => ({ ...rows[at], user: "ana", time: 1.7e9 + at }));
  await server.call("POST", "/events", events);
  let isOver = false;
  const statuses = new Set();
  const reading = (async () => {
    while (!isOver) statuses.add((await server.call("GET", "/recommend?user=ana")).status);
  })();
  writeFileSync(file, "not a model");
  await until(() => server.log.includes("BAD_MODEL_FILE"));
  expect((await server.call("POST", "/reload")).status).toBe(422);
  expect(await server.seen("ana")).toEqual(["item-0", "item-1"]);
  writeFileSync(file, "");
  // The new file holds one of the two events already.
  await replace([...rows, events[0]], { model: "popular" });
  await until(async () => (await server.get("/health")).model === "popular");
  await server.call("POST", "/refit");
  isOver = true;
  await reading;
  expect([...statuses]).toEqual([200]);
  expect(await savedItems("ana")).toEqual(["item-0", "item-1"]);
});

test("a deleted user leaves the store's bytes, stays gone, and can start afresh", async () => {
  const { serve, replace, storeBytes, file } = await site();
  let server = await serve();
  const users = Array.from({ length: 12 }, (_, at) => `person-${at}-`);
  const crowd = Array.from({ length: 1000 }, (_, at) => ({ user: users[at % 12], item: `item-${at % 24}` }));
  await server.call("POST", "/events", crowd);
  await send(server, "user-4", "private-taste", "user-4's key");
  expect(storeBytes()).toContain("private-taste");
  for (const user of [...users, "user-4"]) {
    expect(storeBytes()).toContain(user);
    expect((await server.call("DELETE", `/users/${user}`)).status).toBe(200);
    expect(storeBytes()).not.toContain(user);
  }
  expect(storeBytes()).not.toContain("private-taste");
  await send(server, "user-4", "private-taste", "user-4's key");
  expect(await server.seen("user-4")).toEqual([]);
  await server.stop("SIGKILL");
  server = await serve();
  expect(await server.seen("user-4")).toEqual([]);
  await server.call("POST", "/refit");
  expect((await load(file)).hasUser("user-4")).toBe(false);

  await send(server, "user-4", "item-23");
  await replace(EVENTS.slice(1));
  await server.call("POST", "/reload");
  expect(await server.seen("user-4")).toEqual(["item-23"]);
});

test("a swap catches up with a flood of writes and deletions", async () => {
  const { serve, savedItems } = await site();
  const server = await serve();
  const batch = (user) => Array(1000).fill({ user, item: "item-1" });
  for (let round = 0; round < 5; round++) await server.call("POST", "/events", batch("ana"));
  let [isOver, rounds] = [false, 0];
  const flood = (async () => {
    for (; !isOver; rounds++) {
      await server.call("POST", "/events", [...batch("bo").slice(1), { user: `guest-${rounds}`, item: "item-2" }]);
      await server.call("DELETE", `/users/user-${Math.min(rounds, 20)}`);
      await server.call("DELETE", `/users/guest-${rounds}`);
    }
  })();
  expect((await server.call("POST", "/reload")).status).toBe(200);
  isOver = true;
  await flood;
  for (let round = 0; round < Math.min(rounds, 20); round++)
    expect([await server.seen(`user-${round}`), await server.seen(`guest-${round}`)]).toEqual([[], []]);
  await server.call("POST", "/refit");
  expect([(await savedItems("ana")).length, (await savedItems("bo")).length]).toEqual([5000, 999 * rounds]);
});

test.skipIf(process.platform === "win32")("a full disk gives 503 and loses nothing, and reads go on", async () => {
  const { serve, savedItems } = await site();
  const full = await serve({ blocks: 400 });
  const accepted = [];
  let answer = await send(full, "ana", "item-0");
  while (answer.status === 200) {
    accepted.push("item-0");
    answer = await send(full, "ana", "item-0");
  }
  expect([answer.status, answer.body.code]).toEqual([503, "WRITE_FAILED"]);
  expect((await send(full, "ana", "item-1")).status).toBe(503);
  expect(await full.seen("ana")).toEqual(["item-0"]);
  await full.stop("SIGKILL");
  const stillFull = await serve({ blocks: 400 });
  expect(await stillFull.seen("ana")).toEqual(["item-0"]);
  await stillFull.stop("SIGKILL");
  await (await serve()).call("POST", "/refit");
  expect(await savedItems("ana")).toEqual(accepted);
});

test("a store takes one server, and can be backed up while it runs", async () => {
  const [original, restored] = [await site(), await site()];
  const server = await original.serve({ flags: ["--refit-every", "1s"] });
  const second = original.run("serve", original.file, "--port", "0");
  expect([second.status, second.stderr]).toEqual([1, expect.stringContaining("Another server")]);
  const before = Math.floor(Date.now() / 1000);
  await send(server, "ana", "item-1");
  await until(async () => (await original.savedItems("ana")).length === 1);
  expect(Math.max(...(await load(original.file)).recipe().data.times)).toBeGreaterThanOrEqual(before);
  await send(server, "ana", "item-2");

  copyFileSync(original.file, restored.file);
  const store = new Database(`${original.file}.store`);
  store.prepare("VACUUM INTO ?").run([join(restored.folder, "model.matinee.store")]);
  store.close();
  expect(await (await restored.serve()).seen("ana")).toEqual(["item-1", "item-2"]);
});
