import { describe, expect, test } from "vitest";
import * as portable from "../dist/portable.js";
import * as node from "../src/index.ts";
import { fit, listModels, load, refit, toDataset } from "../src/index.ts";
import { checkerboard, generated, stars } from "./data.ts";

const UPDATABLE = [
  "baseline",
  "mf",
  "bayes",
  "popular",
  "ials",
  "trending",
  "again",
  "ease",
  "graph",
  "sequence",
  "auto",
];
const COLLABORATIVE = ["mf", "bayes", "ials", "ease", "graph", "auto"];
const { train } = checkerboard();
const colourOf = (item) => (Number(item.slice(1)) % 2 ? "odd" : "even");
const items = Array.from({ length: 40 }, (_, at) => ({
  id: `i${at}`,
  title: `Film ${at}`,
  genres: [colourOf(`i${at}`)],
}));
const LATER = 1e9 + 3e6;
const specOf = (model) => ({
  model,
  items,
  goal: "random",
  ...(["bayes", "auto"].includes(model) && { effort: "fast" }),
});
const ids = (list) => list.map(({ item }) => item);
const rowsOf = (user, parity) =>
  Array.from({ length: 16 }, (_, at) => ({
    user,
    item: `i${at}`,
    rating: at % 2 === parity ? 5 : 1,
    time: LATER + at,
  }));
const bytesOf = new Map();
/** A model of its own for each test, from one fit. */
async function fresh(name, { load } = node) {
  if (!bytesOf.has(name)) bytesOf.set(name, (await fit(train, specOf(name))).toBytes());
  return load(bytesOf.get(name));
}

test.each(listModels().filter(({ name }) => !UPDATABLE.includes(name)))(
  "$name says that it needs a refit",
  async ({ name }) => {
    const model = await fit(train.slice(0, 200), { model: name, ...(name === "blend" && { models: "mean+baseline" }) });
    expect(model.capabilities.updates).toBe(false);
    expect(() => model.update(rowsOf("ana", 0))).toThrow(/needs a refit.*mf, bayes/);
    expect(() => model.forget("u1")).toThrow(/needs a refit/);
  },
);

