// Scores a model of your own beside a built-in one: on one split, then by cross-validation.

import { crossValidate, type Dataset, evaluate, type Learner, type Predictor } from "@matinee/eval";
import { readRatings } from "@matinee/ingest";
import { fit } from "@matinee/models";
import { harvardxSplit } from "@matinee/split";

/** Each item's mean, as if it also had this many ratings at the overall mean. */
const PRIOR_RATINGS = 3;

function fitItemMeans({ items, ratings, itemIds }: Dataset): Predictor {
  if (!ratings) throw new Error("This model needs ratings.");
  const mean = ratings.reduce((sum, rating) => sum + rating, 0) / ratings.length;
  const sums = new Float64Array(itemIds.length).fill(PRIOR_RATINGS * mean);
  const counts = new Float64Array(itemIds.length).fill(PRIOR_RATINGS);
  for (const [row, item] of items.entries()) {
    sums[item] += ratings[row];
    counts[item]++;
  }
  const means = new Map(itemIds.map((id, item) => [id, sums[item] / counts[item]]));
  return { predict: (_user, item) => means.get(item) ?? mean };
}

const learners: Learner[] = [
  { name: "item-means", fit: fitItemMeans },
  { name: "mf", fit: (train, job) => fit(train, { model: "mf", ...job }) },
];
const { data } = await readRatings(process.argv[2]);

const split = harvardxSplit(data);
for (const learner of learners) {
  const { rmse } = await evaluate(learner, split);
  console.log(`${learner.name}, held out: RMSE ${rmse?.toFixed(4)}`);
}

const { models, differences } = await crossValidate(data, learners, { folds: 5 });
for (const { name, rmse } of models) console.log(`${name}, 5 folds: RMSE ${rmse?.toFixed(4)}`);
for (const { from, to, change, low, high } of differences) {
  console.log(`${from} to ${to}: ${change.toFixed(4)} (95% interval ${low.toFixed(4)} to ${high.toFixed(4)})`);
}
