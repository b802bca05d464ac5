import { dot, multiplyAdd } from "../maths/dense";
import { Floats, Ints } from "../simd/arrays";
import { add, addProduct, multiply, splat, subtract } from "../simd/lanes";
import { log } from "../simd/normal";

/**
 * Scores a candidate from its features f. With no units it is a plain mix, weights . f. Otherwise:
 *
 *     x     = (asinh(f / typical) - centre) / spread
 *     score = outputs . max(floors, x weights)
 *
 * The first unit has no floor, so it is the linear term. The other floors are 0.
 */
@unmanaged
export class Ranker {
  /** Both are multiples of 8. */
  width: i32;
  units: i32;
  /** 1 / typical, centre and 1 / spread, each `width` long. */
  scaling: Floats;
  /** `width` rows of `units`, and then the outputs. */
  weights: Floats;
}

/** Turns rows of f into rows of x. */
export function standardise(scaling: Floats, width: i32, rows: Floats, count: i32): void {
  for (let row = 0; row < count; row++) {
    const own = rows.from(row * width);
    for (let at = 0; at < width; at += 4) {
      const values = multiply(own.lanes(at), scaling.lanes(at));
      const sizes = f32x4.pmin(f32x4.abs(values), splat(1e9));
      const logs = log(add(sizes, f32x4.sqrt(addProduct(splat(1), sizes, sizes))));
      const signed = v128.xor(logs, v128.and(values, i32x4.splat(1 << 31)));
      own.setLanes(at, multiply(subtract(signed, scaling.lanes(width + at)), scaling.lanes(2 * width + at)));
    }
  }
}

function floorsAt(unit: i32): v128 {
  return unit === 0 ? f32x4(f32.NEGATIVE_INFINITY, 0, 0, 0) : splat(0);
}

/** Scores rows of x, or of f for a plain mix. Leaves each row's units in `hidden`. */
export function scoreRows(ranker: Ranker, rows: Floats, count: i32, hidden: Floats, into: Floats): void {
  const width = ranker.width;
  const units = ranker.units;
  if (units === 0) {
    for (let row = 0; row < count; row++) into[row] = dot(rows.from(row * width), ranker.weights, width);
    return;
  }
  hidden.clear(count * units);
  multiplyAdd(hidden, rows, width, 1, ranker.weights, count, width, units, 1);
  for (let row = 0; row < count; row++) {
    const own = hidden.from(row * units);
    for (let unit = 0; unit < units; unit += 4) own.setLanes(unit, f32x4.pmax(own.lanes(unit), floorsAt(unit)));
    into[row] = dot(own, ranker.weights.from(width * units), units);
  }
}

/** One step of training, on `perTask` examples for each task. An example is one user's candidates. */
@unmanaged
export class RankerStep {
  ranker: Ranker;
  /** Example e has rows `starts[e]` up to `starts[e + 1]`, each with a gain: above 0 where it was wanted. */
  starts: Ints;
  rows: Floats;
  gains: Floats;
  /** The examples of this step are `order[first]` onwards, before `end`. */
  order: Ints;
  first: i32;
  end: i32;
  perTask: i32;
  /** For each task, `parameterCount` slopes and then the loss, padded to `parameterCount` + 16. */
  gradients: Floats;
  /** The most rows in an example, and that many times `units` + 1 floats for each thread. */
  mostRows: i32;
  spare: Floats;
}

export function parameterCount(width: i32, units: i32): i32 {
  return (width + 1) * units;
}

/** The gradient of: the sum over examples and their rows of -gain * log softmax(score) */
export function findGradient(step: RankerStep, task: i32, thread: i32): void {
  const ranker = step.ranker;
  const width = ranker.width;
  const units = ranker.units;
  const parameters = parameterCount(width, units);
  const gradient = step.gradients.from(task * (parameters + 16));
  const outputs = ranker.weights.from(width * units);
  const outputSlopes = gradient.from(width * units);
  const hidden = step.spare.from(thread * step.mostRows * (units + 1));
  const scores = hidden.from(step.mostRows * units);
  gradient.clear(parameters + 1);
  const first = step.first + task * step.perTask;
  for (let at = first; at < min(step.end, first + step.perTask); at++) {
    const start = step.starts[step.order[at]];
    const count = step.starts[step.order[at] + 1] - start;
    const rows = step.rows.from(start * width);
    scoreRows(ranker, rows, count, hidden, scores);
    gradient[parameters] += toSlopes(scores, step.gains.from(start), count);
    for (let row = 0; row < count; row++) {
      const own = hidden.from(row * units);
      const slope = scores.splat(row);
      for (let unit = 0; unit < units; unit += 4) {
        outputSlopes.setLanes(unit, addProduct(outputSlopes.lanes(unit), own.lanes(unit), slope));
        own.setLanes(unit, v128.and(multiply(slope, outputs.lanes(unit)), f32x4.gt(own.lanes(unit), floorsAt(unit))));
      }
    }
    multiplyAdd(gradient, rows, 1, width, hidden, width, count, units, 1);
  }
}

/** Replaces each score by the loss's slope in it. Returns the loss. */
function toSlopes(scores: Floats, gains: Floats, count: i32): f32 {
  let highest = f32.NEGATIVE_INFINITY;
  for (let row = 0; row < count; row++) if (scores[row] > highest) highest = scores[row];
  let odds: f32 = 0;
  let gain: f32 = 0;
  let loss: f32 = 0;
  for (let row = 0; row < count; row++) {
    loss -= gains[row] * (scores[row] - highest);
    gain += gains[row];
    // The floor keeps denormal numbers, which are slow, out of the products.
    scores[row] = Mathf.exp(max<f32>(-30, scores[row] - highest));
    odds += scores[row];
  }
  for (let row = 0; row < count; row++) scores[row] = (gain * scores[row]) / odds - gains[row];
  return loss + gain * Mathf.log(odds);
}
