import { load } from "@matinee/models";
import { type ListFlags, listOptions, listTable } from "../lists.ts";
import { Console } from "../output/console.ts";

export function similar(modelFile: string, items: readonly string[], flags: ListFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const model = await load(modelFile);
    const list = model.similar(items, await listOptions(model, flags, io));
    io.result(list, () => listTable(list));
  });
}
