// One user's or one item's ratings as a regression on their partners' factors, solved one factor at a time. That takes
// time in proportion to ratings x factors, and needs no matrix to be inverted.

import { Floats, Ints, touch } from "../simd/arrays";
import { add, addProduct, multiply, roundUp, splat, total, totals } from "../simd/lanes";

/** One thread's working space. */
@unmanaged
export class Regression {
  /** Floats in a row of factors; a multiple of 4. */
  width: i32;
  count: i32;
  /** The partners' factors, transposed and times their `roots`: a column for each factor. */
  columns: Floats;

  // One for each rating:
  /** The square root of the rating's weight. */
  roots: Floats;
  fitted: Floats;
  errors: Floats;

  // One for each factor:
  priorMeans: Floats;
  /** Standard normals for a draw; zeros for the most likely value. */
  shocks: Floats;

  /** After `solve`: the weighted squared error. */
  squares: f32;
  /** After `solve`: roughly the variance that this row's factors leave in a prediction. */
  factorVariance: f32;
}

const ROWS_AHEAD = 64;
/** A pass that changes the squared error by no more than this share is the last. */
const SETTLED: f32 = 1e-7;

/** The room for one value a rating: an odd number of cache lines, so that columns don't compete for cache sets. */
export function pitchOf(count: i32): i32 {
  return roundUp(count, 16) | 16;
}

/** Loads the partners' factors, and the predictions that `own` makes from them. */
export function gather(
  work: Regression,
  own: Floats,
  partners: Ints,
  count: i32,
  factors: Floats,
  roots: Floats,
): void {
  const width = work.width;
  const pitch = pitchOf(count);
  const padded = roundUp(count, 8);
  work.count = count;
  for (let at = 0; at < count; at++) work.roots[at] = roots[partners[at]];
  work.roots.from(count).clear(padded - count);
  for (let at = 0; at < padded; at += 4) {
    if (at % ROWS_AHEAD === 0) touch(factors, partners.from(at), min(ROWS_AHEAD, count - at), width);
    const rowA = factors.from(partners[min(at, count - 1)] * width);
    const rowB = factors.from(partners[min(at + 1, count - 1)] * width);
    const rowC = factors.from(partners[min(at + 2, count - 1)] * width);
    const rowD = factors.from(partners[min(at + 3, count - 1)] * width);
    const weights = work.roots.lanes(at);
    let column = work.columns.from(at);
    let sumA = splat(0);
    let sumB = sumA;
    let sumC = sumA;
    let sumD = sumA;
    for (let dimension = 0; dimension < width; dimension += 4) {
      const mine = own.lanes(dimension);
      const a = rowA.lanes(dimension);
      const b = rowB.lanes(dimension);
      const c = rowC.lanes(dimension);
      const d = rowD.lanes(dimension);
      sumA = addProduct(sumA, a, mine);
      sumB = addProduct(sumB, b, mine);
      sumC = addProduct(sumC, c, mine);
      sumD = addProduct(sumD, d, mine);
      column = storePair(column, pitch, f32x4.shuffle(a, b, 0, 4, 1, 5), f32x4.shuffle(c, d, 0, 4, 1, 5), weights);
      column = storePair(column, pitch, f32x4.shuffle(a, b, 2, 6, 3, 7), f32x4.shuffle(c, d, 2, 6, 3, 7), weights);
    }
    work.fitted.setLanes(at, totals(sumA, sumB, sumC, sumD));
  }
}

/** Finishes transposing two factors of four ratings. Returns the column after them. */
function storePair(column: Floats, pitch: i32, ab: v128, cd: v128, weights: v128): Floats {
  column.setLanes(0, multiply(f32x4.shuffle(ab, cd, 0, 1, 4, 5), weights));
  column.setLanes(pitch, multiply(f32x4.shuffle(ab, cd, 2, 3, 6, 7), weights));
  return column.from(2 * pitch);
}

