import type { Genres } from "@matinee/eval";
import { bars, treemap } from "@matinee/viz";
import { type Block, type Figure, folded, paragraph, table, text } from "../markdown.ts";
import type { RatingStudy } from "../study.ts";
import { capital, count, counted, itemNoun, leaders, list, meanRating, percent } from "../wording.ts";

type Genre = Genres["byGenre"][number];

const HEADING = "### Genres";
/** More than this can't be read in a chart. */
const MOST_DRAWN = 25;
const MOST_LISTED = 50;

export function genres(results: RatingStudy): Block[] {
  const item = itemNoun(results);
  const { genres, ratings, mean } = results.exploration;
  if (!genres?.byGenre.length) return [HEADING, "Left out, because the data has no genres."];
  const { byGenre, unlisted } = genres;
  const drawn = byGenre.slice(0, MOST_DRAWN);
  const scope = drawn.length < byGenre.length ? `The ${MOST_DRAWN} most rated genres` : counted(drawn.length, "genre");
  const listed = byGenre.slice(0, MOST_LISTED);
  const isCut = listed.length < byGenre.length;
  const largest = leaders(byGenre, (row) => row.count);
  const size = `${counted(largest[0].count, "rating")} (${percent(largest[0].count / ratings)} of all)`;
  const listing = (rows: readonly Genre[]): string =>
    table(rows, [
      { heading: "Genre", left: true, cell: ({ genre }) => text(genre) },
      { heading: "Ratings", cell: (row) => count(row.count) },
      { heading: "Share of ratings", cell: (row) => percent(row.count / ratings) },
      { heading: "Mean rating", cell: (row) => meanRating(row.mean) },
    ]);
  return [
    HEADING,
    paragraph(
      byGenre.length === 1
        ? `The only genre is ${names(byGenre)}, with ${size}.`
        : `There are ${count(byGenre.length)} genres, and a rating counts towards every genre of its ${item}. The most rated ${subject(largest)}, with ${size}${largest.length > 1 ? " each" : ""}.`,
      unlisted > 0 && `${capital(item)}s with no genre account for ${counted(unlisted, "rating")}.`,
    ),
    ...sizeCharts(drawn, scope, ratings, item),
    folded(isCut ? `The ${MOST_LISTED} most rated genres` : "Genres by number of ratings", listing(listed)),
    byGenre.length > 1 &&
      paragraph(isCut && `The rest of this section keeps to those ${MOST_LISTED}.`, bestAndWorst(listed)),
    meanChart(drawn, scope, mean),
    folded("Genres by mean rating", listing(byMean(listed))),
  ];
}

function byMean(rows: readonly Genre[]): Genre[] {
  return rows.toSorted((a, b) => b.mean - a.mean);
}

function names(rows: readonly Genre[]): string {
  return list(rows.map(({ genre }) => text(genre)));
}

function subject(rows: readonly Genre[]): string {
  return `${rows.length === 1 ? "is" : "are"} ${names(rows)}`;
}

function bestAndWorst(rows: readonly Genre[]): string {
  const best = leaders(rows, ({ mean }) => Number(meanRating(mean)));
  if (best.length === rows.length) return `Every genre has a mean rating of ${meanRating(best[0].mean)}.`;
  const worst = leaders(rows, ({ mean }) => -Number(meanRating(mean)));
  const describe = (group: readonly Genre[]): string =>
    `${subject(group)}, with a mean of ${meanRating(group[0].mean)}${group.length === 1 ? ` over ${counted(group[0].count, "rating")}` : ""}`;
  return `The best rated ${describe(best)}. The worst rated ${describe(worst)}.`;
}

function sizeCharts(rows: readonly Genre[], scope: string, ratings: number, item: string): Figure[] {
  const values = rows.map((row) => row.count);
  return [
    {
      file: "genre-treemap.png",
      alt: `Treemap of genres by number of ratings, in which ${rows[0].genre} has ${count(values[0])}. A tile too small for its name is left blank.`,
      draw: () =>
        treemap(
          rows.map((row) => ({ label: row.genre, value: row.count, note: percent(row.count / ratings) })),
          {
            title: "Genres by number of ratings",
            subtitle: `${scope}, each with the share of all ratings that its ${item}s drew`,
          },
        ),
    },
    {
      file: "ratings-per-genre.png",
      alt: `Bar chart of ratings per genre, from ${count(values[0])} down to ${count(Math.min(...values))}.`,
      draw: () =>
        bars(
          { labels: rows.map(({ genre }) => genre), series: [{ values }] },
          {
            title: "Ratings per genre",
            subtitle: scope,
            xLabel: "Ratings",
            yLabel: "Genre",
            horizontal: true,
            notes: values.map(count),
          },
        ),
    },
  ];
}

function meanChart(rows: readonly Genre[], scope: string, overall: number): Figure {
  const ranked = byMean(rows);
  const values = ranked.map(({ mean }) => mean);
  return {
    file: "mean-per-genre.png",
    alt: `Bar chart of mean rating per genre, from ${meanRating(values[0])} down to ${meanRating(Math.min(...values))}.`,
    draw: () =>
      bars(
        { labels: ranked.map(({ genre }) => genre), series: [{ values }] },
        {
          title: "Mean rating per genre",
          subtitle: `${scope}, with bars starting at the mean of all ratings`,
          xLabel: "Mean rating",
          yLabel: "Genre",
          horizontal: true,
          notes: values.map((value) => value.toFixed(2)),
          base: overall,
          reference: { value: overall, label: `All ratings ${overall.toFixed(2)}` },
        },
      ),
  };
}
