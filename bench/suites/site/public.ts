import seedrandom from "seedrandom";
import { groupRows, selectRows } from "../../../packages/core/src/index.ts";
import { rank } from "../../../packages/eval/dist/index.js";
import { readRatings } from "../../../packages/ingest/dist/index.js";
import { fit, type Model, toPublic } from "../../../packages/models/dist/index.js";
import { editionFolder } from "../../inputs.ts";
import { markdownTable, type Row } from "../../table.ts";

const STRANGER_SHARE = 0.1;
const WANTED_SHARE = 0.2;
const [TRAINS, WANTED, GIVEN] = [0, 1, 2];

/** A tenth of the users is kept out of the fit. A random fifth of their ratings is wanted, and they give five of the rest, or all. */
export async function publicLoss(): Promise<string> {
  const rows: Row[] = [];
  for (const name of ["ml-1m", "ml-10m"]) {
    const { data } = await readRatings(editionFolder(name));
    const random = seedrandom.alea("strangers");
    const isStranger = data.userIds.map(() => random() < STRANGER_SHARE);
    const marks = Uint8Array.from(data.users, (user) =>
      !isStranger[user] ? TRAINS : random() < WANTED_SHARE ? WANTED : GIVEN,
    );
    const [train, heldOut, given] = [TRAINS, WANTED, GIVEN].map((mark) => selectRows(data, marks, mark));
    const groups = groupRows(given.users, given.userIds.length);
    const histories = new Map(
      given.userIds.map((id, user) => [
        id,
        Array.from(groups.rows.subarray(groups.starts[user], groups.starts[user + 1]), (row) => ({
          // As a number, an id can't be taken for a title.
          item: Number(given.itemIds[given.items[row]]),
          rating: given.ratings?.[row],
          order: random(),
        })).sort((a, b) => a.order - b.order),
      ]),
    );
    const whole = await fit(train);
    const published = toPublic(whole);
    for (const length of [5, Infinity]) {
      const ndcgOf = async (model: Model): Promise<number> => {
        const recommend = (user: string): { item: string }[] => {
          const history = histories.get(user) ?? [];
          return model.recommend({ ratings: history.slice(0, length) }, { exclude: history.map(({ item }) => item) });
        };
        return (await rank({ recommend }, { train, heldOut })).ndcg;
      };
      const [before, after] = [await ndcgOf(whole), await ndcgOf(published)];
      rows.push([
        `\`${name}\``,
        ...[whole, published].map((model) => `${(model.toBytes().length / 1e6).toFixed(1)} MB`),
        length === Infinity ? "All" : String(length),
        before.toFixed(4),
        after.toFixed(4),
        `${((100 * (after - before)) / before).toFixed(1)}%`,
      ]);
    }
  }
  return markdownTable(
    ["Data", "Whole file", "Public file", "Ratings given", "NDCG@10, whole", "Public", "Change"],
    rows,
  );
}
