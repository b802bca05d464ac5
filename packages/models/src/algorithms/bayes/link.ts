import { asWritten } from "@matinee/core";
import type { Scale } from "../../data/corpus.ts";
import type { Arena } from "../../runtime/arena.ts";
import type { Interval } from "../scorer.ts";

/** Turns a latent normal value into a rating, given one user's cutpoints. */
export class Link {
  private readonly arena: Arena;
  private readonly steps: Float32Array;
  /** The kernels read a copy of the cutpoints from here. */
  private readonly cutpoints: Float32Array;
  private readonly outerWidth: number;
  private readonly scale: Scale;
  private readonly levels: readonly number[];

  /** With no `steps`, the latent value is the standardised rating itself. */
  constructor(arena: Arena, steps: Float32Array, levels: Float32Array, scale: Scale, outerWidth: number) {
    this.arena = arena;
    this.scale = scale;
    this.steps = steps;
    this.cutpoints = arena.floats(steps.length + 1);
    this.outerWidth = outerWidth;
    this.levels = steps.length > 0 ? Array.from(levels, asWritten) : [];
  }

  mean(cutpoints: Float32Array, latent: number, deviation: number): number {
    const { length } = this.levels;
    if (length === 0) return this.toRating(latent);
    this.cutpoints.set(cutpoints);
    return this.toRating(this.arena.kernels.expectedRating(this.steps, this.cutpoints, length, latent, deviation));
  }

  interval(cutpoints: Float32Array, latent: number, deviation: number, level: number): Interval {
    const reach =
      Math.sqrt(deviation * deviation + roundingVariance(cutpoints)) *
      -this.arena.kernels.normalQuantile((1 - level) / 2);
    return { low: this.place(cutpoints, latent - reach), high: this.place(cutpoints, latent + reach) };
  }

  /**
   * Spreads each level evenly between the midpoints to its neighbours. An interval then holds a level when it holds
   * the middle of that level's latent range; taking every level that it touches would cover far too many.
   */
  private place(cutpoints: Float32Array, latent: number): number {
    const { levels } = this;
    const last = levels.length - 1;
    if (last < 0) return this.toRating(latent);
    let level = 0;
    while (level < last && latent > cutpoints[level + 1]) level++;
    const below = level === 0 ? cutpoints[1] - this.outerWidth : cutpoints[level];
    const above = level === last ? below + this.outerWidth : cutpoints[level + 1];
    const offset = (2 * (latent - below)) / (above - below) - 1;
    const neighbour = levels[offset < 0 ? Math.max(0, level - 1) : Math.min(last, level + 1)];
    return levels[level] + (Math.abs(offset) * (neighbour - levels[level])) / 2;
  }

  private toRating(standardised: number): number {
    return this.scale.mean + this.scale.unit * standardised;
  }
}

/** What moving a latent value to the middle of its level adds to its variance, on average over the inner levels. */
function roundingVariance(cutpoints: Float32Array): number {
  let span = 0;
  let cubes = 0;
  for (let level = 1; level < cutpoints.length - 2; level++) {
    const width = cutpoints[level + 1] - cutpoints[level];
    span += width;
    cubes += width * width * width;
  }
  return span > 0 ? cubes / span / 12 : 0;
}
