import type { LabelCounts, Timeline } from "@matinee/eval";
import { bars, lines } from "@matinee/viz";
import { type Block, type Figure, folded, paragraph, table, text } from "../markdown.ts";
import type { EventStudy } from "../study.ts";
import { amount, capital, count, counted, instant, itemNoun, leaders, list, percent } from "../wording.ts";

/** How much of "2011-11-07 14:00" names a period. */
const LABEL_LENGTH: Readonly<Record<Timeline["unit"], number>> = { hour: 16, day: 10, week: 10, month: 7, year: 4 };

export function timeline({ eventExploration: { timeline, events } }: EventStudy): Block[] {
  const heading = "### Events over time";
  if (!timeline) return [heading, "Left out, because the data has no timestamps."];
  const { first, last, unit, periods } = timeline;
  const label = ({ start }: Timeline["periods"][number]): string => instant(start).slice(0, LABEL_LENGTH[unit]);
  const dates = `The training events run from ${instant(first)} to ${instant(last)} UTC.`;
  if (periods.length === 1) return [heading, dates];
  const busiest = leaders(periods, (period) => period.count);
  const names = list(busiest.map(label));
  const size = `${counted(busiest[0].count, "event")} (${percent(busiest[0].count / events)})`;
  const [is, are] = unit === "week" || unit === "hour" ? ["is the one from", "are those from"] : ["is", "are"];
  const empty = periods.filter((period) => period.count === 0).length;
  return [
    heading,
    paragraph(
      dates,
      busiest.length === 1
        ? `The busiest ${unit} ${is} ${names}, with ${size}.`
        : `The busiest ${unit}s ${are} ${names}, with ${size} each.`,
      empty > 0 && `Of the ${count(periods.length)} ${unit}s, ${count(empty)} ${empty === 1 ? "has" : "have"} none.`,
    ),
    {
      file: "events-over-time.png",
      alt: `Bar chart of events per ${unit}, highest at ${names}.`,
      draw: () =>
        bars(
          { labels: periods.map(label), series: [{ values: periods.map((period) => period.count) }] },
          {
            title: `Events per ${unit}`,
            subtitle: `The first and last ${unit}s may be partial`,
            xLabel: `${capital(unit)} (UTC)`,
            yLabel: "Events",
          },
        ),
    },
  ];
}

export function repeats(results: EventStudy): Block[] {
  const { events, pairs, users, repeatingUsers } = results.eventExploration;
  const item = itemNoun(results);
  if (pairs === events) return ["### Repeats", `No user meets the same ${item} twice in the training set.`];
  return [
    "### Repeats",
    paragraph(
      `The ${counted(events, "event")} fall on ${counted(pairs, "distinct pair")} of user and ${item}, so ${percent(1 - pairs / events)} of them repeat an earlier one.`,
      `The repeats come from ${counted(repeatingUsers, "user")} (${percent(repeatingUsers / users)} of all).`,
      results.lists?.repeats === false &&
        `The lists in this study are judged only on ${item}s that are new to the user; \`--repeats\` lets the others count too.`,
    ),
  ];
}

export function longTail(results: EventStudy): Block[] {
  const { longTail: steps, mostPopular, events, items } = results.eventExploration;
  const item = itemNoun(results);
  if (steps.length < 2 || mostPopular.length === 0) return [];
  const quoted = new Set([0.01, 0.1, 0.5].flatMap((share) => steps.find((step) => step.items >= share * items) ?? []));
  const shares = [...quoted].map(
    (step, at) =>
      `${percent(step.events / events)} ${at === 0 ? "of the events go " : ""}to the busiest ${count(step.items)} (${percent(step.items / items)})`,
  );
  return [
    "### The long tail",
    paragraph(
      `Among ${counted(items, item)}, ${list(shares)}.`,
      `No ${item} has more users than “${text(mostPopular[0].title)}”, with ${count(mostPopular[0].users)}.`,
    ),
    {
      file: "long-tail.png",
      alt: `Line chart of the share of events that the busiest ${item}s have.`,
      draw: () =>
        lines([{ points: steps.map((step) => ({ x: step.items, y: (100 * step.events) / events })) }], {
          title: `Share of events on the busiest ${item}s`,
          subtitle: `${counted(items, item)} in the training set`,
          xLabel: `${capital(item)}s, busiest first (log scale)`,
          yLabel: "Share of events (%)",
          logX: true,
          yRange: { min: 0, max: 100 },
        }),
    },
    folded(
      `The ${counted(mostPopular.length, item)} with the most users`,
      table(mostPopular, [
        { heading: capital(item), left: true, cell: ({ title }) => text(title) },
        { heading: "Users", cell: (row) => count(row.users) },
        { heading: "Events", cell: (row) => count(row.events) },
      ]),
    ),
  ];
}

export function weightsAndKinds({ eventExploration: { weights, kinds, events } }: EventStudy): Block[] {
  const parts = [...(weights ? ["weights"] : []), ...(kinds ? ["kinds"] : [])];
  if (parts.length === 0) return [];
  return [
    `### ${capital(list(parts))}`,
    weights &&
      (weights.min === weights.max
        ? `Every event has a weight of ${amount(weights.min)}.`
        : paragraph(
            `The median event has a weight of ${count(weights.median)}.`,
            `The quartiles are ${count(weights.lowerQuartile)} and ${count(weights.upperQuartile)}, and the extremes ${count(weights.min)} and ${count(weights.max)}.`,
            `The heaviest 1% of events hold ${percent(weights.heaviestShare)} of all the weight.`,
          )),
    kinds &&
      table(kinds, [
        { heading: "Kind", left: true, cell: ({ label }) => text(label) },
        { heading: "Events", cell: (row) => count(row.count) },
        { heading: "Share", cell: (row) => percent(row.count / events) },
      ]),
  ];
}

export function labels(results: EventStudy): Block[] {
  const { genres, tags, events } = results.eventExploration;
  return (
    [
      ["genre", genres],
      ["tag", tags],
    ] as const
  ).flatMap(([noun, rows]) =>
    rows?.length
      ? [
          `### ${capital(noun)}s`,
          `No ${noun} has more events than “${text(rows[0].label)}”, with ${count(rows[0].count)} (${percent(rows[0].count / events)} of all). An event counts for each ${noun} of its ${itemNoun(results)}.`,
          labelChart(noun, rows),
        ]
      : [],
  );
}

function labelChart(noun: string, rows: LabelCounts): Figure {
  return {
    file: `events-per-${noun}.png`,
    alt: `Bar chart of events per ${noun}, led by ${rows[0].label}.`,
    draw: () =>
      bars(
        { labels: rows.map(({ label }) => label), series: [{ values: rows.map((row) => row.count) }] },
        {
          title: `Events per ${noun}`,
          subtitle: `The ${counted(rows.length, noun)} with the most events`,
          xLabel: "Events",
          yLabel: capital(noun),
          horizontal: true,
          notes: rows.map((row) => count(row.count)),
        },
      ),
  };
}
