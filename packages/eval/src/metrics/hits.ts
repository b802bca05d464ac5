import { checkpoint, indexOfIds, type JobOptions, MatineeError, sum } from "@matinee/core";
import type { Split } from "@matinee/split";
import type { ListMetric } from "../results/scores.ts";
import { HitTally } from "./hit-tally.ts";
import type { ListPlan } from "./list-plan.ts";
import { listsOf } from "./lists.ts";
import { noveltyOfItems } from "./novelty.ts";
import type { Located } from "./popularity.ts";
import type { Predictor } from "./predictor.ts";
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
  private readonly novelty: (item?: number) => number;
  private readonly known: Uint8Array;
  private readonly new: Uint8Array;

  constructor(split: Split, located: Located, plan: ListPlan) {
    this.split = split;
    this.plan = plan;
    this.relevance = relevanceOf(split, located, plan);
    this.itemIndex = indexOfIds(this.relevance.itemIds);
    this.novelty = noveltyOfItems(split.train);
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
    const tally = new HitTally(this.relevance, this.itemIndex, ks, this.novelty);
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
