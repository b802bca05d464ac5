import { Arena, copyInto } from "../kernels/arena.ts";

export interface Leader {
  readonly at: number;
  readonly merit: number;
}

/** Up to this many leaders are kept in order as they come; more are sorted at the end. */
const MOST_KEPT_IN_ORDER = 200;

/** Picks the positions of highest merit, score - weight * handicap. Ties go to the first; -Infinity never counts. */
export class Leaderboard {
  private readonly arena = new Arena();
  private readonly handicaps: Float32Array;
  private readonly scores: Float32Array;

  constructor(handicaps: Float32Array) {
    this.handicaps = this.arena.copy(handicaps);
    this.scores = this.arena.floats(handicaps.length);
  }

  top(scores: Float32Array, weight: number, count: number): Leader[] {
    const leaderAt = (at: number): Leader => ({ at, merit: scores[at] - weight * this.handicaps[at] });
    if (count > MOST_KEPT_IN_ORDER) {
      return Array.from(scores, (_, at) => leaderAt(at))
        .filter(({ merit }) => merit > -Infinity)
        .sort((a, b) => b.merit - a.merit)
        .slice(0, count);
    }
    copyInto(this.scores, scores);
    const leaders: Leader[] = [];
    let bar = -Infinity;
    for (let at = this.nextAbove(0, weight, bar); at < scores.length; at = this.nextAbove(at + 1, weight, bar)) {
      const leader = leaderAt(at);
      let place = Math.min(leaders.length, count - 1);
      for (; place > 0 && leaders[place - 1].merit < leader.merit; place--) leaders[place] = leaders[place - 1];
      leaders[place] = leader;
      if (leaders.length === count) bar = leaders[count - 1].merit;
    }
    return leaders;
  }

  private nextAbove(from: number, weight: number, bar: number): number {
    const { arena, scores, handicaps } = this;
    return arena.kernels.nextAbove(scores.byteOffset, handicaps.byteOffset, from, scores.length, weight, bar);
  }
}
