import { describe, expect, test } from "vitest";
import {
  asWritten,
  checkDataset,
  collectDataset,
  feedbackOf,
  idText,
  latestOfEachPair,
  selectRows,
  toDataset,
} from "../src/index.ts";

const pair = { user: "a", item: "x" };

test("7, 7n, '7' and '7.0' are one id, and 007 is another", () => {
  const data = toDataset([7, 7n, "7", "7.0", "007", "__proto__"].map((user, item) => ({ user, item, rating: 1 })));
  expect(data.userIds).toEqual(["7", "007", "__proto__"]);
  expect([...data.users]).toEqual([0, 0, 0, 0, 1, 2]);
});

test("an accent is the same however it is spelled", () => {
  expect(idText("Zoe\u0308")).toBe("Zo\u00eb");
});

test("repeats stay until the latest of each pair is asked for", () => {
  const timed = toDataset([5, 9, 7].map((time) => ({ ...pair, rating: time, time })));
  expect([[...timed.ratings], [...latestOfEachPair(timed).ratings]]).toEqual([[5, 9, 7], [9]]);
  expect([...latestOfEachPair(toDataset([1, 3, 2].map((rating) => ({ ...pair, rating })))).ratings]).toEqual([2]);
});

test.each([Number.NaN, Infinity, 1e39, "4x", undefined, {}])("a rating of %s is refused", (rating) => {
  expect(() => toDataset([{ ...pair, rating }])).toThrow(/Row 0 needs a finite rating/);
});

test("ratings are on every row or on none", () => {
  expect(() => toDataset([pair, { ...pair, rating: 1 }])).toThrow("Row 1 needs no rating");
  expect(() => toDataset([{ ...pair, rating: 1 }, pair])).toThrow("Row 1 needs a finite rating");
  expect(toDataset([{ ...pair, rating: 1 }, pair], { feedback: "events" }).ratings).toBeUndefined();
});

test.each([
  new Date(1706702400e3),
  1706702400,
  1706702400e3,
  1706702400000n,
  "1706702400",
  "2024-01-31 12:00:00",
  "2024-01-31 13:00:00+01",
])("the time %s", (time) => expect([...toDataset([{ ...pair, time }]).times]).toEqual([1706702400]));

test.each(["2024-02-30", "soon", new Date(Number.NaN)])("the time %s is refused", (time) => {
  expect(() => toDataset([{ ...pair, time }])).toThrow("The time of row 0");
});

test("rows from a database driver", async () => {
  async function* cursor() {
    yield { user_id: 9007199254740993n, product_id: 1n, stars: "4.5", created_at: new Date(5000) };
    yield { user_id: 2n, product_id: 1n, stars: null, created_at: null };
  }
  expect(await collectDataset(cursor())).toEqual(
    toDataset([{ user: "9007199254740993", item: 1, rating: 4.5, time: 5 }]),
  );
});

describe("events", () => {
  const rows = [
    { ...pair, kind: "view" },
    { user: null, item: "y", kind: "view" },
    { user: "b", item: "z", kind: "buy", weight: -1 },
    { ...pair, kind: "buy", weight: "2" },
  ];

  test("guests and returns are left out, and kinds are weighed", () => {
    const data = toDataset(rows, { weights: { view: 1, buy: 5 } });
    expect(data).toMatchObject({
      userIds: ["a"],
      itemIds: ["x"],
      kindNames: ["view", "buy"],
      weights: Float32Array.of(1, 10),
    });
    expect(() => toDataset(rows, { weights: { view: 1 } })).toThrow('leaves out "buy"');
  });

  test("ratings that are all the same are events, unless the caller insists", () => {
    const ones = ["x", "y"].map((item) => ({ user: "a", item, rating: 1 }));
    expect([feedbackOf(toDataset(ones)), feedbackOf(toDataset(ones, { feedback: "ratings" }))]).toEqual([
      "events",
      "ratings",
    ]);
  });
});

test("the fields of items and users become tags, except free text and links", () => {
  const items = [
    {
      id: "x",
      name: "Tent",
      year: 2020,
      genres: ["Camping"],
      tags: "light, green",
      artist: "Acme, Inc",
      photo: "https://example.org/1",
    },
    { id: "new", blurb: "A tent so light that you will forget that you are carrying it", sizes: ["S", "M"] },
  ];
  const data = toDataset([pair], { items, users: [{ user_id: "a", country: "NZ" }] });
  expect(Object.fromEntries(data.catalogue)).toEqual({
    x: { title: "Tent", year: 2020, genres: ["Camping"], tags: ["light", "green", "artist:Acme, Inc"] },
    new: { genres: [], tags: ["sizes:S", "sizes:M"] },
  });
  expect(data.userInfo.get("a")).toEqual({ tags: ["country:NZ"] });
  expect(() => toDataset([pair], { items: [{ colour: "red" }] })).toThrow("has no id");
  expect(() => toDataset([pair], { items: [{ id: 1 }] })).toThrow("matches none");
});

describe("a dataset made by hand", () => {
  const data = {
    users: Int32Array.of(0, 2),
    items: Int32Array.of(0, 0),
    ratings: Float32Array.of(1, 2),
    userIds: ["a", "b", "c"],
    itemIds: ["x"],
  };

  test("loses its unused ids", () => {
    expect(checkDataset(data)).toMatchObject({ users: Int32Array.of(0, 1), userIds: ["a", "c"] });
  });

  test.each([
    [{ items: Int32Array.of(0, 1) }, "item index 1"],
    [{ users: Int32Array.of(0, -1) }, "user index -1"],
    [{ ratings: Float32Array.of(1) }, "ratings has 1 rows"],
    [{ ratings: Float32Array.of(1, Number.NaN) }, "row 1 has NaN"],
    [{ ratings: [1, 2] }, "Float32Array"],
    [{ weights: Float32Array.of(1, 0) }, "above 0"],
    [{ userIds: ["a", "b", "a"] }, '"a" twice'],
  ])("is refused with %o", (change, message) => expect(() => checkDataset({ ...data, ...change })).toThrow(message));
});

test("selected rows keep no trace of the others", () => {
  const rows = ["a", "b", "c"].map((user, at) => ({ user, item: `i${at}`, rating: at }));
  expect(selectRows(toDataset(rows), Uint8Array.of(1, 0, 1), 1)).toEqual(toDataset([rows[0], rows[2]]));
});

test("a rating reads back as written", () => {
  expect(asWritten(Math.fround(3.7))).toBe(3.7);
});
