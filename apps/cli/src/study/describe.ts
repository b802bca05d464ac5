import { basename } from "node:path";
import { type Dataset, feedbackOf, latestOfEachPair } from "@matinee/core";
import type { DataFacts } from "@matinee/eval";
import { fingerprint, type Reading } from "@matinee/ingest";
import { loadData } from "../data.ts";
import type { DataFlags } from "../flags/data.ts";
import type { Console } from "../output/console.ts";
import { count } from "../output/text.ts";

/** The data, and what a result records of it. Tells the user its size. */
export async function loadDescribed(
  source: string | undefined,
  flags: DataFlags,
  io: Console,
): Promise<{ data: Dataset; facts: DataFacts }> {
  const { name, data, reading } = await loadData(source, flags, io);
  const feedback = feedbackOf(data);
  const standing = feedback === "ratings" ? latestOfEachPair(data) : data;
  const [rows, users, items] = [standing.users.length, data.userIds.length, data.itemIds.length];
  const merged = data.users.length - rows;
  io.note(`${name}: ${count(rows)} ${feedback} of ${count(items)} items by ${count(users)} users.`);
  const size = feedback === "ratings" ? { feedback, ratings: rows } : { feedback, events: rows };
  const { dropped, belowMinCount } = reading;
  return {
    // A time split needs the earlier ratings of a pair. Where there are none, `standing` spares looking again.
    data: merged > 0 ? data : standing,
    facts: {
      name,
      fingerprint: fingerprint(data),
      ...size,
      users,
      items,
      dropped,
      minCount: flags.minCount,
      belowMinCount,
      merged,
      movies: namesMovies(reading),
    },
  };
}

/** Books have years and genres too, so only a name counts: the item column's, or the catalogue's. */
function namesMovies({ columns, catalogue }: Reading): boolean {
  return /movie|film/i.test(`${columns.item}`) || /^(movies?|films?)\./i.test(basename(catalogue?.file ?? ""));
}
