import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readRatings } from "../../packages/ingest/dist/index.js";
import { fit, load, parseSpec, toPublic } from "../../packages/models/dist/index.js";
import { generated } from "../generate.ts";
import { editionFolder, freshFolder, triple, WORK, writeLines } from "../inputs.ts";
import { matinee } from "../process.ts";
import { duration } from "../table.ts";
import { both, type Timings, timingsTable } from "./features.ts";

/** Read as events, it has many short histories over a long tail, which no default was chosen on. */
const LOG = { ratings: 400_000, users: 60_000, items: 30_000, ids: "text", shuffled: true } as const;
const FITTED = ["trending", "ease", "graph", "sequence", "auto:effort=fast", "auto"];
const [UPDATED, FORGOTTEN] = [10_000, 100];

/** The features of models for lists, as whole commands and as library calls. */
export async function listFeatures(): Promise<string> {
  const sources = {
    Sample: fileURLToPath(new URL("../../data/sample", import.meta.url)),
    "1M": editionFolder("ml-1m"),
    "Event log": await generated(LOG),
  };
  const columns: Timings[] = [];
  for (const [name, source] of Object.entries(sources))
    columns.push(await timeAll(source, name === "Event log" ? "events" : "ratings"));
  return timingsTable(Object.keys(sources), columns);
}

async function timeAll(source: string, feedback: "events" | "ratings"): Promise<Timings> {
  const timings: Timings = new Map();
  const { data } = await readRatings(source, { feedback });
  const [file, published, batch] = ["lists.matinee", "public.matinee", "batch.csv"].map((name) => join(WORK, name));
  for (const spec of FITTED) {
    const args = ["fit", source, "--feedback", feedback, "--model", spec, "--out", file];
    await both(timings, `\`fit\`, \`${spec}\``, args, async () => (await fit(data, parseSpec(spec))).dispose());
  }
  const model = await load(file);
  const [user, item] = [data.userIds[0], data.itemIds[0]];
  await both(timings, "`recommend --user`", ["recommend", file, "--user", user], () => model.recommend(user), true);
  await both(timings, "`recommend --all`", ["recommend", file, "--all"], () => [...model.recommendAll()]);
  await both(timings, "`similar`", ["similar", file, item], () => model.similar(item), true);
  await both(
    timings,
    "`explain`",
    ["explain", file, "--user", user, "--item", item],
    () => model.explain(user, item),
    true,
  );
  await both(timings, "`export --public`", ["export", file, "--public", "--out", published], () =>
    toPublic(model).toBytes(),
  );
  timings.set("`site`", duration(matinee("site", file, "--out", freshFolder("site")).seconds));
  timings.set(
    "`split`",
    duration(matinee("split", source, "--feedback", feedback, "--out", freshFolder("split")).seconds),
  );
  writeLines(batch, UPDATED, (row) => `new${triple(data, row, ",")}`, "user,item,rating\n");
  const added = await readRatings(batch, { catalogue: false, feedback });
  await both(timings, "`update`, 10,000 events", ["update", file, batch], () => model.update(added));
  const users = data.userIds.slice(0, FORGOTTEN);
  const forgetting = ["update", file, ...users.flatMap((id) => ["--forget", id])];
  await both(timings, "`update`, forgetting 100 users", forgetting, () => model.forget(users));
  return timings;
}
