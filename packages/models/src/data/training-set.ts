import {
  asWritten,
  checkDataset,
  type Dataset,
  feedbackOf,
  latestOfEachPair,
  MatineeError,
  meanOf,
  type RatedDataset,
  runStarts,
  selectRows,
  type Tally,
  type Totals,
  tallyRatings,
  totalsBy,
} from "@matinee/core";
import type { SampleKind } from "@matinee/split";
import { type Corpus, itemTableOf, type Scale, userTableOf } from "./corpus.ts";
import { buildMatrix, type History, type RatingMatrix, sortByTime, timesByUser } from "./history.ts";
import { type Goal, splitFor } from "./inner-split.ts";
import { PartnerSums } from "./partner-sums.ts";

export interface InnerSplit {
  readonly train: TrainingSet;
  readonly heldOut: RatedDataset;
}

export interface TrainingOptions {
  /** For inner splits. */
  readonly sampleKind?: SampleKind;
  /** @internal The set that these rows were taken from, which has checked them. */
  readonly parent?: TrainingSet;
}

const ROWS_TO_JUDGE_BY = 30_000;
const MOST_INNER_SPLITS = 4;

/** A dataset with the views that models start from. Pass one to several fits to compute them only once. */
export class TrainingSet {
  /** The latest rating of each pair, or else every event. An event with no rating has a rating of 1. */
  readonly data: RatedDataset;
  /** @internal */
  readonly levels: Tally;
  /** @internal */
  readonly scale: Scale;
  /** @internal */
  readonly totals: { readonly user: Totals; readonly item: Totals };
  /** @internal Whether the rows came with ratings. */
  readonly rated: boolean;
  readonly #sampleKind?: SampleKind;
  readonly #runs: Int32Array;
  #partnerSums?: PartnerSums;
  #matrix?: RatingMatrix;
  #history?: History;
  #corpus?: Corpus;
  #inner?: { key: string; split: InnerSplit | undefined };

  constructor(given: Dataset, options: TrainingOptions = {}) {
    const { sampleKind, parent } = options;
    let counted: TrainingSet["totals"] | undefined;
    const count = (): TrainingSet["totals"] => {
      counted = totalsOf(given as RatedDataset);
      return counted;
    };
    const checked = parent ? given : checkDataset(given, given.ratings && count);
    if (checked.users.length === 0) throw new MatineeError("BAD_DATA", "There are no rows to fit.");
    const feedback = feedbackOf(checked);
    const rows = { ...checked, feedback, ratings: checked.ratings ?? new Float32Array(checked.users.length).fill(1) };
    const data = feedback === "ratings" ? latestOfEachPair(rows) : rows;
    this.data = data;
    this.rated = parent?.rated ?? checked.ratings !== undefined;
    this.#sampleKind = sampleKind ?? (parent ? parent.#sampleKind : undefined);
    this.levels = tallyRatings(data.ratings);
    this.scale = scaleOf(this.levels);
    this.#runs = runStarts(data.users);
    this.totals = (data.users === given.users && counted) || totalsOf(data);
  }

  /** @internal The view of a model that needs one rating for each pair. */
  latest(): TrainingSet {
    return this.data.distinct ? this : new TrainingSet(latestOfEachPair(this.data), { parent: this });
  }

  /** @internal All the rows of a share of the users, who have about `most` between them. */
  someUsers(most: number): TrainingSet {
    const { users } = this.data;
    const stride = Math.ceil(users.length / most);
    if (stride === 1) return this;
    const marks = new Uint8Array(users.length).map((_, row) => +(users[row] % stride === 0));
    return new TrainingSet(selectRows(this.data, marks, 1), { parent: this });
  }

  /** @internal */
  partnerSums(): PartnerSums {
    this.#partnerSums ??= new PartnerSums(this.data, this.#runs);
    return this.#partnerSums;
  }

  /** @internal */
  matrix(): RatingMatrix {
    this.#matrix ??= this.#buildMatrix();
    return this.#matrix;
  }

