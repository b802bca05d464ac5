import { sum } from "@matinee/core";
import { invert } from "./invert.ts";

/** The normal equations of a ridge regression on a few terms, gathered a row at a time. */
export class NormalEquations {
  private readonly gram: Float64Array;
  private readonly slopes: Float64Array;
  private squares = 0;
  private rows = 0;

  constructor(terms: number) {
    this.gram = new Float64Array(terms * terms);
    this.slopes = new Float64Array(terms);
  }

  add(terms: readonly number[], target: number, weight = 1): void {
    const { gram, slopes } = this;
    for (let term = 0; term < terms.length; term++) {
      for (let other = 0; other < terms.length; other++)
        gram[term * terms.length + other] += weight * terms[term] * terms[other];
      slopes[term] += weight * terms[term] * target;
    }
    this.squares += weight * target * target;
    this.rows += weight;
  }

  /** Of the targets. NaN with no rows. */
  get meanSquare(): number {
    return this.squares / this.rows;
  }

  /** The coefficients that minimise the squared errors plus `penalty` times their own squares. */
  solve(penalty: number): number[] {
    const { slopes } = this;
    const { length } = slopes;
    const inverse = invert(
      this.gram.map((value, at) => value + (at % (length + 1) === 0 ? penalty : 0)),
      length,
    );
    return Array.from(slopes, (_, term) => sum(slopes.map((slope, other) => inverse[term * length + other] * slope)));
  }
}
