import { sum } from "@matinee/core";
import { valuesBy, yearsOf } from "../../data/features.ts";
import { standardLevels } from "../../data/history.ts";
import type { TrainingSet } from "../../data/training-set.ts";
import { BIAS_DIMENSIONS } from "../../maths/embedding.ts";
import { type Sparse, transpose } from "../../maths/sparse.ts";
import { roundUp } from "../../runtime/arena.ts";
import { SLICE } from "../../runtime/kernels.generated.ts";
import { keysFor } from "../../runtime/keys.ts";
import type { Pool } from "../../runtime/pool.ts";
import type { Biases } from "../biases.ts";
import { batched, batchingPays, singly } from "./batches.ts";
import { allocateBursts, type Bursts, countBursts } from "./bursts.ts";
import { allocateChain, allocateFactorTable, type Chain, type FactorTable } from "./chain.ts";
import { CONSTANTS } from "./constants.ts";
import { allocateFeatures, erasOf, type Features, type Labelling, listByLabel, tagLabellings } from "./features.ts";
import { type Observations, observe } from "./observations.ts";
import { allocateOrdinal, fitWidthPrior, type Ordinal } from "./ordinal.ts";
import type { Schedule } from "./schedule.ts";

/** Until then, large errors and odd widths say more about the start than about the users. */
const SWEEPS_BEFORE_NOISE = 3;
const SWEEPS_BEFORE_WIDTHS = 10;
const FIRST_NOISE = 1.5;
const FIRST_SPREAD = 0.15;
/** The shape of the Gamma prior on each item's noise precision. */
const ITEM_NOISE_SHAPE = 20;

/** The state of the Markov chain, and the sweep that advances it. */
export class Sampler {
  readonly observations: Observations;
  readonly users: FactorTable;
  readonly items: FactorTable;
  /** The terms of the users' prior means: the items that they rated, one that everyone has, and their attributes. */
  readonly userFeatures: readonly Features[];
  readonly levelCounts: readonly number[];
  readonly ordinal: Ordinal;
  readonly bursts: Bursts;
  readonly chain: Chain;
  private readonly pool: Pool;
  private readonly nextKey: () => number;
  private readonly burstCounts: readonly number[];
  private sweeps = 0;

  constructor(pool: Pool, training: TrainingSet, biases: Biases, schedule: Schedule, seed: number) {
    const { arena } = pool;
    const { data, scale } = training;
    const history = schedule.bursts ? training.history() : training.matrix();
    const levels = standardLevels(history, scale);
    const stepped = schedule.likelihood === "ordinal";
    const dimensions = BIAS_DIMENSIONS + schedule.factors;
    const [userCount, itemCount] = [data.userIds.length, data.itemIds.length];
    const byUser = observe(arena, history, stepped ? levels.map((_, code) => code) : levels);
    const byItem = transpose(arena, byUser, itemCount);
    const featuresOver = (own: Sparse, other: Sparse, ...labellings: Labelling[]): Features[] => {
      const rows = own.starts.length - 1;
      const pays = batchingPays(rows, other.starts.length - 1, own.members.length);
      return [
        pays ? batched(arena, own, other) : singly(other),
        ...labellings.map((labelsOf) => listByLabel(arena, rows, labelsOf)),
      ].map((batches) => allocateFeatures(arena, batches, rows, roundUp(dimensions, SLICE)));
    };
    const { features } = training.corpus().items;
    const years = yearsOf(features);

    this.pool = pool;
    this.nextKey = keysFor("bayes", seed);
    this.observations = byUser;
    this.userFeatures = featuresOver(
      byUser,
      byItem,
      () => ["everyone"],
      ...tagLabellings(training.corpus().users.features),
    );
    const itemFeatures = featuresOver(
      byItem,
      byUser,
      () => ["everything"],
      valuesBy(features, "genre"),
      (item) => erasOf(years[item]),
      ...tagLabellings(features),
    );
    this.users = allocateFactorTable(arena, "user", byUser, dimensions, this.userFeatures);
    this.items = allocateFactorTable(arena, "item", byItem, dimensions, itemFeatures);
    this.levelCounts = stepped ? training.levels.counts : [];
    this.ordinal = allocateOrdinal(arena, stepped ? levels : [], this.levelCounts, userCount);
    this.bursts = allocateBursts(arena, byUser.starts, byUser.times, CONSTANTS);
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
        arena.kernels.startRow(side, row, start[row] / scale.unit, FIRST_SPREAD, key);
    }
  }

  /** Draws everything once. Returns the training RMSE at its start, over a sample, in standard deviations. */
  async sweep(): Promise<number> {
    const { chain, users, items } = this;
    if (this.sweeps++ === SWEEPS_BEFORE_NOISE) {
      users.set({ noiseShape: CONSTANTS.userNoiseShape });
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
