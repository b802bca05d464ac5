import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { load } from "../../../packages/models/dist/index.js";
import { WORK } from "../../inputs.ts";
import { matinee, perCall } from "../../process.ts";
import { duration, markdownTable, memory } from "../../table.ts";

export async function latency(): Promise<string> {
  mkdirSync(WORK, { recursive: true });
  const file = join(WORK, "auto.matinee");
  const fitting = matinee("fit", "ml-10m", "--model", "auto", "--out", file);
  const model = await load(file);
  const user = (call: number): string => model.userIds[(call * 7919) % model.userIds.length];
  const item = (call: number): string => model.itemIds[(call * 101) % model.itemIds.length];
  const favourites = (call: number): { item: string; rating?: number }[] =>
    Array.from({ length: 5 }, (_, at) => ({ item: item(call + at), rating: model.scale?.max }));
  return markdownTable(
    ["Job", "`auto` on 10M"],
    [
      ["`fit`, whole process", `${duration(fitting.seconds)}, ${memory(fitting)}`],
      ["Model file", memory({ megabytes: statSync(file).size / 1e6 })],
      ["One top 10", duration(perCall((call) => model.recommend(user(call))))],
      ["Fold in 5 ratings, and a top 10", duration(perCall((call) => model.recommend({ ratings: favourites(call) })))],
    ],
  );
}
