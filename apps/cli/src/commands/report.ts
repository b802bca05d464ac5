import { pageBeside, writeReport } from "@matinee/report";
import type { OutputFlags } from "../flags/common.ts";
import { Console } from "../output/console.ts";
import { plain } from "../output/text.ts";

export function report(directory: string, flags: OutputFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const path = await writeReport(directory);
    io.result({ report: path, html: pageBeside(path) }, () => plain(path));
    io.note("REPORT.html is beside it, to read in a browser or print. Add your own words in my-words.md.");
  });
}
