import { writeReport } from "@matinee/report";
import type { OutputFlags } from "../flags/common.ts";
import { Console } from "../output/console.ts";
import { plain } from "../output/text.ts";

export function report(directory: string, flags: OutputFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const path = await writeReport(directory);
    io.result({ report: path }, () => plain(path));
  });
}
