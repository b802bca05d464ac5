import type { JobOptions } from "@matinee/core";

/** All that a forest's trees grow from. It names no user or item. */
export interface TreePlan {
  /** Example by example, each feature's bin. */
  readonly bins: Uint8Array;
  /** For each feature, the highest value in each bin. */
  readonly edges: Float32Array;
  /** Each example's residual from the baseline. */
  readonly targets: Float32Array;
  readonly sampleSize: number;
  readonly depth: number;
  readonly tries: number;
  readonly leafSize: number;
  readonly key: number;
}

/** Consecutive trees. A forest is these, end to end. */
export interface GrownTrees {
  readonly nodes: Int32Array;
  readonly means: Float32Array;
  readonly gains: Float32Array;
}

/** Has `count` trees grown by `growTrees`, anywhere and in any number of parts, and gives the parts in order. */
export type TreeGrower = (plan: TreePlan, count: number, job: JobOptions) => Promise<GrownTrees[]>;
