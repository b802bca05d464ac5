import { sharesOf } from "../algorithms/popularity.ts";
import { ratingScorer } from "../algorithms/predictor.ts";
import type { Profile, RatingPredictor, Scorer } from "../algorithms/scorer.ts";
import type { Corpus, Scale } from "../data/corpus.ts";
import { selectEvents } from "../data/history.ts";
import { LEADING_ANCHORS, meanOver } from "../data/news.ts";
import { isEmpty, type Query, withFittedItems } from "../data/query.ts";
import type { Updates } from "./updates.ts";

/** A fitted scorer as of these updates. `corpus` has a row for every item. */
export function liveScorer(scorer: Scorer, updates: Updates, corpus: Corpus, ranking: boolean): Scorer {
  const rating = scorer.ratings && ratingScorer(liveRatings(scorer.ratings, updates, corpus.scale), corpus);
  const similarities = scorer.similarities && liveSimilarities(scorer.similarities.bind(scorer), updates);
  if (rating && !ranking) return { ...rating, similarities };
  const shared = { ratings: rating?.ratings, similarities };
  if (scorer.lists)
    return { ...shared, lists: (pool, queries, request) => scorer.lists?.(pool, queries, request, updates) ?? [] };
  let growth: Float32Array | undefined;
  return {
    ...shared,
    scoreItems(query, time, into) {
      const own = withAnchors(query, updates);
      if (!scorer.factors || isEmpty(own)) {
        into.set(sharesOf(corpus));
        return;
      }
      scorer.scoreItems?.(own, time, into.subarray(0, updates.fitted));
      for (let item = updates.fitted; item < updates.count; item++)
        into[item] = meanOver(updates.anchorsOf(item), (anchor) => into[anchor]);
      growth ??= new Float32Array(updates.count).map((_, item) => updates.growthOf(item));
      for (let item = 0; item < updates.count; item++) into[item] *= growth[item];
    },
  };
}

/** A new item has a bias of its own, and its anchors' mean taste. A fitted one has its bias moved by its new ratings. */
function liveRatings(predictor: RatingPredictor, updates: Updates, scale: Scale): Parameters<typeof ratingScorer>[0] {
  const { model } = predictor;
  const { fitted, count } = updates;
  const { mean, item: before } = model.biases;
  const now = updates.currentBiases();
  return {
    biases: { ...model.biases, item: now },
    hasIntervals: model.hasIntervals,
    profileOf(query, bias): Profile {
      const known = withFittedItems(query, fitted);
      const [profile, base] = [predictor.profileOf(known), mean + predictor.biasOf(known)];
      const ofNew = (item: number, scoreOf: (anchor: number) => number): number =>
        mean +
        bias +
        now[item] +
        meanOver(updates.anchorsOf(item), (anchor) => scoreOf(anchor) - base - before[anchor]);
      return {
        predict: (item, time) =>
          item < fitted
            ? profile.predict(item, time) + now[item] - before[item]
            : ofNew(item, (anchor) => profile.predict(anchor, time)),
        interval(item, time, level) {
          const range = item < fitted ? profile.interval?.(item, time, level) : undefined;
          const shift = now[item] - before[item];
          // The scale's end stands for all beyond it, and the least shift would lose that rating.
          const move = (end: number): number => (end === scale.min || end === scale.max ? end : end + shift);
          return range && { low: move(range.low), high: move(range.high) };
        },
        scoreItems(into) {
          if (profile.scoreItems) profile.scoreItems(into.subarray(0, fitted));
          else for (let item = 0; item < fitted; item++) into[item] = profile.predict(item, Number.NaN);
          for (let item = fitted; item < count; item++) into[item] = ofNew(item, (anchor) => into[anchor]);
          for (let item = 0; item < fitted; item++) into[item] += now[item] - before[item];
        },
      };
    },
    ratingWeights(query, item) {
      const known = withFittedItems(query, fitted);
      const weights = item < fitted && !isEmpty(known) ? model.ratingWeights?.(known, item) : undefined;
      let next = 0;
      return weights ? Array.from(query.history().items, (rated) => (rated < fitted ? weights[next++] : 0)) : [];
    },
  };
}

function liveSimilarities(fittedOf: (item: number) => Float32Array, updates: Updates): (item: number) => Float32Array {
  return (item) => {
    const similarities = new Float32Array(updates.count);
    const anchors = item < updates.fitted ? [item] : updates.anchorsOf(item).items.slice(0, 2 * LEADING_ANCHORS);
    for (const anchor of anchors)
      for (const [other, value] of fittedOf(anchor).entries()) similarities[other] += value / anchors.length;
    for (let other = updates.fitted; other < updates.count; other++)
      similarities[other] = meanOver(updates.anchorsOf(other), (anchor) => similarities[anchor]);
    return similarities;
  };
}

/** The same query, with each event of a new item given to its leading anchors. */
export function withAnchors(query: Query, updates: Updates): Query {
  if (query.user >= 0) return query;
  const history = query.history();
  const stands = Array.from(history.items, (item) =>
    item < updates.fitted ? [item] : updates.anchorsOf(item).items.slice(0, LEADING_ANCHORS),
  );
  if (stands.every(([first], at) => first === history.items[at])) return query;
  const events = {
    ...selectEvents(
      history,
      stands.flatMap((items, at) => items.map(() => at)),
    ),
    items: stands.flat(),
  };
  return { ...query, history: () => events };
}
