import { excerpt, MatineeError } from "@matinee/core";
import type { ListRule } from "../results/scores.ts";

export interface RankingOptions {
  /** The length of each list; 10 by default. Several are scored in one pass. */
  readonly k?: number | readonly number[];
  /** A held-out rating counts as a hit from here up; by default, from the mean training rating. Every event counts. */
  readonly relevantFrom?: number;
  /** How far a rating predictor's lists hold back items that few have rated; 1 by default. */
  readonly caution?: number;
  /** Whether items that the user met in training may be listed, and count as hits. */
  readonly repeats?: boolean;
}

/** The same, checked and with its defaults. */
export interface ListPlan {
  readonly ks: readonly number[];
  readonly relevantFrom?: number;
  readonly rule: ListRule;
}

export function planLists({ k = 10, relevantFrom, caution = 1, repeats = false }: RankingOptions = {}): ListPlan {
  const ks = [...new Set([k].flat())];
  const isLength = (length: number): boolean => Number.isInteger(length) && length >= 1;
  if (ks.length === 0 || !ks.every(isLength)) {
    throw badOption("k", "a whole number from 1", ks.find((length) => !isLength(length)) ?? k);
  }
  if (!(Number.isFinite(caution) && caution >= 0)) throw badOption("caution", "a number from 0", caution);
  if (!Number.isFinite(relevantFrom ?? 0)) throw badOption("relevantFrom", "a number", relevantFrom);
  if (typeof repeats !== "boolean") throw badOption("repeats", "true or false", repeats);
  return { ks, relevantFrom, rule: { caution, repeats } };
}

function badOption(name: string, range: string, value: unknown): MatineeError {
  return new MatineeError("BAD_OPTION", `${name} must be ${range}, not ${excerpt(value)}.`);
}
