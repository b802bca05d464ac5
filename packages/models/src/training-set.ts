import {
  asWritten,
  type Dataset,
  MatineeError,
  meanOf,
  runStarts,
  type Tally,
  type Totals,
  tallyRatings,
  totalsBy,
} from "@matinee/core";
import { harvardxSplit, type SampleKind } from "@matinee/split";
import { buildHistory, type History } from "./history.ts";
import { PartnerSums } from "./partner-sums.ts";

export interface Scale {
  readonly min: number;
  readonly max: number;
  readonly mean: number;
  /** The standard deviation, or 1 if all ratings are equal. Factor models work in these units. */
  readonly unit: number;
}

export interface InnerSplit {
  readonly train: TrainingSet;
  readonly heldOut: Dataset;
}

/** A dataset with the summaries that models start from. Pass one to several fits to compute them only once. */
export class TrainingSet {
  readonly data: Dataset;
  /** @internal */
  readonly levels: Tally;
  /** @internal */
  readonly scale: Scale;
  /** @internal */
  readonly partnerSums: PartnerSums;
  /** @internal */
  readonly totals: { readonly user: Totals; readonly item: Totals };
  private readonly sampleKind?: SampleKind;
  private readonly runs: Int32Array;
  private byUser?: History;
  private lastInner?: { seed: number; split: InnerSplit | undefined };

  /** `sampleKind` applies to the inner split. */
  constructor(data: Dataset, { sampleKind }: { sampleKind?: SampleKind } = {}) {
    if (data.ratings.length === 0) throw new MatineeError("BAD_DATA", "There are no ratings to fit.");
    this.data = data;
    this.sampleKind = sampleKind;
    this.levels = tallyRatings(data.ratings);
    this.scale = scaleOf(this.levels);
    this.runs = runStarts(data.users);
    this.totals = {
      user: totalsBy(data.users, data.ratings, data.userIds.length),
      item: totalsBy(data.items, data.ratings, data.itemIds.length),
    };
    this.partnerSums = new PartnerSums(data, this.runs);
  }

  /** @internal */
  history(): History {
    this.byUser ??= buildHistory(this.data, this.totals.user.counts, this.runs, this.levels);
    return this.byUser;
  }

  /** The `harvardx` split of these rows, without times, for choosing options; undefined if it holds out nothing. */
  inner(seed: number): InnerSplit | undefined {
    if (this.lastInner?.seed !== seed) {
      const { times: _, ...timeless } = this.data;
      const { train, heldOut } = harvardxSplit(timeless, { seed, sampleKind: this.sampleKind });
      this.lastInner = { seed, split: heldOut.ratings.length ? { train: new TrainingSet(train), heldOut } : undefined };
    }
    return this.lastInner.split;
  }
}

function scaleOf(levels: Tally): Scale {
  const mean = meanOf(levels);
  if (!Number.isFinite(mean)) throw new MatineeError("BAD_DATA", "Every rating must be a finite number.");
  return {
    min: asWritten(levels.values[0]),
    max: asWritten(levels.values[levels.values.length - 1]),
    mean,
    unit: levels.values.length > 1 ? Math.sqrt(meanOf(levels, (rating) => (rating - mean) ** 2)) : 1,
  };
}
