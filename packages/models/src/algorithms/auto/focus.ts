// Someone who names five horror films wants horror. A log of broad viewers has almost nobody like them, so a ranker
// that learns from it sends them the most popular films. Such a history is ordered by taste alone.

import { sum } from "@matinee/core";
import { type Confidence, interactionsIn } from "../../data/confidence.ts";
import type { Corpus } from "../../data/corpus.ts";
import { historyOf, type UserHistory } from "../../data/history.ts";
import type { RankerData } from "../../signals/lister.ts";
import type { Source } from "../../signals/source.ts";
import { namedMix } from "./plain-mix.ts";

export interface Focus {
  /** A focused history has from `fewest` to `most` likes, or dislikes. `share` of them have one tag, at under this `chance`. */
  readonly rule: Readonly<Record<"fewest" | "most" | "share" | "chance", number>>;
  /** For each tag, its share of all pairs. Empty where focused histories are common enough for the ranker to know them. */
  readonly shares: Float32Array;
  readonly taste: RankerData;
  /** For someone with only dislikes: what is popular, and unlike them. */
  readonly avoidance: RankerData;
}

const RULE: Focus["rule"] = { fewest: 3, most: 15, share: 0.75, chance: 0.002 };
/** Of the users. */
const COMMON = 0.05;
const MOST_SAMPLED = 2000;

export function focusFor(sources: readonly Source[], corpus: Corpus, confidence: Confidence): Focus {
  const { popularity, userCount, history } = corpus;
  const focus = {
    rule: RULE,
    shares: tagShares(sources, popularity),
    taste: namedMix(sources, { graph: 1, ease: 1, ials: 1, tags: 2.5, "predicted rating": 0.3, popular: -0.5 }),
    avoidance: namedMix(sources, { graph: 0.3, tags: 2, "predicted rating": 1, popular: 1 }),
  };
  const sampled = Math.min(userCount, MOST_SAMPLED);
  const mixes = Array.from({ length: sampled }, (_, at) =>
    focusedMix(focus, sources, historyOf(history, Math.floor((at * userCount) / sampled)), confidence),
  );
  return mixes.filter((one) => one === focus.taste).length > COMMON * sampled
    ? { ...focus, shares: new Float32Array() }
    : focus;
}

export function tagShares(sources: readonly Source[], popularity: Int32Array): Float32Array {
  const tags = sources.find(({ kind }) => kind === "tags")?.links;
  const shares = new Float32Array(tags?.members.reduce((most, tag) => Math.max(most, tag + 1), 0) ?? 0);
  const pairs = sum(popularity);
  for (let item = 0; tags && item < popularity.length; item++)
    for (let at = tags.starts[item]; at < tags.starts[item + 1]; at++)
      shares[tags.members[at]] += popularity[item] / pairs;
  return shares;
}

/** Undefined for a history that the ranker should order. */
export function focusedMix(
  { rule, shares, taste, avoidance }: Focus,
  sources: readonly Source[],
  history: UserHistory,
  confidence: Confidence,
): RankerData | undefined {
  if (history.items.length > 2 * rule.most) return undefined;
  const { members, values } = interactionsIn(history, confidence);
  const [likes, dislikes] = [1, -1].map((sign) => members.filter((_, at) => sign * values[at] > 0));
  if (likes.length === 0) return dislikes.length > 0 ? avoidance : undefined;
  const tags = sources.find(({ kind }) => kind === "tags")?.links;
  const isFocused = (items: readonly number[]): boolean => {
    if (!tags || items.length < rule.fewest || items.length > rule.most) return false;
    const counts = new Map<number, number>();
    for (const item of items)
      for (const tag of tags.members.subarray(tags.starts[item], tags.starts[item + 1]))
        counts.set(tag, (counts.get(tag) ?? 0) + 1);
    return [...counts].some(
      ([tag, count]) =>
        count >= rule.share * items.length && chanceOf(count, items.length, shares[tag] ?? 1) < rule.chance,
    );
  };
  return isFocused(likes) || isFocused(dislikes) ? taste : undefined;
}

/** At most the chance that `count` or more of `draws` have a tag with this share. */
function chanceOf(count: number, draws: number, share: number): number {
  let chance = share ** count;
  for (let at = 0; at < count; at++) chance *= (draws - at) / (count - at);
  return chance;
}
