import { type Confidence, interactionsIn } from "../../data/confidence.ts";
import type { Corpus } from "../../data/corpus.ts";
import type { Factors } from "../../data/factors.ts";
import { isEmpty, perQuery, type Query } from "../../data/query.ts";
import { FactorPair, type PairData, type Vector } from "../../maths/factor-pair.ts";
import type { Arena, Struct } from "../../runtime/arena.ts";
import { type Loss, prepareFoldIn } from "../../signals/als.ts";
import { sharesOf } from "../popularity.ts";
import type { Scorer } from "../scorer.ts";

export interface IalsState extends PairData {
  readonly loss: Omit<Loss, "rounds">;
  readonly confidence: Confidence;
  readonly foldInSteps: number;
}

/** The item most like a user's dislikes keeps e to the minus this of its popularity. */
const AVOIDANCE = 20;

export class IalsScorer implements Scorer {
  readonly factors: Factors;
  private readonly state: IalsState;
  private readonly pair: FactorPair;
  private readonly shares: Float32Array;
  private readonly vectorOf = perQuery((query) => (query.user >= 0 ? query.user : this.foldIn(query)));
  private step?: Struct<"AlsStep">;

  constructor(state: IalsState, corpus: Corpus, arena: Arena) {
    this.state = state;
    this.pair = new FactorPair(state, arena);
    this.shares = sharesOf(corpus);
    // Without dislikes in the data, a known user's history need not be read.
    const allLiked = !(corpus.scale.min < state.confidence.dislikedBelow);
    const vectorOf = (query: Query): Vector | undefined =>
      (query.user >= 0 && allLiked) || this.likesAny(query) ? this.vectorOf(query) : undefined;
    this.factors = { pair: this.pair, offset: 0, factor: 1, vectorOf };
  }

  scoreItems(query: Query, _time: number, into: Float32Array): void {
    if (isEmpty(query)) {
      into.set(this.shares);
      return;
    }
    this.pair.affinities(this.vectorOf(query), into);
    if (this.likesAny(query)) return;
    // Dislikes say only what to avoid. What is left goes by popularity.
    const deepest = -into.reduce((least, score) => Math.min(least, score), -1e-30);
    for (let item = 0; item < into.length; item++)
      into[item] = this.shares[item] * Math.exp((AVOIDANCE * Math.min(0, into[item])) / deepest);
  }

  similarities(item: number): Float32Array {
    return this.pair.cosines(item);
  }

  private likesAny(query: Query): boolean {
    const { ratings } = query.history();
    for (let at = 0; at < ratings.length; at++)
      if (Math.fround(ratings[at]) >= this.state.confidence.dislikedBelow) return true;
    return false;
  }

  private foldIn(query: Query): Vector {
    const { arena } = this.pair;
    this.step ??= prepareFoldIn(arena, this.pair.items, this.state.loss, this.state.foldInSteps);
    const { step } = this;
    const { members, values } = interactionsIn(query.history(), this.state.confidence);
    arena.temporarily(() =>
      arena.kernels.solveRow(step, step.own.fill(0), arena.intsOf(members), arena.floatsOf(values), members.length, 0),
    );
    return this.pair.vectorFrom((embedding) => arena.kernels.pack(embedding, 0, 0, step.own, 1));
  }
}
