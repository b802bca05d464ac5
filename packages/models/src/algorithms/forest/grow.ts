import { type JobOptions, MatineeError } from "@matinee/core";
import * as v from "valibot";
import { floats, haveLength, wholeNumber } from "../../maths/soundness.ts";
import { BINS } from "../../runtime/kernels.generated.ts";
import { Pool } from "../../runtime/pool.ts";
import type { GrownTrees, TreePlan } from "../tree-grower.ts";
import { FEATURES } from "./features.ts";

export const MOST_TREES = 10_000;
export const DEEPEST = 64;
export const LARGEST_SAMPLE = 200_000;

/** The room for nodes in each tree. */
export function pitchOf({ depth, sampleSize, leafSize }: TreePlan): number {
  return 2 * Math.min(2 ** depth, Math.ceil(sampleSize / leafSize));
}

/** Grows `count` trees of a forest, from its tree `first`. Each comes out the same wherever it grows, and in any company. */
export async function growTrees(
  plan: TreePlan,
  first: number,
  count: number,
  job: JobOptions = {},
): Promise<GrownTrees> {
  checkPlan(plan, first, count);
  const { depth, sampleSize, tries, leafSize, key, bins, edges, targets } = plan;
  const [pitch, features] = [pitchOf(plan), FEATURES.length];
  const budget = {
    multiplications: 4 * sampleSize * tries * depth * count,
    bytes: (threads: number) => 16 * pitch * count + (features + 4) * targets.length + 8 * sampleSize * threads,
    remedy: "Use fewer trees or larger leaves.",
  };
  return Pool.use(job, budget, async (pool) => {
    const { arena, threads } = pool;
    const { samplesLength, choicesLength, histogramsLength } = arena.kernels;
    const [nodes, means, gains] = [
      arena.ints(3 * pitch * count),
      arena.floats(pitch * count),
      arena.floats(count * features),
    ];
    const builder = arena.struct("TreeBuilder", {
      ...{ features, sampleSize, tries, leafSize, key, gains, firstTree: first, rows: targets.length },
      trees: arena.struct("Trees", { count, pitch, depth, nodes, means }),
      bins: arena.copy(bins),
      edges: arena.copy(edges),
      targets: arena.copy(targets),
      samples: arena.ints(threads * samplesLength(sampleSize)),
      choices: arena.ints(threads * choicesLength(features)),
      histograms: arena.floats(threads * histogramsLength(features)),
    });
    await pool.run("growTree", builder, count, "Trees");
    return { nodes, means, gains };
  });
}

/** A plan may have come over a network, and the kernel checks nothing. */
function checkPlan(plan: TreePlan, first: number, count: number): void {
  const schema = v.object({
    first: wholeNumber(0, MOST_TREES - 1),
    count: wholeNumber(1, MOST_TREES - first),
    depth: wholeNumber(1, DEEPEST),
    sampleSize: wholeNumber(1, LARGEST_SAMPLE),
    tries: wholeNumber(1, FEATURES.length),
    leafSize: wholeNumber(1, 2 ** 31 - 1),
    key: wholeNumber(-(2 ** 31), 2 ** 32),
    bins: v.instance(Uint8Array),
    edges: floats,
    targets: floats,
  });
  let isSound =
    v.is(schema, { ...plan, first, count }) &&
    haveLength(FEATURES.length * plan.targets.length, plan.bins) &&
    haveLength(FEATURES.length * BINS, plan.edges);
  for (let at = 0; isSound && at < plan.bins.length; at++) isSound = plan.bins[at] < BINS;
  if (!isSound) throw new MatineeError("BAD_DATA", "This is not a valid plan for a forest's trees.");
}
