import { sum } from "@matinee/core";
import type { Corpus } from "../data/corpus.ts";
import { FactorPair } from "../maths/factor-pair.ts";
import type { Arena } from "../runtime/arena.ts";
import type { Links, Source } from "./source.ts";

type Likeness = (item: number) => Float32Array;

/** Links lean towards popular items, which are like nothing in particular. */
const POPULARITY_POWER = 0.4;

/** The weighted mean of what each source says, from 0 to 1. Undefined if none can say. */
export function likenessFrom(sources: readonly Source[], corpus: Corpus, arena: Arena): Likeness | undefined {
  const telling = sources.filter(({ likeness }) => likeness);
  if (telling.length === 0) return undefined;
  const total = sum(telling.map(({ likeness = 0 }) => likeness));
  const parts = telling.map(({ kind, links, factors }): Likeness => {
    const pair = factors && new FactorPair({ users: factors, items: factors }, arena);
    if (pair) return (item) => pair.cosines(item);
    return (item) => (kind === "tags" ? tagCosines : linkShares)(links as Links, corpus, item);
  });
  return (item) => {
    const mean = new Float32Array(corpus.itemCount);
    parts.forEach((part, at) => {
      const [own, weight] = [part(item), (telling[at].likeness as number) / total];
      for (let other = 0; other < mean.length; other++) mean[other] += weight * own[other];
    });
    return mean;
  };
}

/** Each of an item's links as a share of its strongest. */
function linkShares({ starts, members, values }: Links, { popularity }: Corpus, item: number): Float32Array {
  const shares = new Float32Array(popularity.length);
  let strongest = 1e-30;
  for (let at = starts[item]; at < starts[item + 1]; at++) {
    if (members[at] === item) continue;
    shares[members[at]] = values[at] / popularity[members[at]] ** POPULARITY_POWER;
    strongest = Math.max(strongest, Math.abs(shares[members[at]]));
  }
  return shares.map((share) => share / strongest);
}

function tagCosines({ starts, members, values }: Links, { itemCount }: Corpus, item: number): Float32Array {
  const own = new Map<number, number>();
  for (let at = starts[item]; at < starts[item + 1]; at++) own.set(members[at], values[at]);
  const cosines = new Float32Array(itemCount);
  for (let other = 0; other < itemCount; other++)
    for (let at = starts[other]; at < starts[other + 1]; at++)
      cosines[other] += (own.get(members[at]) ?? 0) * values[at];
  return cosines;
}