describe.each(UPDATABLE)("%s", (name) => {
  const newItems = ["odd", "even"].map((colour) => ({
    id: `new-${colour}`,
    title: `A new ${colour} film`,
    genres: [colour],
  }));
  const answers = (model) => [
    model.userIds,
    model.itemIds,
    ...["ana", "u1", "u2", "nobody"].map((user) => model.recommend(user, { count: 50 })),
    model.predict("ana", "new-odd"),
    model.similar("A new odd film"),
    model.explain("ana", "new-even"),
  ];
  const busy = (model) => {
    model.update(rowsOf("ana", 0));
    model.recommend("ana");
    model.update([{ user: "u1", item: "new-odd", rating: 5 }], { items: newItems });
    model.recommend("u1");
    model.update([{ user: "ana", item: "untold", rating: 4, time: LATER + 99 }]);
    return model;
  };

  test("knows a new user at once, and leaves out what they have just met", async () => {
    const model = await fresh(name);
    model.update(rowsOf("ana", 1));
    expect([model.hasUser("ana"), model.userIds.at(-1)]).toEqual([true, "ana"]);
    const [first] = ids(model.recommend("ana"));
    expect(ids(model.recommend("ana", { count: 99 }))).toHaveLength(24);
    if (COLLABORATIVE.includes(name))
      expect(ids(model.recommend("ana", { count: 5 })).map(colourOf)).toEqual(Array(5).fill("odd"));
    model.update([{ user: "ana", item: first, rating: 5 }]);
    expect(ids(model.recommend("ana", { count: 99 }))).not.toContain(first);
    expect([...model.recommendAll({}, ["ana", "u3"])]).toEqual(
      ["ana", "u3"].map((user) => [user, model.recommend(user)]),
    );
    expect([...model.predictAll(toDataset([{ user: "ana", item: "i30" }]))]).toEqual([model.predict("ana", "i30")]);
  });

  test("may be updated between two of its lists for everyone", async () => {
    const model = await fresh(name);
    const users = [];
    for (const [user, list] of model.recommendAll({ count: 3 })) {
      expect(list).toEqual(model.recommend(user, { count: 3 }));
      if (users.push(user) % 20 === 1) model.update([{ user: "u59", item: `late ${user}`, rating: 5 }]);
    }
    expect(users).toEqual(model.userIds);
  });

  test("a bad batch changes nothing", async () => {
    const model = await fresh(name);
    for (const bad of [{ rating: 80 }, { rating: "many" }, { item: "" }, { time: "then" }])
      expect(() => model.update([...rowsOf("ana", 0), { ...rowsOf("bo", 0)[0], ...bad }], { items: newItems })).toThrow(
        expect.objectContaining({ code: "BAD_DATA" }),
      );
    expect(Buffer.from(model.toBytes()).equals(bytesOf.get(name))).toBe(true);
  });

  test("answers the same once saved, and on the portable entry", async () => {
    const model = busy(await fresh(name));
    expect(answers(await load(model.toBytes()))).toEqual(answers(model));
    expect(answers(busy(await fresh(name, portable)))).toEqual(answers(model));
  });

  test("makes room for any number of new items", async () => {
    const model = await fresh(name);
    for (let round = 0; round < 4; round++) {
      model.update([], { items: Array.from({ length: 200 }, (_, at) => ({ id: `n${round}-${at}`, genres: ["odd"] })) });
      const list = model.recommend("nobody", { count: 9999 });
      expect(list.filter(({ score }) => Number.isFinite(score))).toHaveLength(240 + 200 * round);
    }
  });

  if (COLLABORATIVE.includes(name)) {
    test("places a new item by its attributes, and one with none by its events", async () => {
      const model = await fresh(name);
      model.update([], { items: newItems });
      const among = ["new-odd", "new-even"];
      expect(["u1", "u2"].map((user) => model.recommend(user, { among })[0].item)).toEqual(among);
      const fans = Array.from({ length: 20 }, (_, at) => ({
        user: `u${at + 10}`,
        item: at % 2 ? "x" : "y",
        rating: 5,
      }));
      model.update(fans);
      expect(["u1", "u2"].map((user) => model.recommend(user, { among: ["x", "y"] })[0].item)).toEqual(["x", "y"]);
    });

    test("joins a session to a known history, and stores none of it", async () => {
      const model = await fresh(name);
      const [top, ...rest] = ids(model.recommend("u1", { count: 99 }));
      const during = ids(model.recommend({ user: "u1", ratings: [{ item: top, rating: 5 }] }, { count: 99 }));
      expect(during.toSorted()).toEqual(rest.toSorted());
      expect(colourOf(during[0])).toBe("odd");
      expect(Buffer.from(model.toBytes()).equals(bytesOf.get(name))).toBe(true);
    });
  }

  test("forgets a user, in memory and in its bytes, and nobody else", async () => {
    const model = busy(await fresh(name));
    const others = ["u0", "u38", "u59"];
    const predictions = () => others.map((user) => model.predict(user, "i21", train[0].time));
    const before = predictions();
    expect([model.forget("ana"), model.forget("u37"), model.forget("u37")]).toEqual([true, true, false]);
    const bytes = Buffer.from(model.toBytes());
    for (const gone of ["ana", "u37"]) {
      expect([model.hasUser(gone), bytes.includes(`"${gone}"`)]).toEqual([false, false]);
      expect(model.recommend(gone)).toEqual(model.recommend("nobody"));
    }
    expect(predictions()).toEqual(before);
    expect(answers(await load(bytes))).toEqual(answers(model));
    expect(model.userIds).toHaveLength(59);
  });

  test("forgets several users at once as it does one by one", async () => {
    const [together, inTurn] = [busy(await fresh(name)), busy(await fresh(name))];
    const users = ["u59", "ana", "nobody", "u0", "u38", "u37"];
    expect(together.forget(users)).toEqual([true, true, false, true, true, true]);
    for (const user of users) inTurn.forget(user);
    expect(Buffer.from(together.toBytes()).equals(inTurn.toBytes())).toBe(true);
    expect(() => together.forget(together.userIds)).toThrow(/no fitted user/);
    expect(together.userIds).toHaveLength(56);
  });

  if (["baseline", "mf", "bayes", "ials"].includes(name))
    test("has vectors whose products are its scores", async () => {
      for (const model of [await fresh(name), busy(await fresh(name))]) {
        const vectors = model.vectors();
        const [users, byItem] = [new Map(vectors.users()), new Map(vectors.items())];
        for (const user of model.userIds.slice(-2).concat("u1")) {
          for (const { item, score } of model.recommend(user, { count: 99, caution: 0, seen: "allow" }))
            expect(byItem.get(item).reduce((sum, x, at) => sum + x * users.get(user)[at], 0)).toBeCloseTo(score, 3);
        }
      }
    });
});

