import {
  asWritten,
  checkDataset,
  type Dataset,
  describeObjects,
  excerpt,
  MatineeError,
  type Row,
  type RowOptions,
  settle,
  toDataset,
} from "@matinee/core";
import type { Corpus } from "../data/corpus.ts";

/** Reads and checks all of an update, before any of it is taken in. */
export function batchOf(
  rows: Iterable<Row> | Dataset | { readonly data: Dataset },
  { items, ...options }: Pick<RowOptions, "items" | "weights" | "missing">,
  { feedback, scale, kindWeights }: Corpus,
): Dataset {
  const made = typeof rows === "object" && rows !== null && ("data" in rows ? rows.data : "userIds" in rows && rows);
  if (made && (options.weights ?? options.missing) !== undefined)
    throw new MatineeError(
      "BAD_OPTION",
      "weights and missing apply to rows. For a Dataset, give them where it is read.",
    );
  // The model's own scale decides what is stray, since a batch is too small to tell.
  const read = made
    ? checkDataset(made)
    : toDataset(rows as Iterable<Row>, { ...options, feedback, scale: [-Infinity, Infinity] });
  const data = kindWeights && read.kinds && !read.kindWeights ? settle(read, { weights: kindWeights, feedback }) : read;
  if (feedback === "ratings" && data.users.length > 0) {
    if (!data.ratings)
      throw new MatineeError("BAD_DATA", "This model was fitted on ratings, so every row needs a rating.");
    const [lowest, highest] = [Math.min(0, scale.min), scale.max].map(Math.fround);
    const row = data.ratings.findIndex((rating) => rating < lowest || rating > highest);
    if (row >= 0) {
      const found = `User ${excerpt(data.userIds[data.users[row]])} has a rating of ${asWritten(data.ratings[row])}`;
      throw new MatineeError("BAD_DATA", `${found}, but the model's scale runs from ${scale.min} to ${scale.max}.`);
    }
  }
  return items ? { ...data, catalogue: new Map([...(data.catalogue ?? []), ...describeObjects(items)]) } : data;
}
