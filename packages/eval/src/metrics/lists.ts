import { countKeys, type Dataset, groupRows, handicapsOf, locateIds, meanOf, tallyRatings } from "@matinee/core";
import {
  badPrediction,
  type List,
  type ListRequest,
  type Predictor,
  predictPairs,
  predictsRatings,
  type UserLists,
} from "./predictor.ts";

/** These users' lists: the predictor's own where it has them, and otherwise its best predictions. */
export function listsOf(
  predictor: Predictor,
  train: Dataset,
  users: readonly string[],
  request: ListRequest,
  threads?: number,
): UserLists {
  if (predictor.recommendAll) return predictor.recommendAll({ ...request, threads }, users);
  const recommend = predictor.recommend?.bind(predictor);
  if (!recommend) return listsByPrediction(predictor, train, users, request);
  return (function* () {
    for (const user of users) yield [user, recommend(user, request)] as const;
  })();
}

/** Orders the training set's items by the rule that Matinee's rating models follow: see `handicapsOf`. */
function* listsByPrediction(
  predictor: Predictor,
  train: Dataset,
  users: readonly string[],
  { count, caution, seen }: ListRequest,
): Generator<[string, List]> {
  const { userIds, itemIds, ratings } = train;
  const handicaps = handicapsOf(countKeys(train.items, itemIds.length), userIds.length);
  const weight = ratings && predictsRatings(predictor) ? caution * deviationOf(ratings) : 0;
  const { starts, rows } = groupRows(train.users, userIds.length);
  const userAt = locateIds(users, userIds);
  const everyItem = Int32Array.from(itemIds.keys());
  const oneUser = new Int32Array(itemIds.length);
  const merits = new Float64Array(itemIds.length);
  for (const [at, user] of users.entries()) {
    const predictions = predictPairs(predictor, { users: oneUser, items: everyItem, userIds: [user], itemIds });
    for (let item = 0; item < merits.length; item++) merits[item] = predictions[item] - weight * handicaps[item];
    if (seen !== "allow" && userAt[at] >= 0) {
      for (let own = starts[userAt[at]]; own < starts[userAt[at] + 1]; own++)
        merits[train.items[rows[own]]] = -Infinity;
    }
    const wrong = merits.findIndex(Number.isNaN);
    if (wrong >= 0) throw badPrediction(predictions[wrong], user, itemIds[wrong]);
    yield [user, leaders(merits, count).map((item) => ({ item: itemIds[item] }))];
  }
}

/** The standard deviation, or 1 if all ratings are equal. */
function deviationOf(ratings: Float32Array): number {
  const levels = tallyRatings(ratings);
  const mean = meanOf(levels);
  return levels.values.length > 1 ? Math.sqrt(meanOf(levels, (rating) => (rating - mean) ** 2)) : 1;
}

/** The positions of the highest merits, best first, and the earlier first among equals. */
function leaders(merits: Float64Array, count: number): number[] {
  const best: number[] = [];
  for (let item = 0; item < merits.length; item++) {
    if (merits[item] <= (best.length < count ? -Infinity : merits[best[count - 1]])) continue;
    let place = Math.min(best.length, count - 1);
    for (; place > 0 && merits[best[place - 1]] < merits[item]; place--) best[place] = best[place - 1];
    best[place] = item;
  }
  return best;
}
