import { MatineeError } from "@matinee/core";
import { meanOver } from "../data/news.ts";
import { type Query, withFittedItems } from "../data/query.ts";
import { withAnchors } from "../live/live-scorer.ts";
import type { FactorPair, Vector } from "../maths/factor-pair.ts";
import type { Serving } from "./serving.ts";

export interface Vectors {
  readonly dimensions: number;
  /** Leaves out anyone whose list does not come from a vector: in `ials`, someone with only dislikes. */
  users(): Generator<[id: string, vector: Float32Array]>;
  items(): Generator<[id: string, vector: Float32Array]>;
}

/**
 * A vector holds the factors of each segment. A rating model's then has three more dimensions, for the terms that
 * depend on the user alone, on the item alone, and on the user alone for items that came after the fit.
 */
export function vectorsOf(serving: Serving, userIds: readonly string[]): Vectors {
  const { fitted, base, predictor, ranking, updates, corpus } = serving;
  const { factors, ratings: own, lists } = fitted.scorer;
  if (lists || !(factors || (own && !own.model.profileOf))) {
    const message = `The scores of ${fitted.name} are not dot products. Fit ials, mf, bayes or baseline to export vectors.`;
    throw new MatineeError("BAD_OPTION", message);
  }
  const known = fitted.corpus.itemCount;
  const width = factors ? factors.pair.items.segments * factors.pair.items.width : 0;
  const rated = !ranking && predictor && base.ratings && { now: predictor, before: base.ratings };
  const dimensions = width + (rated ? 3 : 0);
  // The baseline has this share of each score.
  const share = !factors ? 1 : ranking ? 0 : (fitted.baseline?.share ?? 0);

  const userVector = (query: Query): Float32Array | undefined => {
    const asFitted = updates && ranking ? withAnchors(query, updates) : withFittedItems(query, known);
    const packed = factors?.vectorOf(asFitted);
    if (ranking && packed === undefined) return undefined;
    const vector = new Float32Array(dimensions);
    if (factors && packed !== undefined)
      unpackInto(vector, factors.pair, packed, ((1 - share) * factors.factor) / factors.pair.items.segments);
    if (!rated) return vector;
    const [{ mean }, bias] = [rated.before.model.biases, rated.before.biasOf(asFitted)];
    const constant = (1 - share) * (factors?.offset ?? 0) + share * (mean + bias);
    vector.set([constant, 1, rated.now.biasOf(query) - bias], width);
    return vector;
  };

  const itemVector = (item: number): Float32Array => {
    const vector = new Float32Array(dimensions);
    const anchors = item < known || !updates ? { items: [item], weights: [1] } : updates.anchorsOf(item);
    const growth = ranking && updates ? updates.growthOf(item) : 1;
    for (const [at, anchor] of anchors.items.entries())
      if (factors) unpackInto(vector, factors.pair, factors.pair.packedItem(anchor), growth * anchors.weights[at]);
    if (!rated) return vector;
    const before = meanOver(anchors, (anchor) => rated.before.model.biases.item[anchor]);
    vector.set([1, rated.now.model.biases.item[item] - (1 - share) * before, +(item >= known)], width);
    return vector;
  };

  return {
    dimensions,
    *users() {
      for (const id of userIds) {
        const vector = userVector(serving.queryOf(id));
        if (vector) yield [id, vector];
      }
    },
    *items() {
      // An item that nothing is known about has no vector.
      for (let item = 0; item < corpus.itemCount; item++)
        if (item < known || updates?.anchorsOf(item).items.length) yield [corpus.items.ids[item], itemVector(item)];
    },
  };
}

function unpackInto(into: Float32Array, pair: FactorPair, vector: Vector, factor: number): void {
  const { codes, scales } = pair.packed(vector);
  for (let at = 0; at < codes.length; at++) into[at] += factor * codes[at] * scales[Math.floor(at / pair.items.width)];
}
