import { type Confidence, interactionsIn } from "../../data/confidence.ts";
import type { Corpus } from "../../data/corpus.ts";
import { perQuery, type Query } from "../../data/query.ts";
import { FactorPair, type PairData, type Vector } from "../../maths/factor-pair.ts";
import type { Arena, Struct } from "../../runtime/arena.ts";
import { sharesOf } from "../popularity.ts";
import type { Scorer } from "../scorer.ts";
import { allocateAlsStep, type Loss } from "./loss.ts";

export interface IalsState extends PairData {
  readonly loss: Omit<Loss, "rounds">;
  readonly confidence: Confidence;
  readonly foldInSteps: number;
}

/** The item most like a user's dislikes keeps e to the minus this of its popularity. */
const AVOIDANCE = 20;

export class IalsScorer implements Scorer {
  private readonly state: IalsState;
  private readonly pair: FactorPair;
  private readonly shares: Float32Array;
  private readonly vectorOf = perQuery((query) => (query.user >= 0 ? query.user : this.foldIn(query)));
  private step?: Struct<"AlsStep">;

  constructor(state: IalsState, corpus: Corpus, arena: Arena) {
    this.state = state;
    this.pair = new FactorPair(state, arena);
    this.shares = sharesOf(corpus);
  }

  scoreItems(query: Query, _time: number, into: Float32Array): void {
    const { ratings } = query.history();
    if (ratings.length === 0) {
      into.set(this.shares);
      return;
    }
    this.pair.affinities(this.vectorOf(query), into);
    for (let at = 0; at < ratings.length; at++)
      if (Math.fround(ratings[at]) >= this.state.confidence.dislikedBelow) return;
    // Dislikes say only what to avoid. What is left goes by popularity.
    const deepest = -into.reduce((least, score) => Math.min(least, score), -1e-30);
    for (let item = 0; item < into.length; item++)
      into[item] = this.shares[item] * Math.exp((AVOIDANCE * Math.min(0, into[item])) / deepest);
  }

  similarities(item: number): Float32Array {
    return this.pair.cosines(item);
  }

  private foldIn(query: Query): Vector {
    const { arena } = this.pair;
    this.step ??= this.prepareFoldIn();
    const { step } = this;
    const { members, values } = interactionsIn(query.history(), this.state.confidence);
    arena.temporarily(() =>
      arena.kernels.solveRow(step, step.own.fill(0), arena.intsOf(members), arena.floatsOf(values), members.length, 0),
    );
    return this.pair.vectorFrom((embedding) => arena.kernels.pack(embedding, 0, 0, step.own, 1));
  }

  private prepareFoldIn(): Struct<"AlsStep"> {
    const { arena, items } = this.pair;
    const { count, width } = items;
    const { loss, foldInSteps: steps } = this.state;
    const others = arena.floats(count * width);
    this.pair.loadItems(arena.sequence(count), 0, others, width);
    const observed = arena.struct("Matrix", { starts: arena.ints(1), members: arena.ints(0), values: arena.floats(0) });
    const step = allocateAlsStep(arena, loss, { observed, own: arena.floats(width), others, width, steps }, 1);
    for (let dimension = 0; dimension < width; dimension++) arena.kernels.fillGramRow(step, dimension, 0);
    return step;
  }
}
