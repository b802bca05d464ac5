import * as v from "valibot";

export const STARS = 5;
const KINDS = ["rated", "liked", "seen", "unwanted"] as const;

/** What the visitor has said of one item. */
export interface Mark {
  readonly item: string;
  /** Kept, so that a mark still reads well once its item has left the model. */
  readonly title: string;
  readonly kind: (typeof KINDS)[number];
  /** Out of `STARS`, whatever the model's scale. */
  readonly stars?: number;
  /** Unix seconds, where an imported row had them. */
  readonly time?: number;
}

const stored = v.object({
  version: v.literal(1),
  marks: v.array(
    v.object({
      item: v.string(),
      title: v.string(),
      kind: v.picklist(KINDS),
      stars: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(STARS))),
      time: v.optional(v.number()),
    }),
  ),
});

/** The form of both the browser's copy and an export. */
export function marksToJson(marks: readonly Mark[]): string {
  return JSON.stringify({ version: 1, marks });
}

export function marksFromJson(json: string): Mark[] | undefined {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), stored), json);
  return success ? output.marks : undefined;
}

/** Each item keeps its last mark, and the latest come last. */
export function withMarks(marks: readonly Mark[], added: readonly Mark[]): Mark[] {
  const byItem = new Map<string, Mark>();
  for (const mark of [...marks, ...added]) {
    byItem.delete(mark.item);
    byItem.set(mark.item, mark);
  }
  return [...byItem.values()];
}

export function describeMark({ kind, stars = 0 }: Mark): string {
  return {
    rated: `Rated ${Number(stars.toFixed(1))} of ${STARS}`,
    liked: "Liked",
    seen: "Seen",
    unwanted: "Not for me",
  }[kind];
}
