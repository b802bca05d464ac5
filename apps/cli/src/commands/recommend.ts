import { type ListOptions, load, type Model } from "@matinee/models";
import { type ListFlags, listOptions, listTable } from "../lists.ts";
import { Console } from "../output/console.ts";
import { inPieces, type RecordFormat, recordFormat } from "../output/records.ts";
import { type UserFlags, userFrom } from "../user.ts";

interface RecommendFlags extends ListFlags, UserFlags {
  readonly all?: boolean;
}

export function recommend(modelFile: string, flags: RecommendFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const model = await load(modelFile);
    const options = await listOptions(model, flags, io);
    if (flags.all) {
      const format = recordFormat(
        ["user", "rank", "item", "title", "score", ...(model.scale ? ["prediction"] : [])],
        flags.json,
      );
      await io.stream(inPieces(format, records(model, options, format)));
    } else {
      const list = model.recommend(await userFrom(model, flags, io), options);
      io.result(list, () => listTable(list));
    }
  });
}

function* records(model: Model, options: ListOptions, format: RecordFormat): Generator<string> {
  const itemFields = new Map<string, string[]>();
  for (const [user, list] of model.recommendAll(options)) {
    const userField = format.text(user);
    for (const [at, { item, title, score, prediction }] of list.entries()) {
      const fields = itemFields.get(item) ?? [format.text(item), format.text(title)];
      itemFields.set(item, fields);
      const record = [userField, at + 1, fields[0], fields[1], score];
      if (prediction !== undefined) record.push(prediction);
      yield format.record(record);
    }
  }
}
