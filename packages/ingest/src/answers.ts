// What another tool made of a split: its predictions, or its lists.

import {
  columnsNamed,
  excerpt,
  idText,
  intern,
  isMissing,
  MatineeError,
  matchPairs,
  type Pairs,
  parseDecimal,
  recognise,
} from "@matinee/core";
import { fieldAt } from "./schema/values.ts";
import { readTable } from "./table.ts";

const PREDICTION = ["prediction|predicted(rating)?|pred|est|estimate", "score"];

export interface Predictions extends Pairs {
  /** NaN where the field is empty or NA. */
  readonly predictions: Float64Array;
}

interface Answers {
  readonly pairs: Pairs;
  /** The numbers in the first column that has one of these names. */
  numbers(...names: string[]): Float64Array | undefined;
}

/** Reads a table with the columns user, item and prediction. */
export async function readPredictions(path: string): Promise<Predictions> {
  const { pairs, numbers } = await readAnswers(path);
  const predictions = numbers(...PREDICTION);
  if (!predictions) throw new MatineeError("BAD_DATA", `${path} has no column named prediction.`);
  const clash = matchPairs(pairs, pairs).findIndex((last, row) => !Object.is(predictions[last], predictions[row]));
  if (clash < 0) return { ...pairs, predictions };
  const [user, item] = [pairs.userIds[pairs.users[clash]], pairs.itemIds[pairs.items[clash]]].map(excerpt);
  throw new MatineeError("BAD_DATA", `${path} has different predictions for user ${user} and item ${item}.`);
}

/** Reads a table of user and item into each user's list: by rank, or else by score, or else in the file's order. */
export async function readLists(path: string): Promise<Map<string, string[]>> {
  const { pairs, numbers } = await readAnswers(path);
  const places = numbers("rank|position") ?? numbers("score", ...PREDICTION)?.map((score) => -score);
  const unplaced = places?.findIndex(Number.isNaN) ?? -1;
  if (unplaced >= 0) throw new MatineeError("BAD_DATA", `${path}, row ${unplaced + 1}: the rank or score is missing.`);
  const rows = [...pairs.users.keys()];
  if (places) rows.sort((a, b) => places[a] - places[b]);
  const lists = pairs.userIds.map((): string[] => []);
  for (const row of rows) lists[pairs.users[row]].push(pairs.itemIds[pairs.items[row]]);
  return new Map(pairs.userIds.map((user, at) => [user, lists[at]]));
}

async function readAnswers(path: string): Promise<Answers> {
  const [header = [], ...rows] = await readTable(path);
  const { user, item } = recognise(header);
  if (user === undefined || item === undefined) {
    throw new MatineeError("BAD_DATA", `${path} needs a header that names the columns user and item.`);
  }
  const wrong = (row: number, at: number, expected: string): never => {
    const found = excerpt(fieldAt(rows[row], at));
    throw new MatineeError("BAD_DATA", `${path}, row ${row + 1}: expected ${expected}, found ${found}.`);
  };
  const [[users, userIds], [items, itemIds]] = [user, item].map((at) => {
    const ids = new Map<string, number>();
    const keys = Int32Array.from(rows, (fields, row) => intern(ids, idText(fields[at] || wrong(row, at, "an id"))));
    return [keys, [...ids.keys()]] as const;
  });
  const numberAt = (row: number, at: number): number => {
    const text = fieldAt(rows[row], at);
    const value = parseDecimal(text);
    return Number.isFinite(value) || isMissing(text) ? value : wrong(row, at, "a number");
  };
  return {
    pairs: { users, items, userIds, itemIds },
    numbers(...names: string[]): Float64Array | undefined {
      const [at] = columnsNamed(header, ...names);
      return at === undefined ? undefined : Float64Array.from(rows, (_, row) => numberAt(row, at));
    },
  };
}
