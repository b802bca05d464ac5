// Beside benfred/implicit's ALS, whose script reads, fits, and lists the top 20 for every user.

import { join } from "node:path";
import { load } from "../../../packages/models/dist/index.js";
import { splitFiles, WORK } from "../../inputs.ts";
import { peer } from "../../peers.ts";
import { matinee, type Run, typical } from "../../process.ts";
import { train } from "../../study.ts";
import { duration, markdownTable, memory, type Row, recallAndNdcg, speedUp } from "../../table.ts";
import { givenSplit, onGivenSplit } from "./sets.ts";

/** Factors, confidence and penalty. */
const SMALL = { gowalla: [64, 30, 10], yelp2018: [64, 20, 10], "ml-10m": [64, 10, 10] };
const LARGE = [256, 30, 50];
const COUNT = 20;

function implicit(files: readonly string[], settings: readonly number[]): Run | undefined {
  return peer("implicit_peer.py", ...files, ...settings.map(String));
}

export async function againstImplicit(): Promise<string> {
  const rows = (["gowalla", "yelp2018"] as const).flatMap((name) => {
    const [small, large] = [SMALL[name], LARGE].map((settings) => implicit(givenSplit(name), settings));
    const row = (model: string, run: Run | undefined, scores: string, peak = ""): Row => {
      const ratio = run && large ? `${(run.seconds / large.seconds).toFixed(2)}x` : "";
      return [`\`${name}\``, model, scores, duration(run?.seconds), ratio, peak];
    };
    const theirs = (run: Run | undefined, factors: number): Row =>
      row(`implicit, ${factors} factors`, run, recallAndNdcg(run && JSON.parse(run.output)));
    const ours = (spec: string): Row => {
      const run = train(onGivenSplit(name), spec);
      return row(`\`${spec}\``, run, recallAndNdcg(run.ranking), memory(run));
    };
    return [theirs(small, SMALL[name][0]), theirs(large, LARGE[0]), ours("auto:effort=fast"), ours("auto")];
  });
  const ratio = `Over implicit's time at ${LARGE[0]}`;
  return markdownTable(["Data", "Model", `Recall / NDCG at ${COUNT}`, "Time", ratio, "Memory"], rows);
}

/** The speed-up sets `recommendAll` against implicit's lists alone: neither reads, fits nor writes. */
export async function allUsers(): Promise<string> {
  const sets = [
    { name: "gowalla", files: givenSplit("gowalla"), models: ["ials"] },
    { name: "yelp2018", files: givenSplit("yelp2018"), models: ["ials"] },
    { name: "ml-10m", files: await splitFiles("ml-10m", "csv"), models: ["ials", "mf"] },
  ] as const;
  const rows: Row[] = [];
  for (const { name, files, models } of sets) {
    const whole = implicit(files, SMALL[name]);
    const theirs = whole && { ...whole, seconds: JSON.parse(whole.output).listSeconds };
    for (const spec of models.map((model) => `${model}:factors=${SMALL[name][0]}`)) {
      const file = join(WORK, "all-users.matinee");
      matinee("fit", files[0], "--model", spec, "--out", file);
      const command = typical(() => matinee("recommend", file, "--all", "-n", String(COUNT)));
      const call = await timeLists(file);
      const times = [command, call, theirs].map((run) => duration(run?.seconds));
      rows.push([`\`${name}\``, `\`${spec}\``, ...times, speedUp(call, theirs)]);
    }
  }
  const times = ["`recommend --all`, whole process", "`recommendAll`", "implicit's lists"];
  return markdownTable(["Data", "Model", ...times, "Speed-up"], rows);
}

async function timeLists(file: string): Promise<Run> {
  const model = await load(file);
  const run = typical(() => {
    const started = performance.now();
    let listed = 0;
    for (const [, list] of model.recommendAll({ count: COUNT })) listed += list.length;
    return { seconds: (performance.now() - started) / 1000, output: String(listed) };
  });
  model.dispose();
  return run;
}
