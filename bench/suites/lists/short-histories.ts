// A fifth of the users are kept out of the fit. Each is folded in from their first few items, and should be shown those
// after their fifth, so every length of history has the same users and the same targets.

import seedrandom from "seedrandom";
import { groupRows, selectRows } from "../../../packages/core/src/index.ts";
import { rank } from "../../../packages/eval/dist/index.js";
import { type Dataset, readRatings } from "../../../packages/ingest/dist/index.js";
import { fit, type Model } from "../../../packages/models/dist/index.js";
import { editionFolder } from "../../inputs.ts";
import { markdownTable, type Row } from "../../table.ts";
import { dataSet, givenSplit } from "./sets.ts";

const LENGTHS = [1, 3, 5];
const LONGEST = Math.max(...LENGTHS);
const MODELS = ["popular", "trending", "ials", "graph", "ease", "auto"] as const;
const NEWCOMER_SHARE = 0.2;
const [TRAINS, WANTED, UNUSED] = [0, 1, 2];

interface Newcomers {
  readonly train: Dataset;
  readonly heldOut: Dataset;
  readonly histories: ReadonlyMap<string, { item: string; time?: number; weight?: number }[]>;
}

export async function shortHistories(): Promise<string> {
  const paths = {
    gowalla: givenSplit("gowalla")[0],
    "ml-1m": editionFolder("ml-1m"),
    "online-retail": dataSet("online-retail"),
  };
  const rows: Row[] = [];
  for (const [name, path] of Object.entries(paths)) {
    const newcomers = withNewcomers((await readRatings(path, { feedback: "events" })).data);
    const columns: string[][] = [];
    for (const spec of MODELS) {
      const model = await fit(newcomers.train, { model: spec });
      columns.push(await Promise.all(LENGTHS.map((length) => ndcgOf(model, newcomers, length))));
      model.dispose();
    }
    const users = newcomers.histories.size.toLocaleString("en-US");
    rows.push(
      ...LENGTHS.map((length, at) => [`\`${name}\``, users, String(length), ...columns.map((column) => column[at])]),
    );
  }
  const table = markdownTable(["Data", "Users", "Events", ...MODELS.map((model) => `\`${model}\``)], rows);
  return `NDCG at 10, with half the width of its 95% interval.\n\n${table}`;
}

/** Events go by time, or in a seeded order where there is none. */
function withNewcomers(data: Dataset): Newcomers {
  const { users, items, times, weights, userIds, itemIds } = data;
  const random = seedrandom.alea("newcomers");
  const order = times ?? Float64Array.from(users, () => random());
  const { starts, rows } = groupRows(users, userIds.length);
  const marks = new Uint8Array(users.length).fill(TRAINS);
  const histories = new Map();
  for (const [user, id] of userIds.entries()) {
    if (random() >= NEWCOMER_SHARE) continue;
    const firstRowOf = new Map<number, number>();
    for (const row of rows.slice(starts[user], starts[user + 1]).sort((a, b) => order[a] - order[b] || a - b)) {
      marks[row] = UNUSED;
      if (!firstRowOf.has(items[row])) firstRowOf.set(items[row], row);
    }
    const firsts = [...firstRowOf.values()];
    if (firsts.length <= LONGEST) continue;
    for (const row of firsts.slice(LONGEST)) marks[row] = WANTED;
    const history = firsts.slice(0, LONGEST);
    histories.set(
      id,
      history.map((row) => ({ item: itemIds[items[row]], time: times?.[row], weight: weights?.[row] })),
    );
  }
  return { train: selectRows(data, marks, TRAINS), heldOut: selectRows(data, marks, WANTED), histories };
}

/** The list is for the time of the last event given. It leaves out all five, since none of them is a target. */
async function ndcgOf(model: Model, { train, heldOut, histories }: Newcomers, length: number): Promise<string> {
  const recommend = (user: string, { count }: { count: number }): { item: string }[] => {
    const history = histories.get(user) ?? [];
    const options = { count, time: history[length - 1].time, exclude: history.map(({ item }) => item) };
    return model.recommend({ ratings: history.slice(0, length) }, options);
  };
  const { ndcg, intervals } = await rank({ recommend }, { train, heldOut });
  const bounds = intervals?.ndcg;
  return ndcg.toFixed(4) + (bounds ? ` ± ${((bounds.high - bounds.low) / 2).toFixed(4)}` : "");
}
