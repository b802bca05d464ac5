import type { Run } from "./process.ts";

export type Row = readonly string[];

export function markdownTable(header: Row, rows: readonly Row[]): string {
  return [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

export function duration(seconds: number | undefined): string {
  if (seconds === undefined) return "not run";
  if (seconds < 0.01) return `${(seconds * 1000).toPrecision(2)} ms`;
  return `${seconds < 100 ? seconds.toPrecision(seconds < 1 ? 2 : 3) : Math.round(seconds)} s`;
}

export function memory({ megabytes }: { megabytes: number }): string {
  return megabytes < 1000 ? `${Math.round(megabytes)} MB` : `${(megabytes / 1000).toFixed(2)} GB`;
}

export function recallAndNdcg(scores: { recall: number; ndcg: number } | undefined): string {
  return scores ? `${scores.recall.toFixed(4)} / ${scores.ndcg.toFixed(4)}` : "";
}

export function speedUp(ours: Pick<Run, "seconds">, theirs: Run | undefined): string {
  return theirs ? `${(theirs.seconds / ours.seconds).toFixed(1)}x` : "";
}
