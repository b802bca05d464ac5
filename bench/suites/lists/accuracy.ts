import { editionFolder } from "../../inputs.ts";
import { once, train } from "../../study.ts";
import { duration, markdownTable, memory, recallAndNdcg } from "../../table.ts";
import { dataSet, onGivenSplit } from "./sets.ts";

export async function accuracy(): Promise<string> {
  const [next, future] = [
    ["--split", "next"],
    ["--split", "time"],
  ];
  const protocols: [label: string, data: string[], spec?: string][] = [
    ["`gowalla`, given split", onGivenSplit("gowalla")],
    ["`yelp2018`, given split", onGivenSplit("yelp2018")],
    ["`yelp2018`, given split", onGivenSplit("yelp2018"), "auto:effort=best"],
    ["`amazon-beauty` with its tags, next item", [dataSet("amazon-beauty"), ...next]],
    ["`ml-1m` as events, next item", [editionFolder("ml-1m"), "--feedback", "events", ...next]],
    ["`online-retail`, by time, with repeats", [dataSet("online-retail"), ...future, "--repeats"]],
    ["`online-retail`, by time", [dataSet("online-retail"), ...future]],
    ["`movietweetings`, by time", [dataSet("movietweetings"), ...future]],
    ["`ml-1m`, by time", [editionFolder("ml-1m"), ...future]],
  ];
  const rows = protocols.map(([label, data, spec = "auto"]) => {
    const run = train(data, spec, once);
    const groups = [run.ranking, run.ranking?.known, run.ranking?.new].map(recallAndNdcg);
    return [label, `\`${spec}\``, String(run.ranking?.k), ...groups, duration(run.seconds), memory(run)];
  });
  return markdownTable(["Data", "Model", "At", "Recall / NDCG", "Known users", "New users", "Time", "Memory"], rows);
}
