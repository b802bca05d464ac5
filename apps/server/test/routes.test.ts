import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { load } from "@matinee/models";
import { expect, test } from "vitest";
import { EVENTS, RATINGS, site, until } from "./site.ts";

test("it answers as the command does, and learns as the library does", async () => {
  const { serve, run, file, folder } = await site(RATINGS, { model: "auto" });
  const server = await serve();
  const json = (...args) => JSON.parse(run(...args, "--json").stdout);
  const post = async (path, body) => (await server.call("POST", path, body)).body;
  expect(await server.get("/recommend?user=user-1&count=3")).toEqual(
    json("recommend", file, "--user", "user-1", "-n", "3"),
  );
  expect(await server.get("/similar?item=item-1")).toEqual(json("similar", file, "item-1"));
  writeFileSync(join(folder, "pairs.csv"), "user,item\nuser-1,item-2\nnobody,item-2\n");
  const pairs = ["user-1", "nobody"].map((user) => ({ user, item: "item-2" }));
  expect(await post("/predict", pairs)).toEqual(json("predict", file, "pairs.csv"));

  const model = await load(file);
  const session = { user: "user-1", ratings: [{ item: "item-0", rating: 5 }] };
  expect(await post("/recommend", { ...session, count: 4 })).toEqual(model.recommend(session, { count: 4 }));
  const events = ["item-3", "a/b"].map((item) => ({ user: "newcomer", item, rating: 5, time: 1.7e9 }));
  expect((await server.call("PUT", "/items/a%2Fb", { title: "Dune", genres: ["Sci-Fi"] })).status).toBe(200);
  expect(await post("/events", events)).toEqual({ accepted: 2 });
  model.update(events, { items: [{ id: "a/b", title: "Dune", genres: ["Sci-Fi"] }] });
  const expected = model.recommend("newcomer", { seen: "allow", count: 30 });
  expect(expected.map(({ title }) => title)).toContain("Dune");
  expect(await server.get("/recommend?user=newcomer&seen=allow&count=30")).toEqual(expected);

  const metrics = await server.get("/metrics");
  expect(metrics).toContain('_count{method="GET",route="/recommend",status="200"} 2');
  expect(metrics).toContain("matinee_writes_total 3");
  expect(Object.keys((await server.get("/openapi.json")).paths).sort()).toEqual(
    "/events /health /items/{id} /metrics /openapi.json /predict /recommend /refit /reload /similar /users/{id}".split(
      " ",
    ),
  );
  await server.call("DELETE", "/users/user-2", "");
  await server.call("GET", "/user-2");
  expect(await server.stop()).toBe(0);
  expect(server.log).toContain('"route":"/users/:id","status":200');
  expect(server.log + metrics).not.toMatch(/user-\d|item-\d|newcomer|127\.0/);
  expect(await (await serve()).get("/recommend?user=newcomer&seen=allow&count=30")).toEqual(expected);
});

test("a bad request gets a code, and changes nothing", async () => {
  const server = await (await site(RATINGS, { model: "baseline" })).serve();
  const good = { user: "ana", item: "item-1", rating: 3 };
  for (const [status, code, ...request] of [
    [400, "BAD_REQUEST", "GET", "/recommend"],
    [400, "BAD_REQUEST", "GET", "/recommend?user=1&count=1001"],
    [400, "BAD_REQUEST", "GET", "/recommend?user=1&count=many"],
    [400, "BAD_REQUEST", "GET", "/recommend?user=1&cuont=3"],
    [400, "BAD_REQUEST", "DELETE", "/users/%E0"],
    [400, "BAD_REQUEST", "DELETE", `/users/${"x".repeat(513)}`],
    [431, "TOO_LARGE", "GET", `/recommend?user=${"x".repeat(20_000)}`],
    [404, "NOT_FOUND", "GET", "/similar?item=nothing"],
    [404, "NOT_FOUND", "GET", "/elsewhere"],
    [400, "BAD_REQUEST", "POST", "/events", "[{"],
    [400, "BAD_REQUEST", "POST", "/events", [{ ...good, rating: null }]],
    [400, "BAD_REQUEST", "POST", "/events", Array(1001).fill(good)],
    [400, "BAD_DATA", "POST", "/events", [good, { ...good, rating: 6 }]],
    [400, "BAD_DATA", "POST", "/events", [good, { ...good, rating: undefined, weight: 2 }]],
    [400, "BAD_DATA", "POST", "/events", [good, { ...good, time: "soon" }]],
    [413, "TOO_LARGE", "POST", "/events", "[]", { "content-length": 2 ** 20 + 1 }],
    [415, "NOT_JSON", "POST", "/events", [good], { "content-type": "text/plain" }],
    [403, "BAD_HOST", "GET", "/recommend?user=1", undefined, { host: "127.0.0.1.shop.example" }],
    [403, "BAD_ORIGIN", "POST", "/events", [good], { origin: "https://shop.example" }],
    [403, "BAD_ORIGIN", "POST", "/refit", undefined, { origin: "null" }],
  ]) {
    const answer = await server.call(...request);
    const expected = { status, body: { code, message: expect.any(String) } };
    expect({ status: answer.status, body: answer.body }, request[1].slice(0, 40)).toEqual(expected);
    expect(answer.headers["access-control-allow-origin"]).toBeUndefined();
  }
  expect(await server.seen("ana")).toEqual([]);
});

