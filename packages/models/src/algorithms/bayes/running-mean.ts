import type { Embedding } from "../../maths/embedding.ts";
import type { Arena } from "../../runtime/arena.ts";

/** The mean, over sweeps, of an array that the sampler keeps overwriting. */
export class RunningMean {
  private readonly arena: Arena;
  private readonly values: Float32Array;
  private readonly sums: Float32Array;
  private count = 0;

  constructor(arena: Arena, values: Float32Array) {
    this.arena = arena;
    this.values = values;
    this.sums = arena.floats(values.length);
  }

  add(): void {
    this.arena.kernels.addInto(this.sums, this.values, this.values.length);
    this.count++;
  }

  mean(): Float32Array {
    return this.sums.map((sum) => sum / this.count);
  }

  /** Stores the mean as one segment of each row, and starts afresh. */
  flushInto(embedding: Embedding, segment: number): void {
    this.arena.kernels.packRows(embedding, segment, this.sums, this.sums.length / embedding.count, 1 / this.count);
    this.restart();
  }

  restart(): void {
    this.sums.fill(0);
    this.count = 0;
  }
}
