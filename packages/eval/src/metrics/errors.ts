import { type Dataset, MatineeError, sum } from "@matinee/core";
import { badPrediction, type Predictor, predictPairs } from "./predictor.ts";

/** A model's errors on held-out rows, added up by user and by item. */
export interface Errors {
  readonly rmse: number;
  readonly mae: number;
  /** Squared errors, in the order of the held-out set's id tables. */
  readonly byUser: Float64Array;
  readonly byItem: Float64Array;
}

/** Scores every held-out row, those with unknown ids included. */
export function score(predictor: Predictor, heldOut: Dataset): Errors {
  const { users, items, ratings } = heldOut;
  if (!ratings?.length) throw new MatineeError("BAD_DATA", "There are no held-out ratings to score.");
  const predictions = predictPairs(predictor, heldOut);
  const byUser = new Float64Array(heldOut.userIds.length);
  const byItem = new Float64Array(heldOut.itemIds.length);
  let absolutes = 0;
  for (let row = 0; row < ratings.length; row++) {
    const error = predictions[row] - ratings[row];
    byUser[users[row]] += error * error;
    byItem[items[row]] += error * error;
    absolutes += Math.abs(error);
  }
  if (!Number.isFinite(absolutes)) {
    const row = ratings.findIndex((_, at) => !Number.isFinite(predictions[at]));
    throw badPrediction(predictions[row], heldOut.userIds[users[row]], heldOut.itemIds[items[row]]);
  }
  return { rmse: Math.sqrt(sum(byUser) / ratings.length), mae: absolutes / ratings.length, byUser, byItem };
}
