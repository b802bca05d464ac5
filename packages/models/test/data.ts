import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { toDataset } from "@matinee/core";
import seedrandom from "seedrandom";
import { afterAll, expect } from "vitest";

export function normalSource(seed) {
  const uniform = seedrandom(seed);
  const normal = () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform());
  return { uniform, normal };
}

/** Ratings drawn from known biases and factors. `truth` gives the rating without its noise. */
export function generated({ users = 300, items = 120, density = 0.5, noise = () => 0.3, shape = (x) => x } = {}) {
  const { uniform, normal } = normalSource("generated");
  const row = () => ({ bias: 0.4 * normal(), factors: [0.7 * normal(), 0.7 * normal(), 0.7 * normal()] });
  const [p, q] = [Array.from({ length: users }, row), Array.from({ length: items }, row)];
  const truth = (u, i) => 3 + p[u].bias + q[i].bias + p[u].factors.reduce((sum, x, k) => sum + x * q[i].factors[k], 0);
  const [train, test] = [[], []];
  for (let user = 0; user < users; user++) {
    for (let item = 0; item < items; item++) {
      const rating = shape(truth(user, item) + noise(user) * normal(), user);
      (uniform() < density ? train : test).push({ user, item, rating });
    }
  }
  return { train, test, truth };
}

export const stars = (value) => Math.min(5, Math.max(1, Math.round(value)));

/** Even users love even items and odd users odd ones. A seventh of the pairs is left out. */
export function checkerboard() {
  const [train, test] = [[], []];
  for (let user = 0; user < 60; user++) {
    for (let item = 0; item < 40; item++) {
      const liked = (user + item) % 2 === 0;
      const record = {
        user: `u${user}`,
        item: `i${item}`,
        rating: liked ? 5 : 1,
        time: 1e9 + 977 * (user + 61 * item),
      };
      if ((user + 3 * item) % 7 === 0) test.push(record);
      else if (liked || (user + item) % 3 > 0) train.push(record);
    }
  }
  const data = toDataset(train);
  const catalogue = data.itemIds.map((id) => {
    const number = Number(id.slice(1));
    return {
      title: `Film ${number} (${1980 + number})`,
      year: 1980 + number,
      genres: [number < 20 ? "Drama" : "Comedy"],
    };
  });
  return { train, test, data: { ...data, catalogue: new Map(data.itemIds.map((id, at) => [id, catalogue[at]])) } };
}

/** The checkerboard's likes as events, a third of them twice. */
export function checkerboardEvents() {
  return checkerboard()
    .train.filter(({ rating }) => rating === 5)
    .flatMap(({ user, item, time }, at) =>
      (at % 3 ? [0] : [0, 60]).map((later) => ({ user, item, time: time + later })),
    );
}

/** Each user keeps to one taste: the items whose number leaves the same remainder. Lower numbers are more popular. */
export function tastes({ users = 200, items = 120, kinds = 6, length = 8 } = {}) {
  const uniform = seedrandom("tastes");
  return Array.from({ length: users * length }, (_, at) => {
    const user = at % users;
    const item = kinds * Math.floor((uniform() ** 1.5 * items) / kinds) + (user % kinds);
    return { user, item, time: 1e9 + Math.floor(1e7 * uniform()) };
  });
}

/** Matches a number that is less than `tolerance` from `expected`. */
export const within = (expected, tolerance) => expect.closeTo(expected, -Math.log10(2 * tolerance));

export const refusal = (code, message = /./) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

export function rmseOf(rows, error) {
  return Math.sqrt(rows.reduce((sum, row) => sum + error(row) ** 2, 0) / rows.length);
}

/** Gives paths in a folder that goes when the test file ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "matinee-models-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name) => join(folder, name);
}
