import * as v from "valibot";
import type { Corpus, Table } from "../data/corpus.ts";
import type { Times } from "../data/history.ts";
import {
  areStarts,
  bytes,
  doubles,
  floats,
  haveLength,
  ints,
  pointInto,
  real,
  size,
  texts,
} from "../maths/soundness.ts";
import { decodeTexts, decodeTimes, encodeTexts, encodeTimes } from "./encodings.ts";

const table = v.object({
  ids: texts,
  features: v.optional(v.object({ starts: ints, members: ints, vocabulary: texts })),
});

export const storedCorpus = v.object({
  feedback: v.picklist(["ratings", "events"]),
  rated: v.boolean(),
  kindWeights: v.optional(v.record(v.string(), real)),
  published: v.optional(v.object({ minUsers: size, userCount: size })),
  users: table,
  items: v.object({ ...table.entries, titles: v.optional(texts), imdbIds: v.optional(doubles) }),
  userCount: size,
  itemCount: size,
  eventCount: size,
  scale: v.object({ min: real, max: real, mean: real, unit: real }),
  popularity: ints,
  history: v.object({
    starts: ints,
    items: v.union([v.instance(Uint16Array) as v.GenericSchema<unknown, Uint16Array>, ints]),
    /** Missing where there is one level. */
    codes: v.optional(v.union([bytes, ints])),
    levels: floats,
    weights: v.optional(floats),
    times: v.optional(v.union([bytes, doubles])),
  }),
});

type StoredCorpus = v.InferOutput<typeof storedCorpus>;
type StoredTable = v.InferOutput<typeof table>;

export function storeCorpus(corpus: Corpus): StoredCorpus {
  const { users, items, history } = corpus;
  const { codes, levels, times } = history;
  return v.parse(storedCorpus, {
    ...corpus,
    users: storeTable(users),
    items: { ...storeTable(items), titles: items.titles && encodeTexts(items.titles), imdbIds: items.imdbIds },
    history: {
      ...history,
      codes: levels.length > 1 ? codes : undefined,
      times: times instanceof Uint32Array ? encodeTimes(times) : times,
    },
  });
}

export function restoreCorpus(stored: StoredCorpus): Corpus {
  const { users, items, history } = stored;
  const { length } = history.items;
  const { codes = new Uint8Array(length) } = history;
  let times: Times | Uint8Array | undefined = history.times;
  if (times instanceof Float64Array && times.length !== length) throw new Error("its times are unsound");
  return {
    ...stored,
    users: restoreTable(users),
    items: { ...restoreTable(items), titles: items.titles && decodeTexts(items.titles), imdbIds: items.imdbIds },
    history: {
      ...history,
      codes,
      // Most models can make a list without them.
      get times(): Times | undefined {
        if (times instanceof Uint8Array) times = decodeTimes(times, length);
        return times;
      },
    },
  };
}

export function isSoundCorpus({
  users,
  items,
  userCount,
  itemCount,
  eventCount,
  popularity,
  history,
}: Corpus): boolean {
  const { starts, codes, levels, weights = codes } = history;
  return (
    isSoundTable(users, userCount) &&
    isSoundTable(items, itemCount) &&
    haveLength(items.ids.length, items.titles ?? items.ids, items.imdbIds ?? items.ids) &&
    haveLength(itemCount, popularity) &&
    haveLength(eventCount, history.items, codes, weights) &&
    areStarts(starts, userCount, eventCount) &&
    pointInto(history.items, itemCount) &&
    pointInto(codes, levels.length)
  );
}

function storeTable({ ids, features }: Table): StoredTable {
  const stored =
    features.members.length > 0 ? { ...features, vocabulary: encodeTexts(features.vocabulary) } : undefined;
  return { ids: encodeTexts(ids), features: stored };
}

function restoreTable(stored: StoredTable): Table {
  const ids = decodeTexts(stored.ids);
  const { features = { starts: new Int32Array(ids.length + 1), members: new Int32Array(), vocabulary: [] } } = stored;
  return { ids, features: { ...features, vocabulary: decodeTexts(features.vocabulary) } };
}

function isSoundTable({ ids, features: { starts, members, vocabulary } }: Table, count: number): boolean {
  return count <= ids.length && areStarts(starts, ids.length, members.length) && pointInto(members, vocabulary.length);
}
