import { describe, expect, test } from "vitest";
import * as portable from "../dist/portable.js";
import { openContainer } from "../src/format/container.ts";
import { decodeTexts } from "../src/format/encodings.ts";
import { fit, listModels, load, refit, toPublic } from "../src/index.ts";
import { checkerboard, refusal } from "./data.ts";

const PUBLIC = "baseline mf bayes knn-item blend popular ials trending again ease graph sequence auto".split(" ");
const OPTIONS = { bayes: { effort: "fast" }, blend: { models: "mf+knn-item" } };
const TIME = 1_000_777_777;

const board = checkerboard().train.map((row) => ({ ...row, user: `person-${row.user}` }));
const rowsOf = (item, from, to) =>
  Array.from({ length: to - from }, (_, at) => ({ user: `person-u${from + at}`, item, rating: 5, time: TIME + at }));
// Nine have met the secret. Twelve have met each of the other two, but only three both.
const rows = [...rowsOf("secret", 0, 9), ...rowsOf("left", 0, 12), ...rowsOf("right", 9, 21), ...board];
const items = [
  { id: "secret", title: "A private matter", genres: ["Confidential"] },
  { id: "unmet", title: "Not yet released" },
  ...Array.from({ length: 40 }, (_, at) => ({ id: `i${at}`, title: `Film ${at}`, genres: [at % 2 ? "odd" : "even"] })),
];
const users = [{ id: "person-u1", job: "astronaut" }];
const fan = { ratings: Array.from({ length: 12 }, (_, at) => ({ item: `i${at}`, rating: at % 2 ? 5 : 1 })) };
const fitted = (model, data = rows) => fit(data, { model, items, users, ...OPTIONS[model] });

/** All that a file holds. */
async function contentOf(bytes) {
  const read = async (into, position) => into.set(bytes.subarray(position, position + into.length));
  const container = await openContainer({ size: bytes.length, read });
  await container.fill();
  return container.value;
}

function* arraysIn(value) {
  if (ArrayBuffer.isView(value)) yield value;
  else if (typeof value === "object") for (const part of Object.values(value)) yield* arraysIn(part);
}

/** The pairs of ids that a file links. */
function linksIn({ corpus, state: { sources = [], lists } }) {
  const ids = decodeTexts(corpus.items.ids);
  const tables = sources.flatMap(({ kind, links }) => (kind === "links" ? links : []));
  return (lists ? [{ ...lists, members: lists.neighbours }] : tables).flatMap(({ starts, members }) =>
    ids.flatMap((id, row) => Array.from(members.subarray(starts[row], starts[row + 1] ?? 0), (to) => [id, ids[to]])),
  );
}

describe.each(PUBLIC)("%s", (name) => {
  test("holds no user, and nothing that rests on fewer than ten", async () => {
    const whole = await fitted(name);
    if (whole.capabilities.updates) whole.update([{ user: "person-late", item: "latest", rating: 5 }]);
    const bytes = Buffer.from(toPublic(whole).toBytes());
    for (const text of ["person", "astronaut", "secret", "private", "Confidential", "unmet", "latest"])
      expect(bytes.includes(text), text).toBe(false);
    const content = await contentOf(bytes);
    expect(content.corpus).toMatchObject({ userCount: 0, eventCount: 0, itemCount: 42, published: { minUsers: 10 } });
    expect([content.updates, content.corpus.history.items.length]).toEqual([undefined, 0]);
    expect(decodeTexts(content.corpus.items.ids)).toEqual(decodeTexts(content.corpus.items.ids).sort());
    const met = (item) => new Set(rows.filter((row) => row.item === item).map(({ user }) => user));
    const sets = new Map(whole.itemIds.map((item) => [item, met(item)]));
    const shared = linksIn(content).map(([a, b]) => [...sets.get(a)].filter((user) => sets.get(b).has(user)).length);
    expect(shared.filter((count) => count < 10)).toEqual([]);
    expect(shared.length > 0).toBe(["knn-item", "ease", "graph", "sequence", "auto"].includes(name));
  });

  test("serves a stranger as the whole model does, anywhere", async () => {
    const whole = await fitted(name, board);
    const published = toPublic(whole);
    const lists = (model) => [model.recommend(fan, { count: 99 }), model.recommend("nobody"), model.similar("i1")];
    for (const open of [load, portable.load]) expect(lists(await open(published.toBytes()))).toEqual(lists(published));
    expect(published.userIds).toEqual([]);
    // bayes draws a stranger at random, and the draws follow the order of the items.
    expect(Math.abs(published.predict(fan, "i21") - whole.predict(fan, "i21"))).toBeLessThan(
      name === "bayes" ? 0.15 : 1e-3,
    );
    const scores = new Map(whole.recommend(fan, { count: 99 }).map(({ item, score }) => [item, score]));
    const spread = Math.max(...scores.values()) - Math.min(...scores.values());
    for (const { item, score } of published.recommend(fan, { count: 99 }))
      expect(Math.abs(score - scores.get(item))).toBeLessThanOrEqual(0.05 * spread + 1e-3);
  });
});

test.each(["mf", "bayes", "ials", "baseline"])(
  "the size of a public %s does not follow the number of users",
  async (name) => {
    const twice = [...board, ...board.map((row) => ({ ...row, user: `${row.user} again` }))];
    const options = {
      model: name,
      ...(name !== "baseline" && { factors: 6 }),
      ...(name === "bayes" && { sweeps: 20, stretches: 1 }),
    };
    const lengthsOf = async (data) =>
      Array.from(
        arraysIn((await contentOf(toPublic(await fit(data, options)).toBytes())).state),
        ({ length }) => length,
      );
    expect(await lengthsOf(twice)).toEqual(await lengthsOf(board));
  },
);

test("a pair with three users in common is linked in the whole model, and in a public one that allows three", async () => {
  const whole = await fitted("graph");
  const isLinked = async (model) =>
    linksIn(await contentOf(model.toBytes())).some((pair) => `${pair}` === "left,right");
  const models = [whole, toPublic(whole, { minUsers: 3 }), toPublic(whole, { minUsers: 4 })];
  expect(await Promise.all(models.map(isLinked))).toEqual([true, true, false]);
});

test("one person's many events count once, and a forgotten one's not at all", async () => {
  const model = await fit(
    [...rows, ...Array(20).fill(rows[0])].map(({ rating, ...row }) => row),
    { model: "popular" },
  );
  for (const user of [0, 1, 2]) model.forget(`person-u${user}`);
  expect(["secret", "left", "right"].map((item) => toPublic(model).hasItem(item))).toEqual([false, false, true]);
});

test.each(listModels().filter(({ name }) => !PUBLIC.includes(name)))(
  "$name says that it has no public form",
  async ({ name }) => {
    const model = await fit(board.slice(0, 300), { model: name });
    expect(() => toPublic(model)).toThrow(/no public form.*mf, bayes/);
  },
);

test("refuses what would be empty, unsafe or lost", async () => {
  const whole = await fitted("mf");
  const published = toPublic(whole, { minUsers: 5 });
  expect(() => toPublic(whole, { minUsers: 61 })).toThrow(/No item has 61 users/);
  expect(() => toPublic(whole, { minUsers: 1 })).toThrow(/from 2/);
  expect(() => toPublic(published, { minUsers: 6 })).toThrow(/already public/);
  expect(toPublic(published, { minUsers: 5 }).toBytes()).toEqual(published.toBytes());
  await expect(refit(published)).rejects.toEqual(refusal("BAD_OPTION", /holds no events/));
});
