import { checkpoint, indexOfIds, type JobOptions, MatineeError, sum } from "@matinee/core";
import type { Split } from "@matinee/split";
import type { ListMetric } from "../results/scores.ts";
import type { ListPlan } from "./list-plan.ts";
import { listsOf } from "./lists.ts";
import type { Located } from "./popularity.ts";
import type { List, Predictor } from "./predictor.ts";
import { type Relevance, relevanceOf } from "./relevance.ts";

const USERS_PER_CHECKPOINT = 32;

/** How one model's lists did for each user. A user with nothing relevant has zeros. */
export interface ListsByUser {
  readonly relevantFrom?: number;
  /** 1 for a user who was scored and has training rows, and for one who was scored and has none. */
  readonly known: ArrayLike<number>;
  readonly new: ArrayLike<number>;
  readonly lengths: readonly {
    readonly k: number;
    readonly coverage: number;
    readonly metrics: Readonly<Record<ListMetric, ArrayLike<number>>>;
  }[];
}

/** Scores the lists of any number of models on one split. */
export class ListScorer {
  private readonly split: Split;
  private readonly plan: ListPlan;
  private readonly relevance: Relevance;
  private readonly itemIndex: ReadonlyMap<string, number>;
  /** The held-out users who have a relevant item, with their places in the held-out table. */
  private readonly scored = new Map<string, number>();
  private readonly known: Uint8Array;
  private readonly new: Uint8Array;

  constructor(split: Split, located: Located, plan: ListPlan) {
    this.split = split;
    this.plan = plan;
    this.relevance = relevanceOf(split, located, plan);
    this.itemIndex = indexOfIds(this.relevance.itemIds);
    const { starts } = this.relevance;
    const { userIds } = split.heldOut;
    this.known = new Uint8Array(userIds.length);
    this.new = new Uint8Array(userIds.length);
    userIds.forEach((id, user) => {
      if (starts[user] === starts[user + 1]) return;
      this.scored.set(id, user);
      (located.userAt[user] < 0 ? this.new : this.known)[user] = 1;
    });
  }

  async score(predictor: Predictor, job: JobOptions): Promise<ListsByUser> {
    const { ks, rule } = this.plan;
    const { train } = this.split;
    const request = { count: Math.max(...ks), caution: rule.caution, ...(rule.repeats && { seen: "allow" as const }) };
    const tally = new HitTally(this.relevance, this.itemIndex, ks);
    const total = this.scored.size;
    const served = new Uint8Array(this.known.length);
    let done = 0;
    for await (const [id, list] of listsOf(predictor, train, [...this.scored.keys()], request, job.threads)) {
      const user = this.scored.get(id);
      if (user === undefined || served[user]) continue;
      served[user] = 1;
      if (done++ % USERS_PER_CHECKPOINT === 0) await checkpoint(job, { task: "Ranking", done, total });
      tally.add(user, list);
    }
    if (done < total) {
      throw new MatineeError("BAD_DATA", `The model gave no list for ${total - done} of the ${total} users asked for.`);
    }
    const firstPlaces = tally.firstPlace.subarray(0, train.itemIds.length);
    return {
      relevantFrom: this.relevance.relevantFrom,
      known: this.known,
      new: this.new,
      lengths: ks.map((k, at) => ({
        k,
        coverage: sum(firstPlaces.map((place) => +(place < k))) / firstPlaces.length,
        metrics: tally.metrics[at],
      })),
    };
  }
}

/** Takes each user's list once, and notes its metrics at every length. */
class HitTally {
  readonly metrics: Record<ListMetric, Float64Array>[];
  /** The highest place, from 0, that each item has in any list. */
  readonly firstPlace: Float64Array;
  private readonly relevance: Relevance;
  private readonly itemIndex: ReadonlyMap<string, number>;
  private readonly ks: readonly number[];
  /** For each item, the last user to whom it is relevant, and the last in whose list it stood. */
  private readonly wantedBy: Int32Array;
  private readonly listedFor: Int32Array;
  /** `idealGain[n]` is the gain of n hits at the top. */
  private readonly idealGain: Float64Array;

  constructor(relevance: Relevance, itemIndex: ReadonlyMap<string, number>, ks: readonly number[]) {
    const items = relevance.itemIds.length;
    const byUser = (): Float64Array => new Float64Array(relevance.starts.length - 1);
    this.metrics = ks.map(() => ({ precision: byUser(), recall: byUser(), ndcg: byUser() }));
    this.firstPlace = new Float64Array(items).fill(Infinity);
    this.relevance = relevance;
    this.itemIndex = itemIndex;
    this.ks = ks;
    this.wantedBy = new Int32Array(items).fill(-1);
    this.listedFor = new Int32Array(items).fill(-1);
    this.idealGain = new Float64Array(Math.min(items, Math.max(...ks)) + 1);
    for (let n = 1; n < this.idealGain.length; n++) this.idealGain[n] = this.idealGain[n - 1] + gainAt(n - 1);
  }

  add(user: number, list: List): void {
    const { wantedBy, listedFor, firstPlace } = this;
    const { starts, items } = this.relevance;
    for (let at = starts[user]; at < starts[user + 1]; at++) wantedBy[items[at]] = user;
    let place = 0;
    for (const entry of list) {
      const item = this.itemIndex.get(String(entry.item));
      if (item !== undefined) {
        // An item listed again earns nothing, and takes no place.
        if (listedFor[item] === user) continue;
        listedFor[item] = user;
        firstPlace[item] = Math.min(firstPlace[item], place);
        if (wantedBy[item] === user) this.hit(user, place);
      }
      place++;
    }
  }

  private hit(user: number, place: number): void {
    const wanted = this.relevance.starts[user + 1] - this.relevance.starts[user];
    this.ks.forEach((k, at) => {
      if (place >= k) return;
      const { precision, recall, ndcg } = this.metrics[at];
      precision[user] += 1 / k;
      recall[user] += 1 / wanted;
      ndcg[user] += gainAt(place) / this.idealGain[Math.min(k, wanted)];
    });
  }
}

function gainAt(place: number): number {
  return 1 / Math.log2(place + 2);
}
