import * as v from "valibot";
import { BIAS_DIMENSIONS, type EmbeddingData, embeddingSchema, isSoundEmbedding } from "../maths/embedding.ts";
import { areStarts, floats, haveLength, ints, pointInto, real, wholeNumber } from "../maths/soundness.ts";
import * as kernel from "../runtime/kernels.generated.ts";

type Kind = "links" | "own" | "trend" | "period" | "item" | "gap" | "tags" | "factors" | "als" | "rating";
type Amount = "liking" | "count" | "recentCount";

/** assembly/signals/signal.ts gives each one's formula. */
export const KINDS: Readonly<Record<Kind, number>> = {
  links: kernel.LINKS,
  own: kernel.OWN,
  trend: kernel.TREND,
  period: kernel.PERIOD,
  item: kernel.ITEM,
  gap: kernel.GAP,
  tags: kernel.TAGS,
  factors: kernel.FACTORS,
  als: kernel.ALS,
  rating: kernel.RATING,
};

export const AMOUNTS: Readonly<Record<Amount, number>> = {
  liking: kernel.LIKING,
  count: kernel.COUNT,
  recentCount: kernel.RECENT_COUNT,
};

/** One score for every item, from a history alone. Each item of it weighs amount exp(-stepRate steps - dayRate days). */
export interface Signal {
  /** `liking` where missing. */
  readonly amount?: Amount;
  readonly stepRate?: number;
  readonly dayRate?: number;
  /** How many of its best items become candidates. */
  readonly nominees?: number;
  /** In its model's plain mix. */
  readonly weight?: number;
}

const FOLLOWED = ["popularity", "trend", "first", "mean", "last"] as const;

export type Links = kernel.Structs["Matrix"];

/** What was learnt from the data, and the signals that read it. */
export interface Source {
  /** What it is part of, for people. */
  readonly name: string;
  readonly kind: Kind;
  readonly signals: readonly Signal[];
  readonly links?: Links;
  readonly values?: Float32Array;
  readonly factors?: EmbeddingData;
  readonly loss?: { readonly background: number; readonly penalty: number; readonly steps: number };
  /** What its values count, so that new events can be added. `mass` turns shares into sums; a trend fades in `days`. */
  readonly follows?: (typeof FOLLOWED)[number];
  readonly mass?: number;
  readonly days?: number;
  /** Its weight in `similar`. */
  readonly likeness?: number;
}

export const sourceSchema: v.GenericSchema<unknown, Source> = v.object({
  name: v.string(),
  kind: v.picklist(Object.keys(KINDS) as Kind[]),
  signals: v.array(
    v.object({
      amount: v.optional(v.picklist(Object.keys(AMOUNTS) as Amount[])),
      stepRate: v.optional(real),
      dayRate: v.optional(real),
      nominees: v.optional(wholeNumber(0, 10_000)),
      weight: v.optional(real),
    }),
  ),
  links: v.optional(v.object({ starts: ints, members: ints, values: floats })),
  values: v.optional(floats),
  factors: v.optional(embeddingSchema),
  loss: v.optional(v.object({ background: real, penalty: real, steps: wholeNumber(1, 1000) })),
  follows: v.optional(v.picklist(FOLLOWED)),
  mass: v.optional(real),
  days: v.optional(real),
  likeness: v.optional(real),
});

export function isSoundSource(
  { kind, signals, links, values, factors, loss, likeness, follows }: Source,
  itemCount: number,
): boolean {
  // These are read wherever they are present, so a kind that has no use for them must not have them.
  if ((factors && kind !== "factors" && kind !== "als") || (loss && kind !== "als")) return false;
  if (follows && kind !== "item" && kind !== "gap" && kind !== "trend") return false;
  if (likeness && !factors && kind !== "links" && kind !== "tags") return false;
  const hasLinks = (rows: number, columns: number): boolean =>
    links !== undefined &&
    areStarts(links.starts, rows, links.members.length) &&
    haveLength(links.members.length, links.values) &&
    pointInto(links.members, columns);
  const hasValues = values?.length === itemCount;
  const hasFactors =
    factors !== undefined && factors.width > BIAS_DIMENSIONS && isSoundEmbedding(factors, itemCount, 1, factors.width);
  const nominates = signals.some(({ nominees }) => nominees);
  switch (kind) {
    case "links":
      return hasLinks(itemCount, itemCount);
    case "trend":
    case "period":
      return values !== undefined && values.length > 0 && hasLinks(values.length, itemCount);
    case "item":
      return hasValues;
    case "gap":
      return hasValues && !nominates;
    case "tags":
      return hasLinks(itemCount, links?.members.length ?? 0) && !nominates;
    case "factors":
      return hasFactors && hasValues;
    case "als":
      return hasFactors && loss !== undefined;
    default:
      return true;
  }
}
