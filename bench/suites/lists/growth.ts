import { join } from "node:path";
import { generated, type Shape } from "../../generate.ts";
import { WORK } from "../../inputs.ts";
import { matinee } from "../../process.ts";
import { duration, markdownTable, memory, type Row } from "../../table.ts";

const SHAPES: readonly Shape[] = [
  { ratings: 1e6, users: 50_000, items: 100_000 },
  { ratings: 10e6, users: 500_000, items: 1_000_000 },
];

/** `fit` on generated events. The counts are those of the file, since the rarest items may never be drawn. */
export async function growth(shapes: readonly Shape[] = SHAPES): Promise<string> {
  const rows: Row[] = [];
  let first = 0;
  for (const shape of shapes) {
    const data = [await generated(shape), "--feedback", "events"];
    const { events, users, items } = JSON.parse(matinee("inspect", ...data, "--json").output);
    const run = matinee("fit", ...data, "--model", "auto", "--out", join(WORK, "growth.matinee"));
    first ||= run.seconds;
    const sizes = [events, users, items].map((size) => size.toLocaleString("en-US"));
    rows.push([...sizes, duration(run.seconds), `${(run.seconds / first).toFixed(1)}x`, memory(run)]);
  }
  return markdownTable(["Events", "Users", "Items", "`fit`, whole process", "Over the first", "Memory"], rows);
}
