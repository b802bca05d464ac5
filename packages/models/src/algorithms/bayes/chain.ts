import type { Side } from "../../data/side.ts";
import { BIAS_DIMENSIONS, ITEM_BIAS, USER_BIAS } from "../../maths/embedding.ts";
import { allocateRegression } from "../../maths/regression.ts";
import { longestRow, type Sparse } from "../../maths/sparse.ts";
import { type Arena, roundUp, type Struct } from "../../runtime/arena.ts";
import { SLICE, type Structs } from "../../runtime/kernels.generated.ts";
import { tasksOver } from "../../runtime/tasks.ts";
import { LARGEST_BATCH } from "./batches.ts";
import type { Features } from "./features.ts";
import { MOST_LEVELS } from "./ordinal.ts";

export type FactorTable = Struct<"FactorTable">;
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

export function allocateFactorTable(
  arena: Arena,
  name: Side,
  ratings: Sparse,
  dimensions: number,
  features: readonly Features[],
): FactorTable {
  const count = ratings.starts.length - 1;
  const width = roundUp(dimensions, SLICE);
  return arena.struct("FactorTable", {
    count,
    starts: ratings.starts,
    partners: ratings.members,
    tasks: tasksOver(arena, ratings.starts),
    width,
    dimensions,
    fixedDimension: name === "user" ? ITEM_BIAS : USER_BIAS,
    factors: arena.floats(count * width),
    deviations: arena.floats(count * width),
    precisions: arena.floats(width).fill(FIRST_PRECISION).fill(FIRST_BIAS_PRECISION, 0, BIAS_DIMENSIONS),
    features: arena.copy(Int32Array.from(features, ({ address }) => address)),
    featureGroups: features.length,
    roots: arena.floats(count).fill(1),
    noiseShape: 0,
    squares: arena.floats(count),
    variances: arena.floats(count),
  });
}

type ChainParts = Pick<Structs["Chain"], "ordinal" | "bursts" | "values" | "positions" | "noise"> & {
  users: FactorTable;
  items: FactorTable;
};

export function allocateChain(arena: Arena, parts: ChainParts, threads: number): Chain {
  const { users, items, values } = parts;
  const mostByUser = longestRow(users.starts);
  const most = Math.max(mostByUser, longestRow(items.starts));
  const workspace = (): number =>
    arena.struct("Workspace", {
      regression: allocateRegression(arena, most, users.width),
      means: arena.floats(mostByUser),
      spare: arena.floats(arena.kernels.spareLength(mostByUser)),
      terms: arena.floats(arena.kernels.termsLength(MOST_LEVELS)),
      slices: arena.floats(SLICE * LARGEST_BATCH),
    }).address;
  return arena.struct("Chain", {
    ...parts,
    targets: arena.floats(values.length),
    relaxation: RELAXATION,
    priorRate: PRIOR_RATE,
    key: 0,
    workspaces: arena.copy(Int32Array.from({ length: threads }, workspace)),
    losses: arena.floats(users.count),
    lossStride: Math.ceil(values.length / LOSS_SAMPLE),
  });
}
