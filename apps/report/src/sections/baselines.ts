import type { Results } from "@matinee/eval";
import { type Contest, differenceOf, type Entry, hasWidth, listContest, standingOf } from "../contest.ts";
import { type Block, code, MODEL_COLUMN, paragraph, table } from "../markdown.ts";
import { listChange } from "../verdicts.ts";
import { list } from "../wording.ts";

/** The models that give every user the same list. */
const BASELINES = ["popular", "trending"];

/** Each model's paired difference from the lists that need no personalising. */
export function baselines(results: Results): Block[] {
  const contest = listContest(results);
  const { entries, measure } = contest;
  const bases = BASELINES.flatMap((baseline) => {
    const name = results.models.find(({ model }) => model === baseline)?.name;
    return entries.find((entry) => entry.name === name) ?? [];
  });
  const rows = entries.filter(
    (entry) => entry !== bases[0] && bases.some((base) => hasWidth(differenceOf(contest, base.name, entry.name))),
  );
  if (rows.length === 0) return [];
  const others = rows.filter((entry) => !bases.includes(entry));
  return [
    `### Against ${list(bases.map(({ name }) => code(name)))}`,
    paragraph(
      "A personal list should beat one that is the same for everyone.",
      ...bases.map((base) => verdict(contest, base, others)),
      `The table gives each model's gain in ${measure.name} over the same users, with its 95% interval.`,
    ),
    table(rows, [
      MODEL_COLUMN,
      ...bases.map((base) => ({
        heading: `Over ${code(base.name)}`,
        cell: ({ name }: Entry): string => listChange(differenceOf(contest, base.name, name)),
      })),
    ]),
  ];
}

function verdict(contest: Contest, base: Entry, entries: readonly Entry[]): string | undefined {
  const placeOf = (entry: Entry): string => {
    if (standingOf(contest, base, entry) !== "real") return "not clearly different";
    return entry.value > base.value ? "ahead" : "behind";
  };
  const clauses = ["ahead", "not clearly different", "behind"].flatMap((place) => {
    const names = entries.filter((entry) => placeOf(entry) === place).map(({ name }) => code(name));
    return names.length === 0 ? [] : `${list(names)} ${names.length === 1 ? "is" : "are"} ${place}`;
  });
  return clauses.length > 0 ? `Against ${code(base.name)}, ${clauses.join("; ")}.` : undefined;
}
