import { overview, timeRange } from "@matinee/eval";
import type { Reading } from "@matinee/ingest";
import { loadData } from "../data.ts";
import type { DataFlags } from "../flags/data.ts";
import { Console } from "../output/console.ts";
import { count, table } from "../output/text.ts";

export function inspect(source: string | undefined, flags: DataFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const { data, reading } = await loadData(source, flags, io);
    const facts = overview(data);
    const range = timeRange(data);
    const times = range && { first: isoTime(range.first), last: isoTime(range.last) };
    const { catalogue } = reading;
    const columns = Object.entries(reading.columns).map(([role, column]) => `${role} = ${column}`);
    io.result({ ...facts, times, reading }, () =>
      table("ll", [
        ["Ratings", count(facts.ratings)],
        ["Users", count(facts.users)],
        ["Items", count(facts.items)],
        ["Scale", `${facts.min} to ${facts.max}; mean ${facts.mean.toFixed(4)}, median ${facts.median}`],
        ["Times", times ? `${times.first} to ${times.last}` : "none"],
        ["File", reading.file],
        ["Format", describeFormat(reading)],
        ["Columns", columns.join(", ")],
        ["Dropped", `${count(reading.dropped)} (no rating)`],
        ["Merged", `${count(reading.merged)} (the same user and item again)`],
        [
          "Catalogue",
          catalogue ? `${catalogue.file}; covers ${count(catalogue.matched)} of ${count(facts.items)} items` : "none",
        ],
      ]),
    );
  });
}

function describeFormat({ format, encoding, separator, header }: Reading): string {
  if (format === "parquet") return "Parquet";
  return `${encoding}, separator ${JSON.stringify(separator)}, ${header ? "a" : "no"} header`;
}

function isoTime(seconds: number): string {
  return new Date(seconds * 1000).toISOString().replace(".000Z", "Z");
}
