import { addScaled, dot, setScaled } from "../maths/dense";
import { Matrix } from "../maths/sparse";
import { Floats, Ints } from "../simd/arrays";
import { add, addProduct, multiply, splat, subtract, totals } from "../simd/lanes";

/** Half a round of implicit alternating least squares: one side's vectors, given the other's. */
@unmanaged
export class AlsStep {
  /** The size of each value is a weight. Its sign is the score that the pair pulls towards: 1 or -1. */
  observed: Matrix;
  tasks: Ints;
  /** A multiple of 4. */
  width: i32;
  own: Floats;
  others: Floats;
  otherCount: i32;
  /** The others' Gram matrix, times `background`. */
  gram: Floats;
  /** The weight of every pair's pull towards 0. */
  background: f32;
  penalty: f32;
  steps: i32;
  /** `alsSpareLength` for each thread. */
  spare: Floats;
}

/** Three vectors, and a cache line to keep threads apart. */
export function alsSpareLength(width: i32): i32 {
  return 3 * width + 16;
}

function spareOf(als: AlsStep, thread: i32): Floats {
  return als.spare.from(thread * alsSpareLength(als.width));
}

export function solveRows(als: AlsStep, task: i32, thread: i32): void {
  const observed = als.observed;
  for (let row = als.tasks[task]; row < als.tasks[task + 1]; row++) {
    const start = observed.starts[row];
    solveRow(
      als,
      als.own.from(row * als.width),
      observed.members.from(start),
      observed.values.from(start),
      observed.starts[row + 1] - start,
      thread,
    );
  }
}

/**
 * A few conjugate gradient steps (Takács, Pilászy and Tikk 2011) from where the vector x stands, towards the solution of
 *
 *     (gram + sum of |w| y y' + penalty I) x = sum of w y
 *
 * where y is the vector of each member and w its weight.
 */
export function solveRow(als: AlsStep, vector: Floats, members: Ints, weights: Floats, length: i32, thread: i32): void {
  const width = als.width;
  const residual = spareOf(als, thread);
  const direction = residual.from(width);
  const product = direction.from(width);
  applySystem(als, vector, 1, members, weights, length, product);
  setScaled(residual, product, -1, width);
  setScaled(direction, product, -1, width);
  let size = dot(residual, residual, width);
  for (let step = 0; step < als.steps && size > 1e-12; step++) {
    applySystem(als, direction, 0, members, weights, length, product);
    const distance = size / dot(direction, product, width);
    addScaled(vector, direction, distance, width);
    addScaled(residual, product, -distance, width);
    const next = dot(residual, residual, width);
    setScaled(direction, direction, next / size, width);
    addScaled(direction, residual, 1, width);
    size = next;
  }
}

/** The loss's gradient at `vector` when `target` is 1; when it is 0, the system's matrix times `vector`. */
function applySystem(
  als: AlsStep,
  vector: Floats,
  target: f32,
  members: Ints,
  weights: Floats,
  length: i32,
  into: Floats,
): void {
  const width = als.width;
  // The penalty grows with a row's total weight (Rendle, Krichene, Zhang and Koren 2022).
  const penalty = als.penalty * (f32(length) + als.background * f32(als.otherCount));
  for (let dimension = 0; dimension < width; dimension += 4) {
    const rows = als.gram.from(dimension * width);
    const products = fourDots(vector, rows, rows.from(width), rows.from(2 * width), rows.from(3 * width), width);
    into.setLanes(dimension, addProduct(products, vector.lanes(dimension), splat(penalty)));
  }
  let at = 0;
  for (; at + 3 < length; at += 4) applyFour(als, vector, target, members.from(at), weights.lanes(at), into);
  for (; at < length; at++) {
    const other = als.others.from(members[at] * width);
    addScaled(
      into,
      other,
      Mathf.abs(weights[at]) * (dot(other, vector, width) - copysign<f32>(target, weights[at])),
      width,
    );
  }
}

/** Four observed pairs at once, which share the loads of `vector` and `into` and overlap their cache misses. */
function applyFour(als: AlsStep, vector: Floats, target: f32, members: Ints, weights: v128, into: Floats): void {
  const width = als.width;
  const a = als.others.from(members[0] * width);
  const b = als.others.from(members[1] * width);
  const c = als.others.from(members[2] * width);
  const d = als.others.from(members[3] * width);
  const sizes = f32x4.abs(weights);
  const targets = v128.or(splat(target), v128.xor(weights, sizes));
  const pulls = multiply(sizes, subtract(fourDots(vector, a, b, c, d, width), targets));
  const pullA = splat(f32x4.extract_lane(pulls, 0));
  const pullB = splat(f32x4.extract_lane(pulls, 1));
  const pullC = splat(f32x4.extract_lane(pulls, 2));
  const pullD = splat(f32x4.extract_lane(pulls, 3));
  for (let dimension = 0; dimension < width; dimension += 4) {
    const ab = addProduct(multiply(a.lanes(dimension), pullA), b.lanes(dimension), pullB);
    const cd = addProduct(multiply(c.lanes(dimension), pullC), d.lanes(dimension), pullD);
    into.setLanes(dimension, add(into.lanes(dimension), add(ab, cd)));
  }
}

function fourDots(vector: Floats, a: Floats, b: Floats, c: Floats, d: Floats, width: i32): v128 {
  let sumA = splat(0);
  let sumB = sumA;
  let sumC = sumA;
  let sumD = sumA;
  for (let dimension = 0; dimension < width; dimension += 4) {
    const own = vector.lanes(dimension);
    sumA = addProduct(sumA, a.lanes(dimension), own);
    sumB = addProduct(sumB, b.lanes(dimension), own);
    sumC = addProduct(sumC, c.lanes(dimension), own);
    sumD = addProduct(sumD, d.lanes(dimension), own);
  }
  return totals(sumA, sumB, sumC, sumD);
}
