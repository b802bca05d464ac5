import { statSync } from "node:fs";
import { join } from "node:path";
import { generated, type Shape } from "../generate.ts";
import { WORK } from "../inputs.ts";
import { matinee, typical } from "../process.ts";
import { once, train } from "../study.ts";
import { duration, markdownTable, memory } from "../table.ts";

const SHAPES: Record<string, Shape> = {
  "10M": { ratings: 10e6, users: 70_000, items: 10_700 },
  "32M": { ratings: 32e6, users: 200_000, items: 85_000 },
  "100M": { ratings: 100e6, users: 480_000, items: 18_000 },
};

export async function scale(): Promise<string> {
  const files: string[] = [];
  for (const shape of Object.values(SHAPES)) files.push(await generated(shape));
  const rows = ["capstone", "mf", "bayes:effort=fast"].map((spec) => {
    const runs = files.map((file) => train([file], spec, once));
    const growth = (["seconds", "megabytes"] as const).map(
      (measure) => `${(runs[2][measure] / runs[0][measure]).toFixed(1)}x`,
    );
    return [`\`${spec}\``, ...runs.map((run) => `${duration(run.seconds)}, ${memory(run)}`), growth.join(", ")];
  });
  const sizes = ["CSV file", ...files.map((file) => memory({ megabytes: statSync(file).size / 1e6 })), ""];
  return markdownTable(["`train`", ...Object.keys(SHAPES), "100M over 10M"], [sizes, ...rows]);
}

export async function ids(): Promise<string> {
  const kinds = {
    Integers: {},
    "Text of 14 and 10 characters": { ids: "text" },
    "UUIDs for users": { ids: "uuid" },
  } as const;
  const rows: string[][] = [];
  let integers = 0;
  for (const [label, kind] of Object.entries(kinds)) {
    const file = await generated({ ...SHAPES["10M"], ...kind });
    const { seconds } = typical(() => matinee("inspect", file));
    integers ||= seconds;
    rows.push([
      label,
      memory({ megabytes: statSync(file).size / 1e6 }),
      duration(seconds),
      `${(seconds / integers).toFixed(1)}x`,
    ]);
  }
  return markdownTable(["Ids", "CSV file", "`inspect`", "Against integers"], rows);
}

/** Most items have one or two ratings. */
export async function longTails(): Promise<string> {
  const sets = {
    "MovieLens 1M": "ml-1m",
    "A million ratings of 438,000 items": await generated({ ratings: 1e6, users: 50_000, items: 1_200_000 }),
    "40,000 ratings of 16,000 items": await generated({ ratings: 40_000, users: 2000, items: 40_000 }),
  };
  const file = join(WORK, "long-tail.matinee");
  const fitted = (data: string, spec: string): string => {
    const { seconds } = matinee("fit", data, "--model", spec, "--out", file);
    return `${duration(seconds)}, ${memory({ megabytes: statSync(file).size / 1e6 })}`;
  };
  const rows = Object.entries(sets).map(([label, data]) => [label, fitted(data, "bayes"), fitted(data, "knn-item")]);
  return markdownTable(["`fit`: time, and the file's size", "`bayes`", "`knn-item`"], rows);
}
