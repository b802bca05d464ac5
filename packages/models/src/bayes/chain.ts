import { BIAS_LANES, ITEM_BIAS, USER_BIAS } from "../factors/embedding.ts";
import { allocateRegression } from "../factors/regression.ts";
import { type Arena, roundUp, type Struct } from "../kernels/arena.ts";
import { SLICE, type Structs, TERMS } from "../kernels/layout.generated.ts";
import { longestRow, type Sparse } from "../kernels/sparse.ts";
import { tasksOver } from "../kernels/tasks.ts";
import type { Side as SideName } from "../side.ts";
import { LARGEST_BATCH } from "./batches.ts";
import type { Features } from "./features.ts";
import { MOST_LEVELS } from "./ordinal.ts";

export type Side = Struct<"Side">;
export type Chain = Struct<"Chain">;

const FIRST_PRECISION = 30;
/** Biases vary more than factors, and on sparse data a precision is slow to leave its start. */
const FIRST_BIAS_PRECISION = 5;
/** Over-relaxed draws fall on alternate sides of the mean, so their average settles sooner. */
const RELAXATION = -0.55;
/** Every precision has a Gamma(1, PRIOR_RATE) prior. */
const PRIOR_RATE = 0.03;
/** About this many ratings make the learning curve. */
const LOSS_SAMPLE = 20_000;

export function allocateSide(
  arena: Arena,
  name: SideName,
  ratings: Sparse,
  lanes: number,
  features: readonly Features[],
): Side {
  const count = ratings.starts.length - 1;
  const width = roundUp(lanes, SLICE);
  return arena.struct("Side", {
    count,
    starts: ratings.starts,
    partners: ratings.members,
    tasks: tasksOver(arena, ratings.starts),
    width,
    lanes,
    fixedLane: name === "user" ? ITEM_BIAS : USER_BIAS,
    factors: arena.floats(count * width),
    deviations: arena.floats(count * width),
    precisions: arena.floats(width).fill(FIRST_PRECISION).fill(FIRST_BIAS_PRECISION, 0, BIAS_LANES),
    features: arena.copy(Int32Array.from(features, ({ address }) => address)),
    featureGroups: features.length,
    roots: arena.floats(count).fill(1),
    noiseShape: 0,
    squares: arena.floats(count),
    doubts: arena.floats(count),
  });
}

type ChainParts = Pick<Structs["Chain"], "ordinal" | "bursts" | "values" | "positions" | "noise"> & {
  users: Side;
  items: Side;
};

export function allocateChain(arena: Arena, parts: ChainParts, threads: number): Chain {
  const { users, items, values } = parts;
  const mostByUser = longestRow(users.starts);
  const most = Math.max(mostByUser, longestRow(items.starts));
  const workbench = (): number =>
    arena.struct("Workbench", {
      regression: allocateRegression(arena, most, users.width),
      means: arena.floats(mostByUser),
      spare: arena.floats(13 * mostByUser + 16),
      terms: arena.floats(TERMS * (MOST_LEVELS + 1)),
      slices: arena.floats(SLICE * LARGEST_BATCH),
    }).address;
  return arena.struct("Chain", {
    ...parts,
    targets: arena.floats(values.length),
    relaxation: RELAXATION,
    priorRate: PRIOR_RATE,
    key: 0,
    workbenches: arena.copy(Int32Array.from({ length: threads }, workbench)),
    losses: arena.floats(users.count),
    lossStride: Math.ceil(values.length / LOSS_SAMPLE),
  });
}
