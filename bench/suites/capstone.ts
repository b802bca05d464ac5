import { dirname, join } from "node:path";
import { fullSize10m, WORK } from "../inputs.ts";
import { fread, peer } from "../peers.ts";
import { matinee, program, typical } from "../process.ts";
import { duration, markdownTable, memory, speedUp } from "../table.ts";

export async function capstone(): Promise<string> {
  const folder = dirname(await fullSize10m("dat"));
  const csv = await fullSize10m("csv");
  const out = join(WORK, "capstone");
  const train = typical(() => matinee("train", folder, "--model", "capstone", "--out", out));
  const r = peer("capstone.R", folder);
  const read = typical(() => matinee("inspect", csv));
  const call = readingSeconds(csv);
  const dataTable = fread(csv);
  const report = typical(() => matinee("report", out));
  return markdownTable(
    ["Job", "Time", "Memory", "Peer", "Peer's time", "Speed-up"],
    [
      [
        "`train --model capstone`",
        duration(train.seconds),
        memory(train),
        "dplyr and caret",
        duration(r?.seconds),
        speedUp(train, r),
      ],
      [
        "`inspect`, as CSV",
        duration(read.seconds),
        memory(read),
        "R with `fread`",
        duration(dataTable?.whole.seconds),
        speedUp(read, dataTable?.whole),
      ],
      [
        "`readRatings` alone, as CSV",
        duration(call),
        "",
        "`fread` alone",
        duration(dataTable?.call.seconds),
        speedUp({ seconds: call }, dataTable?.call),
      ],
      ["`--help`", duration(typical(() => matinee("--help")).seconds), "", "", "", ""],
      ["`report`", duration(report.seconds), memory(report), "", "", ""],
    ],
  );
}

/** The call alone, in a fresh process. */
function readingSeconds(file: string): number {
  const text = `const { readRatings } = await library("ingest"); const started = performance.now();
    await readRatings(process.argv[1]); console.log((performance.now() - started) / 1000);`;
  return typical(() => ({ seconds: Number(program(text, file).output), output: "" })).seconds;
}
