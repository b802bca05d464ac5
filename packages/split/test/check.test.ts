import { toDataset } from "@matinee/core";
import { expect, test } from "vitest";
import { checkSplit, harvardxSplit, lastSplit, randomSplit, timeSplit } from "../src/index.ts";

const ratings = Array.from({ length: 400 }, (_, at) => ({
  user: at % 20,
  item: at % 23,
  rating: 1 + (at % 5),
  time: 1e9 + at,
}));
const events = ratings.map(({ rating: _, ...event }) => event);
const untimed = (rows) => rows.map(({ time: _, ...row }) => row);
const later = (rows) => rows.map((row) => ({ ...row, time: row.time + 1000 }));
const strangers = (rows) => rows.map((row) => ({ ...row, user: `new ${row.user}` }));
const checking = (train, heldOut, options) => () =>
  checkSplit({ train: toDataset(train), heldOut: toDataset(heldOut) }, options);

test.each([
  ["one rating", ratings, [...strangers(ratings), ratings[7]], "1 of the 401"],
  ["ratings without their times", ratings, untimed(ratings.slice(50, 80)).reverse(), "30 of the 30"],
  ["ratings whose times were cut to the day", ratings, ratings.map((row) => ({ ...row, time: 999_993_600 })), "400 of"],
  ["events", events, [...strangers(events), ...events.slice(0, 40)], "40 of the 440"],
  ["events without their times", events, untimed(events.slice(0, 40)), "40 of the 40"],
])("copies are refused with their count: %s", (_, train, heldOut, count) => {
  expect(checking(train, heldOut)).toThrow(count);
});

test.each([
  ["the same rating given later", ratings, later(ratings)],
  ["another rating of the pair", ratings, untimed(ratings).map((row) => ({ ...row, rating: 1 + (row.rating % 5) }))],
  ["later events", events, later(events)],
  ["a few events logged twice", events, [...strangers(events), ...events.slice(0, 4)]],
])("%s is legal", (_, train, heldOut) => {
  expect(checking(train, heldOut)).not.toThrow();
});

test("without times, repeats are legal where they are expected, unless there is nothing else", () => {
  const mixed = untimed([...strangers(events), ...events]);
  expect(checking(untimed(events), mixed)).toThrow("--repeats");
  expect(checking(untimed(events), mixed, { repeats: true })).not.toThrow();
  expect(checking(untimed(events), untimed(events), { repeats: true })).toThrow("400 of the 400");
});

test.each([harvardxSplit, lastSplit, timeSplit])(
  "%o is refused when it holds out far less than it meant to",
  (split) => {
    const loners = toDataset(
      ratings.map((row, at) => ({ ...row, user: at < 390 ? at : "regular", time: at < 398 ? 1 : 2 })),
    );
    expect(() => checkSplit(split(loners))).toThrow(/meant to hold out 40\. Use --split random/);
    expect(checkSplit(randomSplit(loners)).heldOut.users).toHaveLength(40);
  },
);

test("a date beyond the data is refused", () => {
  expect(() => checkSplit(timeSplit(toDataset(events), { holdout: "2030-01-01" }))).toThrow("no events to score on");
});
