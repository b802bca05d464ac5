import { type ItemInfo, sum } from "@matinee/core";
import type { Biases } from "../biases.ts";
import { BIAS_LANES } from "../factors/embedding.ts";
import { standardLevels, timesByUser } from "../history.ts";
import { roundUp } from "../kernels/arena.ts";
import { SLICE } from "../kernels/layout.generated.ts";
import type { Pool } from "../kernels/pool.ts";
import { type Sparse, transpose } from "../kernels/sparse.ts";
import { keysFor } from "../keys.ts";
import type { TrainingSet } from "../training-set.ts";
import { batched, batchingPays, singly } from "./batches.ts";
import { allocateBursts, type Bursts, countBursts } from "./bursts.ts";
import { allocateChain, allocateSide, type Chain, type Side } from "./chain.ts";
import { allocateFeatures, erasOf, type Features, type Labelling, listByLabel } from "./features.ts";
import { type Observations, observe } from "./observations.ts";
import { allocateOrdinal, fitWidthPrior, type Ordinal } from "./ordinal.ts";
import type { Schedule } from "./schedule.ts";

/** Until then, large errors and odd widths say more about the start than about the users. */
const SWEEPS_BEFORE_NOISE = 3;
const SWEEPS_BEFORE_WIDTHS = 10;
const FIRST_NOISE = 1.5;
const FIRST_SPREAD = 0.15;
/** The shapes of the Gamma priors on each user's and each item's noise precision. */
export const USER_NOISE_SHAPE = 10;
const ITEM_NOISE_SHAPE = 20;

/** The state of the Markov chain, and the sweep that advances it. */
export class Sampler {
  readonly observations: Observations;
  readonly users: Side;
  readonly items: Side;
  /** The terms of the users' prior means: the items that they rated, and one that everyone has. */
  readonly userFeatures: readonly Features[];
  readonly levelCounts: readonly number[];
  readonly ordinal: Ordinal;
  readonly bursts: Bursts;
  readonly chain: Chain;
  private readonly pool: Pool;
  private readonly nextKey: () => number;
  private readonly burstCounts: readonly number[];
  private sweeps = 0;

  constructor(pool: Pool, training: TrainingSet, biases: Biases, design: Schedule, seed: number) {
    const { arena } = pool;
    const { data, scale } = training;
    const history = training.history();
    const levels = standardLevels(history, scale);
    const stepped = design.likelihood === "ordinal";
    const lanes = BIAS_LANES + design.factors;
    const [userCount, itemCount] = [data.userIds.length, data.itemIds.length];
    const byUser = observe(
      arena,
      history,
      stepped ? levels.map((_, code) => code) : levels,
      design.bursts ? timesByUser(data, history) : undefined,
    );
    const byItem = transpose(arena, byUser, itemCount);
    const featuresOver = (own: Sparse, other: Sparse, ...labellings: Labelling[]): Features[] => {
      const rows = own.starts.length - 1;
      const pays = batchingPays(rows, other.starts.length - 1, own.members.length);
      return [
        pays ? batched(arena, own, other) : singly(other),
        ...labellings.map((labelsOf) => listByLabel(arena, rows, labelsOf)),
      ].map((batches) => allocateFeatures(arena, batches, rows, roundUp(lanes, SLICE)));
    };
    const info = (item: number): ItemInfo => data.catalogue?.get(data.itemIds[item]) ?? { genres: [] };

    this.pool = pool;
    this.nextKey = keysFor("bayes", seed);
    this.observations = byUser;
    this.userFeatures = featuresOver(byUser, byItem, () => ["everyone"]);
    const itemFeatures = featuresOver(
      byItem,
      byUser,
      () => ["everything"],
      (item) => info(item).genres,
      (item) => erasOf(info(item)),
    );
    this.users = allocateSide(arena, "user", byUser, lanes, this.userFeatures);
    this.items = allocateSide(arena, "item", byItem, lanes, itemFeatures);
    this.levelCounts = stepped ? training.levels.counts : [];
    this.ordinal = allocateOrdinal(arena, stepped ? levels : [], this.levelCounts, userCount);
    this.bursts = allocateBursts(arena, byUser.starts, byUser.times);
    this.burstCounts = countBursts(this.bursts);
    const { users, items, ordinal, bursts } = this;
    this.chain = allocateChain(
      arena,
      { users, items, ordinal, bursts, values: byUser.values, positions: byItem.positions, noise: FIRST_NOISE },
      pool.threads,
    );
    for (const [side, start] of [
      [users, biases.user],
      [items, biases.item],
    ] as const) {
      const key = this.nextKey();
      for (let row = 0; row < side.count; row++)
        arena.kernels.startRow(side.address, row, start[row] / scale.unit, FIRST_SPREAD, key);
    }
  }

  /** Draws everything once. Returns the training RMSE at its start, over a sample, in standard deviations. */
  async sweep(): Promise<number> {
    const { chain, users, items } = this;
    if (this.sweeps++ === SWEEPS_BEFORE_NOISE) {
      users.set({ noiseShape: USER_NOISE_SHAPE });
      items.set({ noiseShape: ITEM_NOISE_SHAPE });
    }
    await this.run("drawUsers", users.tasks.length - 1);
    await this.run("drawItems", items.tasks.length - 1);
    await this.run("drawPriors", (2 * users.width) / SLICE);
    chain.set({ noise: this.drawPrecision(chain.values.length, sum(items.squares)) });
    this.drawBurstPrecisions();
    if (this.ordinal.levels > 2 && this.sweeps > SWEEPS_BEFORE_WIDTHS) fitWidthPrior(this.ordinal);
    return Math.sqrt(sum(chain.losses) / Math.ceil(chain.values.length / chain.lossStride));
  }

  private run(kernel: "drawUsers" | "drawItems" | "drawPriors", tasks: number): Promise<void> {
    this.chain.set({ key: this.nextKey() });
    return this.pool.run(kernel, this.chain, tasks);
  }

  private drawBurstPrecisions(): void {
    const { squares, precisions } = this.bursts;
    this.burstCounts.forEach((count, scale) => {
      let total = 0;
      for (let at = scale; at < squares.length; at += precisions.length) total += squares[at];
      if (count > 0) precisions[scale] = this.drawPrecision(count, total);
    });
  }

  private drawPrecision(count: number, squares: number): number {
    return this.pool.arena.kernels.drawPrecision(this.nextKey(), count, squares, this.chain.priorRate);
  }
}
