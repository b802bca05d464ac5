import { type ListOptions, load, type Recommendation } from "@matinee/models";
import { type ListFlags, listOptions, listTable } from "../lists.ts";
import { Console } from "../output/console.ts";
import { inPieces, type RecordFormat, recordFormat } from "../output/records.ts";
import { type UserFlags, userFrom } from "../user.ts";

interface RecommendFlags extends ListFlags, UserFlags {
  readonly all?: boolean;
  readonly seen: ListOptions["seen"];
  readonly time?: number;
}

export function recommend(modelFile: string, flags: RecommendFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const model = await load(modelFile);
    const options = { ...(await listOptions(model, flags, io)), seen: flags.seen, time: flags.time };
    if (flags.all) {
      const format = recordFormat(
        ["user", "rank", "item", "title", "score", ...(model.scale ? ["prediction"] : [])],
        flags.json,
      );
      const lists = model.recommendAll({ ...options, threads: io.job.threads });
      await io.stream(inPieces(format, records(lists, format)));
    } else {
      const list = model.recommend(await userFrom(model, flags, io), options);
      io.result(list, () => listTable(list));
    }
  });
}

/** Each user's records as one text. A user's fields, and an item's, are encoded only once. */
function* records(lists: Iterable<[string, Recommendation[]]>, format: RecordFormat): Generator<string> {
  const { between, end, text } = format;
  const [toUser, toRank, toItem, toTitle, toScore, toPrediction] = format.leads;
  const itemFields = new Map<string, string>();
  for (const [user, list] of lists) {
    const userField = toUser + text(user) + toRank;
    const lines = list.map(({ item, title, score, prediction }, at) => {
      let fields = itemFields.get(item);
      if (fields === undefined) {
        fields = [toItem, text(item), toTitle, text(title), toScore].join("");
        itemFields.set(item, fields);
      }
      return userField + (at + 1) + fields + score + (prediction === undefined ? end : toPrediction + prediction + end);
    });
    if (lines.length > 0) yield lines.join(between);
  }
}
