import { describeRange, listModels } from "@matinee/models";
import type { OutputFlags } from "../flags/common.ts";
import { Console } from "../output/console.ts";
import { table } from "../output/text.ts";
import { CAPSTONE } from "../specs.ts";

export function models(flags: OutputFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const listed = listModels();
    const rows = listed.flatMap(({ name, summary, options }) => [
      [name, summary],
      ...Object.entries(options).map(([key, spec]) => [
        `  ${key}=${spec.default ?? ""}`,
        `  ${spec.help} (${describeRange(spec)})`,
      ]),
    ]);
    io.result(listed, () => `${table("ll", rows)}\n\ncapstone stands for ${CAPSTONE.join(", ")}.`);
  });
}