  /** @internal */
  history(): History {
    if (!this.data.times) return this.matrix();
    if (!this.#history) {
      // Sorting is done in place, and copying a matrix is quicker than building another.
      const matrix = this.#matrix ? copyMatrix(this.#matrix) : this.#buildMatrix();
      const times = timesByUser(this.data, matrix);
      this.#history = times && sortByTime({ ...matrix, times });
    }
    return this.#history as History;
  }

  /** @internal Its history is built on first use, which scoring ratings seldom reaches. Spread it to let go of this set. */
  corpus(): Corpus {
    const { data } = this;
    const history = (): History => this.history();
    this.#corpus ??= {
      feedback: feedbackOf(data),
      rated: this.rated,
      kindWeights: data.kindWeights,
      users: userTableOf(data),
      items: itemTableOf(data),
      userCount: data.userIds.length,
      itemCount: data.itemIds.length,
      eventCount: data.users.length,
      scale: this.scale,
      popularity: data.distinct ? this.totals.item.counts : countUsers(history(), data.itemIds.length),
      get history(): History {
        return history();
      },
    };
    return this.#corpus;
  }

  /**
   * These rows split again, for choosing options; undefined if either side would be empty. Without a goal it is the
   * capstone's split, which is random and has no use for times.
   */
  inner(seed: number, goal?: Goal, size?: number): InnerSplit | undefined {
    const key = `${seed} ${goal} ${size}`;
    if (this.#inner?.key !== key) {
      const data = goal ? this.data : { ...this.data, times: undefined };
      const { train, heldOut } = splitFor(data, {
        goal: goal ?? "random",
        seed,
        size,
        sampleKind: this.#sampleKind,
      });
      const usable = train.users.length > 0 && heldOut.users.length > 0;
      this.#inner = { key, split: usable ? { train: new TrainingSet(train, { parent: this }), heldOut } : undefined };
    }
    return this.#inner.split;
  }

  /** @internal Small data is split several times, for enough held-out rows to judge by. The future is only one. */
  *innerSplits(seed: number, goal?: Goal): Generator<InnerSplit> {
    const isRandom = goal === undefined || goal === "random" || (goal === "future" && !this.data.times);
    const count = isRandom ? Math.min(MOST_INNER_SPLITS, Math.ceil(ROWS_TO_JUDGE_BY / this.data.users.length)) : 1;
    for (let at = 0; at < count; at++) {
      const split = this.inner((seed + at) % 2 ** 31, goal);
      if (split) yield split;
    }
  }

  #buildMatrix(): RatingMatrix {
    return buildMatrix(this.data, this.totals.user.counts, this.#runs, this.levels);
  }
}

function totalsOf({ users, items, ratings, userIds, itemIds }: RatedDataset): TrainingSet["totals"] {
  return { user: totalsBy(users, ratings, userIds.length), item: totalsBy(items, ratings, itemIds.length) };
}

function scaleOf(levels: Tally): Scale {
  const mean = meanOf(levels);
  return {
    min: asWritten(levels.values[0]),
    max: asWritten(levels.values[levels.values.length - 1]),
    mean,
    unit: levels.values.length > 1 ? Math.sqrt(meanOf(levels, (rating) => (rating - mean) ** 2)) : 1,
  };
}

function countUsers({ starts, items }: RatingMatrix, itemCount: number): Int32Array {
  const counts = new Int32Array(itemCount);
  const lastUser = new Int32Array(itemCount).fill(-1);
  for (let user = 0; user + 1 < starts.length; user++) {
    for (let at = starts[user]; at < starts[user + 1]; at++) {
      counts[items[at]] += +(lastUser[items[at]] !== user);
      lastUser[items[at]] = user;
    }
  }
  return counts;
}

function copyMatrix(matrix: RatingMatrix): RatingMatrix {
  return { ...matrix, items: matrix.items.slice(), codes: matrix.codes.slice(), weights: matrix.weights?.slice() };
}
