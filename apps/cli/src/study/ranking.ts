import type { Feedback } from "@matinee/core";
import type { RankingOptions } from "@matinee/eval";
import { listModels } from "@matinee/models";
import type { RankingFlags } from "../flags/study.ts";
import type { NamedSpec } from "../specs.ts";

/** Lists are scored on events, when a flag is about them, or when a model is made for them. */
export function rankingFor(
  specs: readonly NamedSpec[],
  feedback: Feedback,
  { top, relevantFrom, caution, repeats }: RankingFlags,
): RankingOptions | undefined {
  const options = { k: top, relevantFrom, caution, repeats };
  const asked = Object.values(options).some((value) => value !== undefined);
  const ranks = listModels().some(({ name, ranking }) => ranking && specs.some(({ spec }) => spec.model === name));
  return asked || ranks || feedback === "events" ? options : undefined;
}
