import { excerpt, MatineeError } from "@matinee/core";
import { type Pairs, readPairs } from "@matinee/ingest";
import { load, type Model } from "@matinee/models";
import { noteAssumption } from "../data.ts";
import type { DataFlags } from "../flags/data.ts";
import { Console } from "../output/console.ts";
import { inPieces, type RecordFormat, recordFormat } from "../output/records.ts";
import { count } from "../output/text.ts";

interface PredictFlags extends DataFlags {
  readonly level: number;
}

/** Whether each of the pairs' ids has a training rating. */
interface Known {
  readonly knownUsers: readonly boolean[];
  readonly knownItems: readonly boolean[];
}

/** Pairs to predict at a time. Each batch is sorted by user, so a large one finds its factors in cache. */
const BATCH = 1 << 20;

export function predict(modelFile: string, pairsFile: string, flags: PredictFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const model = await load(modelFile);
    if (!model.scale)
      throw new MatineeError(
        "BAD_OPTION",
        "This model was fitted on events, so it predicts no ratings. Use recommend or similar.",
      );
    const pairs = await readPairs(pairsFile, {
      columns: flags.columns,
      onForm: (form) => noteAssumption(form, io),
      ...io.job,
    });
    const format = recordFormat(
      ["user", "item", "prediction", ...(model.capabilities.intervals ? ["low", "high"] : []), "fallback"],
      flags.json,
    );
    const known = {
      knownUsers: pairs.userIds.map((id) => model.hasUser(id)),
      knownItems: pairs.itemIds.map((id) => model.isPlaced(id)),
    };
    await io.stream(inPieces(format, records(model, pairs, known, flags.level, format)));
    noteFallbacks(pairs, known, io);
  });
}

function noteFallbacks(
  { users, items, userIds, itemIds }: Pairs,
  { knownUsers, knownItems }: Known,
  io: Console,
): void {
  const fallbacks = users.reduce((sum, user, row) => sum + (knownUsers[user] && knownItems[items[row]] ? 0 : 1), 0);
  if (fallbacks === 0) return;
  io.note(
    `${count(fallbacks)} of ${count(users.length)} pairs got a fallback, as their user or item has no training rating.`,
  );
  for (const [side, ids, known] of [
    ["users", userIds, knownUsers],
    ["items", itemIds, knownItems],
  ] as const) {
    const unknown = ids.filter((_, at) => !known[at]);
    if (unknown.length > 0) io.note(`  Unknown ${side}: ${count(unknown.length)}, such as ${excerpt(unknown[0])}`);
  }
  if (!knownItems.includes(true)) io.note("  Pairs name their items by id, not by title.");
}

function* records(
  model: Model,
  pairs: Pairs,
  { knownUsers, knownItems }: Known,
  level: number,
  { text, record, none }: RecordFormat,
): Generator<string> {
  const [userFields, itemFields] = [pairs.userIds.map(text), pairs.itemIds.map(text)];
  for (let start = 0; start < pairs.users.length; start += BATCH) {
    const end = start + BATCH;
    const batch = {
      ...pairs,
      users: pairs.users.subarray(start, end),
      items: pairs.items.subarray(start, end),
      times: pairs.times?.subarray(start, end),
    };
    const predictions = model.predictAll(batch);
    const intervals = model.capabilities.intervals ? model.intervalAll(batch, level) : undefined;
    for (let row = 0; row < predictions.length; row++) {
      const user = batch.users[row];
      const item = batch.items[row];
      const fallback = !(knownUsers[user] && knownItems[item]);
      yield record(
        intervals
          ? [
              userFields[user],
              itemFields[item],
              predictions[row],
              fallback ? none : intervals.low[row],
              fallback ? none : intervals.high[row],
              fallback,
            ]
          : [userFields[user], itemFields[item], predictions[row], fallback],
      );
    }
  }
}
