import { countKeys, type Dataset, feedbackOf, hasRatings, latestOfEachPair, type RatedDataset } from "@matinee/core";
import { overview, timeRange } from "@matinee/eval";
import type { Reading } from "@matinee/ingest";
import { loadData } from "../data.ts";
import type { DataFlags } from "../flags/data.ts";
import { Console } from "../output/console.ts";
import { count, table } from "../output/text.ts";

/** Figures for the JSON, and the same as rows of the table. */
interface Facts {
  readonly figures: object;
  readonly rows: string[][];
}

export function inspect(source: string | undefined, flags: DataFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const { data: log, reading } = await loadData(source, flags, io);
    const feedback = feedbackOf(log);
    const data = feedback === "ratings" ? latestOfEachPair(log) : log;
    const { figures, rows } =
      feedback === "ratings" && hasRatings(data) ? ratingFacts(data, reading) : eventFacts(data, reading);
    const range = timeRange(data);
    const times = range && { first: isoTime(range.first), last: isoTime(range.last) };
    const columns = Object.entries(reading.columns).map(([role, column]) => `${role} = ${column}`);
    io.result({ feedback, ...figures, times, reading }, () =>
      table("ll", [
        ...rows,
        ["Times", times ? `${times.first} to ${times.last}` : "none"],
        ["File", reading.file],
        ["Format", describeFormat(reading)],
        ["Columns", columns.join(", ")],
        ["Catalogue", describeCover(reading.catalogue, data.itemIds, "items")],
        ...(reading.users ? [["Users file", describeCover(reading.users, data.userIds, "users")]] : []),
      ]),
    );
  });
}

function ratingFacts(data: RatedDataset, { dropped, merged }: Reading): Facts {
  const figures = overview(data);
  const rows = [
    ["Ratings", count(figures.ratings)],
    ["Users", count(figures.users)],
    ["Items", count(figures.items)],
    ["Scale", `${figures.min} to ${figures.max}; mean ${figures.mean.toFixed(4)}, median ${figures.median}`],
    ["Dropped", `${count(dropped)} (no rating)`],
    ["Merged", `${count(merged)} (the same user and item again)`],
  ];
  return { figures, rows };
}

function eventFacts({ users, userIds, itemIds, kinds, kindNames = [] }: Dataset, reading: Reading): Facts {
  const { dropped, guests = 0, weightless = 0 } = reading;
  const counts = countKeys(new Int32Array(kinds ?? []), kindNames.length);
  const byKind = kindNames.map((name, at) => [name, counts[at]] as const);
  const rows = [
    ["Events", count(users.length)],
    ["Users", count(userIds.length)],
    ["Items", count(itemIds.length)],
    ...(kinds ? [["Kinds", byKind.map(([name, events]) => `${name} ${count(events)}`).join(", ")]] : []),
    ["Dropped", `${count(dropped)} (${count(guests)} with no user, ${count(weightless)} with a weight of 0 or less)`],
  ];
  const figures = {
    events: users.length,
    users: userIds.length,
    items: itemIds.length,
    kinds: kinds && Object.fromEntries(byKind),
  };
  return { figures, rows };
}

function describeCover(cover: Reading["catalogue"], ids: readonly string[], what: string): string {
  return cover ? `${cover.file}; covers ${count(cover.matched)} of ${count(ids.length)} ${what}` : "none";
}

function describeFormat({ format, encoding, separator, header }: Reading): string {
  if (format !== "text") return { parquet: "Parquet", xlsx: "Excel workbook", jsonl: "JSON Lines" }[format];
  return `${encoding}, separator ${JSON.stringify(separator)}, ${header ? "a" : "no"} header`;
}

function isoTime(seconds: number): string {
  return new Date(seconds * 1000).toISOString().replace(".000Z", "Z");
}
