import { sum } from "@matinee/core";

/** Whether paired differences add up to more than so many standard errors above zero. */
export function isClearGain(gains: readonly number[] | Float64Array, standardErrors: number): boolean {
  return sum(gains) > standardErrors * Math.sqrt(sum(gains.map((gain) => gain ** 2)));
}
