import { describe, expect, test } from "vitest";
import { allocateBursts } from "../src/algorithms/bayes/bursts.ts";
import { allocateChain, allocateFactorTable } from "../src/algorithms/bayes/chain.ts";
import { CONSTANTS } from "../src/algorithms/bayes/constants.ts";
import { allocateOrdinal } from "../src/algorithms/bayes/ordinal.ts";
import { allocateEmbedding } from "../src/maths/embedding.ts";
import { Arena, roundUp } from "../src/runtime/arena.ts";
import { normalSource, within } from "./data.ts";

const arena = new Arena(2 ** 24);
const { kernels } = arena;
const { normal } = normalSource("kernels");
const floats = (values) => arena.copy(Float32Array.from(values));
const ints = (values) => arena.copy(Int32Array.from(values));
const dot = (a, b) => a.reduce((sum, x, at) => sum + x * b[at], 0);
const moments = (values) => {
  const mean = values.reduce((a, b) => a + b) / values.length;
  return { mean, variance: values.reduce((sum, x) => sum + (x - mean) ** 2, 0) / values.length };
};

// qnorm and pnorm in R.
test.each([
  [0.5, 0],
  [0.95, 1.644854],
  [0.025, -1.959964],
  [1e-9, -5.997807],
])("the normal quantile of %f", (p, x) => {
  expect(kernels.normalQuantile(p)).toBeCloseTo(x, 4);
});

test("the expected rating weighs each step by its probability", () => {
  const [steps, cutpoints] = [floats([1, 1, 2]), floats([-1000, -1, 2, 1000])];
  const expected = 1 + 0.7733726 + 2 * 0.2266274;
  expect(kernels.expectedRating(steps, cutpoints, 3, 0.5, 2)).toBeCloseTo(expected, 5);
});

test("precisions are drawn from their Gamma posterior", () => {
  // Gamma(1 + 6 / 2, 1 + 2 / 2) has mean 2 and variance 1.
  const { mean, variance } = moments(Array.from({ length: 40_000 }, (_, key) => kernels.drawPrecision(key, 6, 2, 1)));
  expect([mean, variance]).toEqual([within(2, 0.015), expect.closeTo(1, 1)]);
});

test.each([1, 7, 8, 13, 70])("affinity averages the segments' dot products, at %i dimensions", (dimensions) => {
  const [left, right] = [0, 1].map(() => {
    const embedding = allocateEmbedding(arena, 1, 2, dimensions);
    const segments = [1, 30].map((size) => Array.from({ length: dimensions }, () => size * normal()));
    for (const [at, values] of segments.entries()) kernels.pack(embedding, 0, at, floats(values), 1);
    return { embedding, segments };
  });
  const expected = (dot(left.segments[0], right.segments[0]) + dot(left.segments[1], right.segments[1])) / 2;
  const found = kernels.affinity(left.embedding, 0, right.embedding, 0);
  expect(Math.abs(found - expected)).toBeLessThan(900 * dimensions * 1e-4);
});

test.each([1, 5, 8, 19])("one SGD step follows the gradient, at %i factors", (factors) => {
  const width = roundUp(factors, 8);
  const [p, q] = [0, 1].map(() => Array.from({ length: width }, (_, at) => (at < factors ? normal() / 3 : 0)));
  const parameters = floats([0.2, 1, 0.1, 0.3, ...p, -0.4, 0.5, 0.2, 0.6, ...q]);
  const entries = ints([0, 4 + width, new Int32Array(Float32Array.of(1.5).buffer)[0]]);
  const losses = arena.floats(1);
  const grid = {
    entries,
    cellStarts: ints([0, 1]),
    size: 1,
    parameters,
    factors,
    width,
    key: 0,
    diagonal: 0,
    rate: 0.1,
    losses,
  };
  kernels.descendCell(arena.struct("SgdGrid", grid), 0, 0);
  const error = 1.5 - 0.2 + 0.4 - dot(p, q);
  const expected = [
    ...[0.2 + 0.1 * (error - 0.3 * 0.2), 1, 0.1, 0.3],
    ...p.map((x, k) => x + 0.1 * (error * q[k] - 0.1 * x)),
    ...[-0.4 + 0.05 * (error + 0.6 * 0.4), 0.5, 0.2, 0.6],
    ...q.map((x, k) => x + 0.05 * (error * p[k] - 0.2 * x)),
  ];
  expect([...parameters, losses[0]]).toEqual([...expected, error ** 2].map((x) => expect.closeTo(x, 4)));
});

