import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { checkpoint, type Dataset, excerpt, idText, MatineeError, toDataset } from "@matinee/core";
import { readCatalogue } from "@matinee/ingest";
import { checkModelPath, load, type Model } from "@matinee/models";
import { readData } from "../data.ts";
import { defaultStoreOf } from "../default-store.ts";
import type { DataFlags } from "../flags/data.ts";
import { withKnownFields } from "../item-changes.ts";
import { Console } from "../output/console.ts";
import { count, plain } from "../output/text.ts";

interface UpdateFlags extends Pick<DataFlags, "columns" | "items" | "missing" | "weights" | "json" | "quiet"> {
  readonly forget?: string[];
}

export function update(modelFile: string, source: string | undefined, flags: UpdateFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const { items } = flags;
    const forget = [...new Set(flags.forget)];
    if (source === undefined && items === undefined && forget.length === 0)
      throw new MatineeError("BAD_OPTION", "Give a file of new events, --items, or --forget.");
    const before = await stat(modelFile).catch(() => undefined);
    const model = await load(modelFile);
    await checkModelPath(modelFile);
    model.checkUpdate([]);
    const [users, known] = [model.userIds.length, model.itemIds.length];
    const events = source === undefined ? toDataset([]) : await readEvents(model, source, flags, io);
    const changes = items === undefined ? new Map() : await readCatalogue(items, [...model.itemIds, ...events.itemIds]);
    const newItems = [...(events.catalogue ?? [])].filter(([id]) => !model.hasItem(id));
    const catalogue = new Map([...newItems, ...withKnownFields(changes, model)]);
    if (source !== undefined || catalogue.size > 0) model.update({ ...events, catalogue });
    const added = {
      events: events.users.length,
      users: model.userIds.length - users,
      items: model.itemIds.length - known,
    };
    const unknown = model.forget(forget).flatMap((known, at) => (known ? [] : forget[at]));
    for (const user of unknown) io.note(`The model does not know user ${excerpt(user)}.`);
    const forgotten = forget.length - unknown.length;
    await checkpoint(io.job);
    if ((await stat(modelFile)).mtimeMs !== before?.mtimeMs)
      throw new MatineeError(
        "WRITE_FAILED",
        `${modelFile} changed during the update, so it was left as it is. Try again.`,
      );
    const store = defaultStoreOf(modelFile);
    if (forget.length > 0 && existsSync(store)) {
      await (await import("@matinee/server")).deleteFromStore(store, forget.map(idText));
      io.note(plain(`Any events of theirs in ${store} are deleted too.`));
    }
    await model.save(modelFile);
    if (changes.size > 0) io.note(`Items described: ${count(changes.size)}.`);
    if (forgotten > 0) io.note("What they added to the items' factors, links and trends remains until the next fit.");
    const counts = `${count(added.events)} events, ${count(added.users)} new users and ${count(added.items)} new items`;
    io.result({ file: modelFile, ...added, forgotten }, () =>
      plain(`Took in ${counts}, forgot ${count(forgotten)}, and wrote ${modelFile}.`),
    );
  });
}

/** A batch is read as the model's data was, since a few rows can't show what their columns are or which ratings are stray. */
async function readEvents(
  { feedback, scale }: Model,
  source: string,
  flags: UpdateFlags,
  io: Console,
): Promise<Dataset> {
  const range: DataFlags["scale"] =
    feedback === "ratings" && scale && scale.min < scale.max ? [Math.min(0, scale.min), scale.max] : undefined;
  // A catalogue that merely lies beside the file is not part of the update.
  return (await readData(source, { ...flags, items: undefined, catalogue: "own", feedback, scale: range }, io)).data;
}