/** Turns plain `errors` into the weighted ones that `solve` works on. */
export function weighErrors(work: Regression): void {
  const errors = work.errors;
  errors.from(work.count).clear(8);
  for (let at = 0; at < work.count; at += 4) errors.setLanes(at, multiply(errors.lanes(at), work.roots.lanes(at)));
}

/**
 * Moves each of the first `dimensions` factors but `fixedDimension`, in turn, to a draw from its conditional distribution.
 * With x its column and e the errors:
 *
 *     variance = 1 / (priorPrecision + precision * x . x)
 *     mean     = factor + variance * (priorPrecision * (priorMean - factor) + precision * x . e)
 *
 * A negative `relaxation` throws it past the mean, which keeps that distribution and mixes faster (Adler 1981).
 */
export function solve(
  work: Regression,
  own: Floats,
  dimensions: i32,
  fixedDimension: i32,
  priorPrecisions: Floats,
  precision: f32,
  relaxation: f32,
): void {
  const pitch = pitchOf(work.count);
  const padded = roundUp(work.count, 8);
  const errors = work.errors;
  const freshness: f32 = 1 - relaxation * relaxation;
  let moved = work.columns;
  let shift = splat(0);
  let factorVariance: f32 = 0;
  for (let dimension = 0; dimension < dimensions; dimension++) {
    if (dimension === fixedDimension) continue;
    const column = work.columns.from(dimension * pitch);
    let products = splat(0);
    let squares = products;
    // The same pass takes the last factor's move out of the errors.
    for (let at = 0; at < padded; at += 8) {
      const these = errors.from(at);
      const low = addProduct(these.lanes(0), moved.from(at).lanes(0), shift);
      const high = addProduct(these.lanes(4), moved.from(at).lanes(4), shift);
      const a = column.from(at).lanes(0);
      const b = column.from(at).lanes(4);
      these.setLanes(0, low);
      these.setLanes(4, high);
      products = add(products, addProduct(multiply(low, a), high, b));
      squares = add(squares, addProduct(multiply(a, a), b, b));
    }
    const norm = total(squares);
    const variance: f32 = 1 / (priorPrecisions[dimension] + precision * norm);
    const toMean =
      variance *
      (priorPrecisions[dimension] * (work.priorMeans[dimension] - own[dimension]) + precision * total(products));
    const move: f32 = (1 - relaxation) * toMean + Mathf.sqrt(freshness * variance) * work.shocks[dimension];
    own[dimension] += move;
    factorVariance += norm * variance;
    moved = column;
    shift = splat(-move);
  }
  let squares = splat(0);
  let weights = splat(0);
  for (let at = 0; at < padded; at += 4) {
    const error = addProduct(errors.lanes(at), moved.lanes(at), shift);
    errors.setLanes(at, error);
    squares = addProduct(squares, error, error);
    weights = addProduct(weights, work.roots.lanes(at), work.roots.lanes(at));
  }
  work.squares = total(squares);
  work.factorVariance = factorVariance / total(weights);
}

/** A ridge regression of one row on the first `count` rows of a table. */
@unmanaged
export class Ridge {
  work: Regression;
  count: i32;
  /** 0, 1, 2 and so on. */
  rows: Ints;
  factors: Floats;
  /** All 1. */
  roots: Floats;
  targets: Floats;
  dimensions: i32;
  fixedDimension: i32;
  penalties: Floats;
  solution: Floats;
}

/** Lowers |targets - factors x|^2 + sum of penalty x^2 by coordinate descent, and leaves the errors in `work.errors`. */
export function solveRidge(ridge: Ridge, passes: i32): void {
  const work = ridge.work;
  gather(work, ridge.solution, ridge.rows, ridge.count, ridge.factors, ridge.roots);
  for (let at = 0; at < work.count; at++) work.errors[at] = ridge.targets[at] - work.fitted[at];
  weighErrors(work);
  for (let pass = 0; pass < passes; pass++) {
    const before = work.squares;
    solve(work, ridge.solution, ridge.dimensions, ridge.fixedDimension, ridge.penalties, 1, 0);
    if (Mathf.abs(work.squares - before) <= SETTLED * before) break;
  }
}