test("a new rating moves an item's bias by its share of the evidence", async () => {
  const model = await fit(train, { model: "baseline" });
  const { mean, user, movie } = model.explain("u0", "i0").parts;
  const held = 3 + model.popularity("i0");
  model.update([{ user: "u0", item: "i0", rating: 1 }]);
  expect(model.explain("u2", "i0").parts.movie).toBeCloseTo((held * movie + (1 - mean - user)) / (held + 1), 9);
});

test("a trend follows the stream as a refit would", async () => {
  const rows = Array.from({ length: 600 }, (_, at) => ({
    user: at,
    item: Math.floor(at / 60) + (at % 3),
    time: 1e9 + 3600 * at,
  }));
  const [streamed, whole] = [
    await fit(rows.slice(0, 400), { model: "trending", days: 3 }),
    await fit(rows, { model: "trending", days: 3 }),
  ];
  for (const row of rows.slice(400)) streamed.update([row]);
  expect(streamed.recommend("nobody")).toEqual(
    whole.recommend("nobody").map((entry) => ({ ...entry, score: expect.closeTo(entry.score, 2) })),
  );
});

test("a refit is the fit of all the rows, with what was asked for", async () => {
  const options = { model: "mf", factors: 3, seed: 4 };
  const model = await fit(train, options);
  model.update(rowsOf("ana", 1));
  model.forget("u0");
  const again = await refit(await load(model.toBytes()));
  expect([again.options.factors, again.seed, again.hasUser("u0")]).toEqual([3, 4, false]);
  const rest = [...train.filter(({ user }) => user !== "u0"), ...rowsOf("ana", 1)];
  expect(again.popularity("i3")).toBe(rest.filter(({ item }) => item === "i3").length);
  expect(again.predict("ana", "i31") - again.predict("ana", "i30")).toBeGreaterThan(2);
});

test.each(["trending", "auto"])(
  "in %s, one event long after the fit does not become everybody's trend",
  async (name) => {
    const rows = Array.from({ length: 4000 }, (_, at) => ({
      user: at % 997,
      item: at < 20 ? "rare" : at % 13,
      time: 1e9 + 3600 * at,
    }));
    const model = await fit(rows, { model: name });
    model.update([{ user: "ana", item: "rare", time: 1.6e9 }]);
    expect(ids(model.recommend("nobody", { count: 3 }))).not.toContain("rare");
  },
);

test("a batch counts the same in any order of its rows", async () => {
  const rows = Array.from({ length: 600 }, (_, at) => ({ user: at, item: Math.floor(at / 40), time: 1e9 + 3600 * at }));
  const options = { model: "trending", days: 3 };
  const [model, whole] = [await fit(rows.slice(0, 400), options), await fit(rows, options)];
  model.update(rows.slice(400).reverse());
  expect(ids(model.recommend("nobody", { count: 5 }))).toEqual(["14", "13", "12", "11", "10"]);
  expect(model.recommend("nobody")[0].score).toBeCloseTo(whole.recommend("nobody")[0].score, 2);
});

