import { toDataset } from "@matinee/core";
import { expect, test } from "vitest";
import { fit } from "../src/index.ts";

// The mean is 3. Worked by hand in the comments below.
const data = {
  ...toDataset([
    { user: "a", item: "x", rating: 5 },
    { user: "a", item: "y", rating: 4 },
    { user: "b", item: "x", rating: 2 },
    { user: "b", item: "z", rating: 1 },
  ]),
  catalogue: new Map([
    ["x", { year: 1990, genres: [] }],
    ["y", { year: 2000, genres: [] }],
    ["z", { genres: [] }],
  ]),
};

test.each([
  [{ model: "mean" }, 3],
  [{ model: "median" }, 3],
  // x, y, z: 0.5, 1, -2.
  [{ model: "movie" }, 4],
  // a: (1.5 + 0) / 2; b: (-1.5 + 0) / 2.
  [{ model: "movie-user" }, 3.25],
  // 2000: y's one residual, 4 - 3 - 1 - 0.75.
  [{ model: "movie-user-age" }, 2.5],
  // x, y, z: 1/4, 1/3, -2/3; b: (-5/4 - 4/3) / 4.
  [{ model: "reg-movie-user", lambda: 2 }, 3 + 1 / 3 - 31 / 48],
])("%j predicts b on y", async (spec, expected) => {
  expect((await fit(data, spec)).predict("b", "y")).toBeCloseTo(expected, 12);
});

test("an item with no year has no age effect", async () => {
  expect((await fit(data, { model: "movie-user-age" })).predict("a", "z")).toBeCloseTo(3 - 2 + 0.75, 12);
});

test("predictions are not clipped", async () => {
  expect((await fit(data, { model: "movie-user" })).predict("b", "z")).toBeCloseTo(0.25, 12);
});
