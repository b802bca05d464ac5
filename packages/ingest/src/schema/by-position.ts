import type { Column } from "./column.ts";
import { isWide, type Roles, type Sample, unclear, wideError } from "./sample.ts";

/** With no header, the columns are user, item, rating and time, as far as their values allow. */
export function rolesByPosition(sample: Sample): Roles {
  const filled = sample.columns.findLastIndex(({ cells }) => cells.some(Boolean)) + 1;
  const [user, item, ...rest] = sample.columns.slice(0, Math.max(filled, 3));
  const [third, fourth] = rest as (Column | undefined)[];
  const date = [user, item].find(({ content, cells }) => content === "times" && Number.isNaN(Number(cells[0])));
  if (date)
    throw unclear(sample, `${date.label} holds dates, not ids`, date === user ? "time,user,item" : "user,time,item");
  if (!third) return { user, item };

  if (third.content === "times" || [third, fourth].some((column) => column?.content === "kinds")) {
    const time = rest.find(({ content }) => content === "times");
    const kind = rest.find(({ content }) => content === "kinds");
    const number = rest.find((column) => column.suits("rating"));
    if (!number || sample.feedback === "events") return { user, item, time, kind };
    const reading = (role: string): string => {
      const roles = new Map([
        [time, "time"],
        [kind, "kind"],
        [number, role],
      ]);
      return ["user", "item", ...rest.map((column) => roles.get(column) ?? "-")].join();
    };
    throw unclear(
      sample,
      `${number.label} may hold ratings, weights or neither`,
      ...["rating", "weight", "-"].map(reading),
    );
  }
  checkRatings(sample, third, fourth);
  const areCounts =
    sample.feedback === "events" && third.suits("weight") && third.cells.some((cell) => Number(cell) > 10);
  return { user, item, [areCounts ? "weight" : "rating"]: third, time: fourth };
}

/** Stops where the third column is more likely an id, or one of many ratings. */
function checkRatings(sample: Sample, third: Column, fourth: Column | undefined): void {
  const [first, ...others] = sample.columns;
  const rows = first.cells.length;
  // No time is as small as a rating, except in a toy.
  const fourthIsRating = fourth?.content === "scale" && !fourth.isCounting;
  const thirdIsLarge = third.content === "counts" || third.content === "ids";
  const usersFollow = !fourth && rows > 2 && thirdIsLarge && others[0].distinct < rows;
  const isMatrix = fourthIsRating && rows > 2 && isWide(first, others);
  // An index leaves at most four columns of a table of ratings.
  if (isMatrix && others.length > 4) throw wideError(sample);
  if (first.isCounting && (usersFollow || (fourthIsRating && (rows > 2 || thirdIsLarge)))) {
    const roles = ["user", "item", "rating", "time"];
    const readings = [["-", ...roles.slice(0, others.length)].join(), roles.slice(0, others.length + 1).join()];
    throw unclear(sample, "column 1 counts the rows, so it may be an index and not the user", ...readings);
  }
  if (isMatrix) throw wideError(sample);
  if (sample.hasScale || sample.feedback) return;
  if (third.content === "ids" || (fourthIsRating && (thirdIsLarge || others.at(3)?.content === "times"))) {
    const readings = fourth
      ? ["-,user,item,rating", "user,item,-,rating"]
      : ["user,item,-", "user,item,weight", "user,item,rating"];
    throw unclear(sample, `${third.label} looks more like ids than ratings`, ...readings);
  }
}