test("a token guards all but /health, and named hosts and origins are let in", async () => {
  const { serve, run, file } = await site();
  // With no such model, nothing could listen even if the check were lost.
  const refused = run("serve", `${file}.absent`, "--host", "0.0.0.0");
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining("MATINEE_TOKEN")]);
  const origin = "https://shop.example";
  const server = await serve({ token: "sesame", flags: ["--allow-host", "recs.example", "--allow-origin", origin] });
  const status = async (path, headers) => (await server.call("GET", path, undefined, headers)).status;
  expect(await status("/health")).toBe(200);
  for (const path of ["/recommend?user=1", "/metrics", "/openapi.json", "/elsewhere"])
    expect([await status(path), await status(path, { authorization: "Bearer sesam" })]).toEqual([401, 401]);
  expect(await status("/metrics", { authorization: "Bearer sesame", host: "recs.example:80", origin })).toBe(200);
  const preflight = await server.call("OPTIONS", "/events", undefined, {
    origin,
    "access-control-request-method": "POST",
  });
  expect([preflight.status, preflight.headers["access-control-allow-origin"]]).toEqual([204, origin]);
});

test("a model with no updates serves lists, and says that writes need a refit", async () => {
  const server = await (await site(RATINGS, { model: "knn-item" })).serve();
  expect(await server.get("/recommend?user=user-1")).toHaveLength(10);
  expect((await server.call("POST", "/events", [RATINGS[0]])).body.code).toBe("NEEDS_REFIT");
  expect((await server.call("DELETE", "/users/user-1")).body.code).toBe("NEEDS_REFIT");
});

test("SIGTERM lets a request under way finish", async () => {
  const { serve } = await site();
  const server = await serve();
  const headers = { "content-type": "application/json", expect: "100-continue" };
  const slow = request(`${server.url}/events`, { method: "POST", headers });
  await once(slow, "continue");
  const stopped = server.stop();
  await until(() => server.get("/health").then(() => false, Boolean));
  const [response] = await once(slow.end(JSON.stringify([{ user: "ana", item: "item-1" }])), "response");
  expect([response.resume().statusCode, await stopped]).toEqual([200, 0]);
  expect(await (await serve()).seen("ana")).toEqual(["item-1"]);
});

test("an event's kind counts as it did in the fit", async () => {
  const weights = { view: 0, cart: 2, purchase: 5 };
  const { serve, file } = await site(
    EVENTS.map((event, row) => ({ ...event, kind: row % 2 ? "cart" : "purchase" })),
    { model: "ials", factors: 4, weights },
  );
  const [server, model] = [await serve(), await load(file)];
  const event = (item, values) => ({ user: "ana", item: `item-${item}`, time: 1.7e9, ...values });
  const sent = [event(1, { kind: "cart", weight: 3 }), event(9, { kind: "purchase" }), event(17, { kind: "view" })];
  expect((await server.call("POST", "/events", sent)).body).toEqual({ accepted: 2 });
  expect((await server.call("POST", "/events", [event(2, { kind: "wish" })])).status).toBe(400);
  model.update([event(1, { weight: 6 }), event(9, { weight: 5 })]);
  expect(await server.get("/recommend?user=ana")).toEqual(model.recommend("ana"));
});

test("update --forget empties a stopped server's store of the user, and refuses while the server runs", async () => {
  const { serve, run, file, storeBytes } = await site();
  const server = await serve();
  await server.call("POST", "/events", [{ user: "latecomer", item: "item-1" }]);
  expect(run("update", file, "--forget", "latecomer")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("DELETE /users/ID"),
  });
  await server.stop();
  expect(run("update", file, "--forget", "latecomer").status).toBe(0);
  expect(storeBytes()).not.toContain("latecomer");
  expect(await (await serve()).seen("latecomer")).toEqual([]);
});
