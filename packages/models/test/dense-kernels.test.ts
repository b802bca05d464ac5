import { describe, expect, test } from "vitest";
import { gramOf, multiply, productOf } from "../src/maths/dense.ts";
import { Arena } from "../src/runtime/arena.ts";
import { PANEL_ROWS } from "../src/runtime/kernels.generated.ts";
import { Pool } from "../src/runtime/pool.ts";
import { normalSource, within } from "./data.ts";
import { dot, inverse, mapEntries, product, range, tabulate, total, transposed } from "./dense.ts";

const arena = new Arena(2 ** 24);
const { kernels } = arena;
const pool = new Pool(arena, 1, {});
const { normal } = normalSource("dense");
const place = (matrix) => arena.floatsOf(matrix.flat());
const largestError = (found, expected) => Math.max(...expected.flat().map((value, at) => Math.abs(value - found[at])));

test.each([
  [1, 8],
  [3, 16],
  [97, 24],
  [130, 104],
  [193, 72],
])("multiplies a table of %i by %i, and writes nothing past the result", async (rows, width) => {
  const [table, square] = [tabulate(rows, width, normal), tabulate(width, width, normal)];
  const gram = mapEntries(product(transposed(table), table), (value) => 0.5 * value);
  for (const [expected, jobFor] of [
    [product(table, square), (into) => productOf(arena, place(table), place(square), width, into)],
    [gram, (into) => gramOf(arena, place(table), width, into, 0.5)],
  ]) {
    const { length } = expected.flat();
    const into = arena.floats(length + 4 * width).fill(7);
    await multiply(pool, jobFor(into));
    expect(largestError(into, expected)).toBeLessThan(2e-4);
    expect(new Set(into.subarray(length))).toEqual(new Set([7]));
  }
});

test.each([8, 32, 40, 104])("inverts a matrix of size %i, a panel at a time", async (size) => {
  const table = tabulate(2 * size, size, normal);
  const matrix = mapEntries(product(transposed(table), table), (value, row, column) => value / size + (row === column));
  const matrices = place(matrix);
  const spare = arena.floats(kernels.easeSpareLength(size));
  const job = arena.struct("EaseBlocks", { matrices, spare, largest: size, itemCount: size });
  for (let first = 0; first < size; first += PANEL_ROWS) {
    job.set({ first });
    kernels.reducePanel(matrices, size, first);
    await pool.run("eliminateLargeBlock", job, Math.ceil(size / PANEL_ROWS));
  }
  expect(largestError(matrices, inverse(matrix))).toBeLessThan(1e-5);
});

describe("the ranker", () => {
  const [width, units] = [16, 8];
  const starts = [0, 1, 6, 9, 16, 18];
  const rows = tabulate(18, width, normal);
  const gains = range(18).map((row) => (row % 3 ? 0 : 1 / (1 + row / 6)));
  const weights = range(kernels.parameterCount(width, units)).map(() => Math.fround(0.4 * normal()));
  const ranker = arena.struct("Ranker", { width, units, weights: arena.floatsOf(weights) });

  function scoreOf(row, parameters) {
    const hidden = range(units).map((unit) => total(row.map((value, at) => value * parameters[at * units + unit])));
    const rectified = hidden.map((value, unit) => (unit === 0 ? value : Math.max(0, value)));
    return dot(rectified, parameters.slice(width * units));
  }

  function lossOf(example, parameters) {
    const scores = rows.slice(starts[example], starts[example + 1]).map((row) => scoreOf(row, parameters));
    const logOdds = Math.log(total(scores.map(Math.exp)));
    return total(scores.map((score, at) => gains[starts[example] + at] * (logOdds - score)));
  }

  test("standardises features by asinh", () => {
    const features = [0, 1e-3, -0.5, 2, -40, 1e4, 1e6, -1];
    const placed = arena.floatsOf(features);
    kernels.standardise(place([2, 0.5, 3].map((value) => Array(8).fill(value))), 8, placed, 1);
    expect([...placed]).toEqual(features.map((value) => within(3 * (Math.asinh(2 * value) - 0.5), 1e-3)));
  });

  test("scores by a linear term and rectified units", () => {
    const scores = arena.floats(18);
    kernels.scoreRows(ranker, place(rows), 18, arena.floats(18 * units), scores);
    expect([...scores]).toEqual(rows.map((row) => within(scoreOf(row, weights), 1e-5)));
  });

  test("has the gradient that finite differences give, for each task's examples", () => {
    const stride = weights.length + 16;
    const step = arena.struct("RankerStep", {
      ...{ ranker, rows: place(rows), gains: arena.floatsOf(gains), starts: arena.intsOf(starts) },
      ...{ order: arena.intsOf([2, 3, 0, 1, 4]), first: 1, end: 5, perTask: 3, mostRows: 7 },
      gradients: arena.floats(3 * stride).fill(9),
      spare: arena.floats(7 * (units + 1)),
    });
    for (const [task, examples] of [[3, 0, 1], [4], []].entries()) {
      kernels.findGradient(step, task, 0);
      const loss = (parameters) => total(examples.map((example) => lossOf(example, parameters)));
      const slopes = weights.map(
        (weight, at) => (loss(weights.with(at, weight + 1e-6)) - loss(weights.with(at, weight - 1e-6))) / 2e-6,
      );
      expect(largestError(step.gradients.subarray(task * stride), [...slopes, loss(weights)])).toBeLessThan(1e-4);
    }
  });
});
