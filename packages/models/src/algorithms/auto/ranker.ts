import { sum } from "@matinee/core";
import { longestRow } from "../../maths/sparse.ts";
import type { Struct } from "../../runtime/arena.ts";
import type { Pool } from "../../runtime/pool.ts";
import { shuffled } from "./cases.ts";
import type { Examples } from "./examples.ts";

const SAMPLED_ROWS = 20_000;
/** A step's tasks are fixed, so that its sum is the same on any number of threads. */
const [TASKS, EXAMPLES_PER_TASK] = [4, 8];
const FIRST_RATE = 0.01;
/** Over the number of examples, so that few are held back more. */
const WEIGHT_DECAY = 500;
const [MOMENTUM, MEMORY] = [0.9, 0.99];

/** Learns each feature's scale from the examples, and standardises them in place. Returns a `Ranker`'s scaling. */
export function standardiseExamples({ arena }: Pool, examples: Examples, constantColumn: number): Float32Array {
  const { rows, width, rowCount } = examples;
  const scaling = arena.floats(3 * width);
  const sampled = Math.min(rowCount, SAMPLED_ROWS);
  for (let column = 0; column < width; column++) {
    const values = new Float64Array(sampled).map(
      (_, at) => rows[Math.floor((at * rowCount) / sampled) * width + column],
    );
    const sizes = values
      .map(Math.abs)
      .filter((size) => size > 1e-20)
      .sort();
    const typical = sizes[sizes.length >> 1] ?? 1;
    const squashed = values.map((value) => Math.asinh(value / typical));
    const centre = sum(squashed) / sampled;
    const spread = Math.sqrt(sum(squashed.map((value) => (value - centre) ** 2)) / sampled);
    // A feature that never varied in training has nothing to say later.
    const own =
      column === constantColumn ? [1, 0, 1] : [1 / typical, centre, spread > 1e-4 ? 1 / Math.max(spread, 0.1) : 0];
    for (const [part, value] of own.entries()) scaling[part * width + column] = value;
  }
  arena.kernels.standardise(scaling, width, rows, rowCount);
  return scaling;
}

/** A softmax loss over each example's candidates (Cao et al. 2007), by Adam with weight decay (Loshchilov and Hutter 2019). */
export async function trainRanker(
  pool: Pool,
  examples: Examples,
  among: readonly number[],
  { scaling, units, epochs }: { scaling: Float32Array; units: number; epochs: number },
  random: () => number,
): Promise<Struct<"Ranker">> {
  const { arena } = pool;
  const { width, rows, gains } = examples;
  const parameters = arena.kernels.parameterCount(width, units);
  const weights = arena.floats(parameters);
  for (let at = 0; at < parameters; at++) weights[at] = (2 * random() - 1) * (at < width * units ? width ** -0.5 : 0.1);
  weights[width * units] = 1;
  for (let feature = 0; feature < width; feature++) weights[feature * units] = 0;
  const ranker = arena.struct("Ranker", { width, units, scaling, weights });
  await arena.during(async () => {
    const mostRows = longestRow(examples.starts);
    const step = arena.struct("RankerStep", {
      ...{ ranker, rows, gains, mostRows, first: 0, end: among.length, perTask: EXAMPLES_PER_TASK },
      starts: arena.intsOf(examples.starts),
      order: arena.ints(among.length),
      gradients: arena.floats(TASKS * (parameters + 16)),
      spare: arena.floats(pool.threads * mostRows * (units + 1)),
    });
    const { gradients } = step;
    const [means, squares] = [new Float64Array(parameters), new Float64Array(parameters)];
    const steps = epochs * Math.ceil(among.length / (TASKS * EXAMPLES_PER_TASK));
    const decay = WEIGHT_DECAY / among.length;
    for (let epoch = 0, taken = 0; epoch < epochs; epoch++) {
      step.order.set(shuffled(among.length, random).map((at) => among[at]));
      for (let first = 0; first < among.length; first += TASKS * EXAMPLES_PER_TASK) {
        step.set({ first });
        await pool.run("findGradient", step, TASKS);
        const rate = FIRST_RATE * (1 - taken++ / steps);
        const pace = (rate * Math.sqrt(1 - MEMORY ** taken)) / (1 - MOMENTUM ** taken);
        for (let at = 0; at < parameters; at++) {
          let slope = 0;
          for (let task = 0; task < TASKS; task++) slope += gradients[task * (parameters + 16) + at];
          means[at] += (1 - MOMENTUM) * (slope - means[at]);
          squares[at] += (1 - MEMORY) * (slope * slope - squares[at]);
          weights[at] -= (pace * means[at]) / (Math.sqrt(squares[at]) + 1e-8) + rate * decay * weights[at];
        }
      }
    }
  });
  return ranker;
}