test("an item that its attributes place is no fallback", async () => {
  const model = await fit(train, { model: "mf", items: [...items, { id: "unreleased" }] });
  model.update([], { items: [{ id: "new", genres: ["odd"] }] });
  expect(["i0", "new", "unreleased", "unknown"].map((item) => model.isPlaced(item))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test("pairs that were asked about before an update get its answers after it", async () => {
  const model = await fit(train, { model: "baseline", items: [...items, { id: "unreleased" }] });
  const pairs = toDataset([{ user: "u1", item: "unreleased" }]);
  const [before] = model.predictAll(pairs);
  model.update([{ user: "u2", item: "unreleased", rating: 5 }]);
  expect([...model.predictAll(pairs)]).toEqual([model.predict("u1", "unreleased")]);
  expect(model.predict("u1", "unreleased")).toBeGreaterThan(before);
});

test("an interval moves with its item's bias, as the prediction does", async () => {
  const rows = generated({ users: 60, items: 30 }).train;
  const model = await fit(rows, { model: "bayes", effort: "fast", likelihood: "normal" });
  const { user, item } = rows[0];
  const answer = () => ({ middle: model.predict(user, item), ...model.interval(user, item, { level: 0.5 }) });
  const [before, { mean, movie }] = [answer(), model.explain(user, item).parts];
  const held = 3 + model.popularity(item);
  const rating = Math.ceil(model.scale.min);
  model.update(Array.from({ length: 10 }, (_, at) => ({ user: `new${at}`, item, rating })));
  const shift = (held * movie + 10 * (rating - mean)) / (held + 10) - movie;
  expect(shift).toBeLessThan(-0.2);
  for (const [key, value] of Object.entries(answer())) expect(value).toBeCloseTo(before[key] + shift, 6);
});

test("a rating with no time replaces one from time 0", async () => {
  const rows = [
    { user: "ana", item: "a", rating: 5, time: 0 },
    { user: "bo", item: "a", rating: 1, time: 1 },
  ];
  const model = await fit(rows, { model: "baseline", userLambda: 1, itemLambda: 1 });
  model.update([{ user: "ana", item: "a", rating: 1 }]);
  // The mean is 3 and the item's bias 0, so hers is (1 - 3) / (1 rating + lambda).
  expect(model.predict("ana", "a")).toBeCloseTo(2, 6);
});

test("kinds of event keep their weights through saving, updating and refitting", async () => {
  const rows = train.map(({ user, item }, at) => ({ user, item, kind: at % 3 ? "cart" : "purchase" }));
  const weights = { view: 0, cart: 2, purchase: 5 };
  const bytes = (await fit(rows, { model: "ials", factors: 4, weights })).toBytes();
  const [byKind, byWeight] = [await load(bytes), await load(bytes)];
  byKind.update(["view", "cart", "purchase"].map((kind, at) => ({ user: "ana", item: `i${at}`, kind })));
  byWeight.update([2, 5].map((weight, at) => ({ user: "ana", item: `i${at + 1}`, weight })));
  expect(byKind.recommend("ana", { count: 99 })).toEqual(byWeight.recommend("ana", { count: 99 }));
  expect(() => byKind.update([{ user: "bo", item: "i1", kind: "wish" }])).toThrow(/leaves out "wish"/);
  expect((await refit(byKind)).kindWeights).toEqual(weights);
});

test("forget takes any iterable of ids, and nothing else", async () => {
  const model = await fit(train, { model: "baseline" });
  expect(model.forget(new Set(["u1", "nobody"]))).toEqual([true, false]);
  for (const stray of [[{ id: "u2" }], { id: "u2" }, undefined]) expect(() => model.forget(stray)).toThrow(/ids/);
});

test("an interval that reaches the top of the scale still does after a slight move of its item", async () => {
  const rows = generated({ users: 60, items: 30, shape: stars }).train;
  const model = await fit(rows, { model: "bayes", effort: "fast" });
  const { user, item } = rows.find((row) => model.interval(row.user, row.item).high === 5);
  const before = model.predict(user, item);
  model.update([{ user: "new", item, rating: 1 }]);
  expect(model.predict(user, item)).toBeLessThan(before);
  expect(model.interval(user, item).high).toBe(5);
});
