import fc from "fast-check";
import { expect, test } from "vitest";
import { findTimeFormat, looksLikeTime, parseTime } from "../src/schema/times.ts";

const read = (text) => parseTime(text, findTimeFormat([text]));
// 18,266 days after 1 January 1970.
const FIFTH_OF_JANUARY = 18_266 * 86_400;

test.each([
  ["05-JAN-20", 0],
  ["5 January 2020", 0],
  ["Sunday, January 5th, 2020", 0],
  ["Jan. 5, 2020", 0],
  ["2020-Jan-05", 0],
  ["2020/1/5", 0],
  ["20200105", 0],
  ["January 2020", -96],
  ["Jan 5 2020 EST", 5],
  ["Jan 5, 2020 10:00:00+01:00", 9],
  ["Jan 5, 2020 at 10:30 PM", 22.5],
  ["Jan 5, 2020, 12:15 am", 0.25],
  ["Jan 5 2020 10:00 GMT-3", 13],
  ["Sun, 05 Jan 2020 10:00:00 PST", 18],
  ["Sun Jan 05 10:00:00 -0800 2020", 18],
  ["Sun Jan  5 10:00:00 UTC 2020", 10],
  ["Sun Jan 05 2020 10:00:00 GMT+0530 (India Standard Time)", 4.5],
  ["05/Jan/2020:10:00:00 +0100", 9],
  ["05JAN2020:10:00:00", 10],
  ["05-JAN-20 01.30.00.000000 PM", 13.5],
  ["20200105T100000Z", 10],
  ["20200105T1000-0130", 11.5],
  ["20200105T10:00:00", 10],
  ["20200105100000", 10],
  ["2020-01-05 10:00:00+01", 9],
  ["2020-01-05 10:00:00 +0000 UTC", 10],
  ["2020-01-05T24:00:00", 24],
  ["15.01.2020 10:00", 250],
  ["1/15/20, 1:00 PM", 253],
])("%s is %d hours into 5 January 2020", (text, hours) => {
  expect(read(text)).toBe(FIFTH_OF_JANUARY + hours * 3600);
  expect(looksLikeTime(text)).toBe(true);
});

test.each([
  "31 Feb 2020",
  "Feb 29, 2021 10:00",
  "31-APR-20",
  "20200230T100000Z",
  "20200230",
  "2020-13-01",
  "2020-01-05 25:00",
  "2020-01-05 10:61",
  "2020-01-05 10:00:61",
  "2020-01-05 10:00 and later",
  "Jan 5, 2020 10:00 IST",
  "March of the Penguins 2005",
  "10:00",
  "",
])("%j is no time", (text) => expect(read(text)).toBeNaN());

test("an instant survives each of the ways that Date prints it", () => {
  const property = fc.property(fc.integer({ min: 0, max: 4e9 }), (seconds) => {
    const date = new Date(seconds * 1000);
    const texts = [date.toISOString(), date.toUTCString(), date.toString(), date.toISOString().replace(/[-:]/g, "")];
    expect(texts.map(read)).toEqual(texts.map(() => seconds));
  });
  fc.assert(property, { seed: 1 });
});
