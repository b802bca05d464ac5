import { gather, Regression, solve, weighErrors } from "../maths/regression";
import { Floats, Ints } from "../simd/arrays";
import { add, subtract } from "../simd/lanes";
import { fillNormals, gamma, openStream } from "../simd/random";

/** Factors in a slice: one cache line. Priors are independent across factors, so threads share them out by slice. */
export const SLICE = 16;

/** The users' factors, or the items', with their ratings and priors. */
@unmanaged
export class FactorTable {
  count: i32;
  /** Each row's ratings are `partners[starts[row]]` up to `partners[starts[row + 1]]`. */
  starts: Ints;
  partners: Ints;
  /** The first row of each task. */
  tasks: Ints;

  width: i32;
  /** The dimensions in use: two for biases, then the factors. */
  dimensions: i32;
  /** Holds 1, to meet the other side's bias. */
  fixedDimension: i32;
  factors: Floats;
  /** The factors minus their prior means, laid out by slice, then row, then dimension. */
  deviations: Floats;
  precisions: Floats;
  /** The addresses of the Features that make up the prior means. */
  features: Ints;
  featureGroups: i32;

  /** The square root of each row's noise precision, whose prior is Gamma(noiseShape, noiseShape). */
  roots: Floats;
  /** 0 leaves the noise as it is. */
  noiseShape: f32;
  /** Each row's weighted squared error, and its `Regression.factorVariance`. */
  squares: Floats;
  variances: Floats;
}

export function gatherRow(work: Regression, table: FactorTable, other: FactorTable, row: i32): void {
  const start = table.starts[row];
  gather(
    work,
    table.factors.from(row * table.width),
    table.partners.from(start),
    table.starts[row + 1] - start,
    other.factors,
    other.roots,
  );
}

/** Draws a row's factors and noise, given its plain errors. `noise` is the precision common to all ratings. */
export function drawRow(work: Regression, table: FactorTable, row: i32, noise: f32, relaxation: f32): void {
  const own = table.factors.from(row * table.width);
  for (let dimension = 0; dimension < table.width; dimension += 4) {
    work.priorMeans.setLanes(dimension, subtract(own.lanes(dimension), deviationOf(table, row, dimension).lanes(0)));
  }
  weighErrors(work);
  fillNormals(work.shocks, table.dimensions);
  solve(
    work,
    own,
    table.dimensions,
    table.fixedDimension,
    table.precisions,
    noise * table.roots[row] * table.roots[row],
    relaxation,
  );
  for (let dimension = 0; dimension < table.width; dimension += 4) {
    deviationOf(table, row, dimension).setLanes(0, subtract(own.lanes(dimension), work.priorMeans.lanes(dimension)));
  }
  const shape = f64(table.noiseShape);
  if (shape > 0) table.roots[row] = Mathf.sqrt(gamma(shape + 0.5 * work.count, shape + 0.5 * noise * work.squares));
  table.squares[row] = work.squares * table.roots[row] * table.roots[row];
  table.variances[row] = work.factorVariance;
}

function deviationOf(table: FactorTable, row: i32, dimension: i32): Floats {
  return table.deviations.from((dimension & -SLICE) * table.count + row * SLICE + (dimension & (SLICE - 1)));
}

/** Gives a row its bias and small random factors, as deviations from a prior mean of zero. */
export function startRow(table: FactorTable, row: i32, bias: f32, spread: f32, key: i32): void {
  const own = table.factors.from(row * table.width);
  openStream(key, row);
  fillNormals(own, table.dimensions);
  for (let dimension = 0; dimension < table.width; dimension++)
    own[dimension] = dimension < table.dimensions ? own[dimension] * spread : 0;
  own[1 - table.fixedDimension] = bias;
  own[table.fixedDimension] = 1;
  for (let dimension = 0; dimension < table.width; dimension += 4)
    deviationOf(table, row, dimension).setLanes(0, own.lanes(dimension));
}

/** sums += values */
export function addInto(sums: Floats, values: Floats, length: i32): void {
  for (let at = 0; at < length; at += 4) sums.setLanes(at, add(sums.lanes(at), values.lanes(at)));
}