/** A chain of one user, whose items' factors stay fixed. */
function loneUser({ partners, values, precision, noise, times = [], levels = [] }) {
  const count = values.length;
  const dimensions = 2 + partners[0].length;
  const byUser = { starts: ints([0, count]), members: ints(values.keys()) };
  const users = allocateFactorTable(arena, "user", byUser, dimensions, []);
  const items = allocateFactorTable(
    arena,
    "item",
    { starts: ints([...values.keys(), count]), members: arena.ints(count) },
    dimensions,
    [],
  );
  for (const [item, factors] of partners.entries()) items.factors.set([1, 0, ...factors], item * items.width);
  users.precisions.fill(precision);
  const ordinal = allocateOrdinal(
    arena,
    levels,
    levels.map(() => 1),
    1,
  );
  const bursts = allocateBursts(arena, byUser.starts, Float64Array.from(times), CONSTANTS);
  const chain = allocateChain(
    arena,
    { users, items, ordinal, bursts, values: floats(values), positions: byUser.members, noise },
    1,
  );
  const draw = (read, draws = 30_000) =>
    Array.from({ length: draws }, (_, key) => {
      chain.set({ key });
      kernels.drawUsers(chain, 0, 0);
      return read();
    });
  return { users, ordinal, bursts, draw };
}

describe("a user's Gibbs step", () => {
  test.each([
    [1, 1],
    [3, 3],
    [9, 5],
    [21, 17],
  ])("has the posterior of a linear regression, for %i ratings and %i factors", (count, factors) => {
    const partners = Array.from({ length: count }, () => Array.from({ length: factors }, () => normal() / 2));
    const values = partners.map(normal);
    const { users, draw } = loneUser({ partners, values, precision: 4, noise: 2 });
    const draws = draw(() => [users.factors[0], ...users.factors.subarray(2, 2 + factors)]);
    const rows = partners.map((row) => [1, ...row]);
    // With A = 4 I + 2 X'X and b = 2 X'y, the posterior has A mean = b, and each E[w (A w - b)] is 1.
    const gradients = draws.map((w) => {
      const errors = rows.map((row, at) => dot(row, w) - values[at]);
      return w.map(
        (x, k) =>
          4 * x +
          2 *
            dot(
              rows.map((row) => row[k]),
              errors,
            ),
      );
    });
    for (let k = 0; k <= factors; k++) {
      expect(Math.abs(moments(gradients.map((g) => g[k])).mean)).toBeLessThan(0.15);
      expect(moments(gradients.map((g, at) => g[k] * draws[at][k])).mean).toEqual(within(1, 0.1));
    }
  });

  test("under a probit, has the skew-normal posterior", () => {
    // A standard normal bias, given that it plus standard noise is positive: mean 1 / sqrt(pi), variance 1 - 1 / pi.
    const { users, draw } = loneUser({ partners: [[0]], values: [1], precision: 1, noise: 1, levels: [0, 1] });
    const { mean, variance } = moments(draw(() => users.factors[0]));
    expect([mean, variance]).toEqual([within(Math.PI ** -0.5, 0.015), within(1 - 1 / Math.PI, 0.025)]);
  });

  test("draws a level's width from its posterior", () => {
    const values = [1, 1, 1, 1, 1, 1, 0, 2];
    const { ordinal, draw } = loneUser({
      partners: values.map(() => [0]),
      values,
      precision: 1e8,
      noise: 1,
      levels: [0, 1, 2],
    });
    // In R: f <- function(t) dnorm(t, log(2 * qnorm(2/3)), sqrt(1/5)) * (2 * pnorm(exp(t) / 2) - 1)^6 * pnorm(-exp(t) / 2)^2
    // integrate(function(t) t * f(t), -5, 4)$value / integrate(f, -5, 4)$value
    expect(moments(draw(() => ordinal.logWidths[0])).mean).toEqual(within(0.3849, 0.015));
  });

  test("shares an error among nested bursts", () => {
    // Two ratings 30 s apart share three bursts of variance 1 and have one each, so their covariance is [5 3; 3 5].
    const { bursts, draw } = loneUser({
      partners: [[0], [0]],
      values: [2, 0],
      precision: 1e8,
      noise: 1,
      times: [0, 30],
    });
    bursts.precisions.fill(1);
    // The offsets' mean is y - [5 3; 3 5]^-1 y = (2 - 5/8, 3/8), and their variance is 1 - 5/16.
    const [first, second] = [0, 1].map((at) => moments(draw(() => bursts.offsets[at])));
    expect([first.mean, second.mean, first.variance]).toEqual([11 / 8, 3 / 8, 11 / 16].map((x) => within(x, 0.015)));
  });
});
