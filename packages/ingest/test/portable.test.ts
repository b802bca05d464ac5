import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { parseOwnRatings } from "../dist/portable.js";

const GOODREADS = "Title,My Rating,Exclusive Shelf\nLes Misérables à Noël,4,read\nDune,0,to-read\n";

test("imports nothing of Node's", () => {
  expect(readFileSync(new URL("../dist/portable.js", import.meta.url), "utf8")).not.toMatch(
    /node:|"csv-parse\/sync"|Buffer\./,
  );
});

test.each([
  ["UTF-8", Buffer.from(GOODREADS)],
  ["a byte-order mark and CRLF", Buffer.from(`\ufeff${GOODREADS.replaceAll("\n", "\r\n")}`)],
  ["an old Mac's line ends", Buffer.from(GOODREADS.replaceAll("\n", "\r"))],
  ["UTF-16 with tabs", Buffer.from(`\ufeff${GOODREADS.replaceAll(",", "\t")}`, "utf16le")],
  ["Windows-1252 with semicolons", Buffer.from(GOODREADS.replaceAll(",", ";"), "latin1")],
])("reads an export in %s", (_, bytes) => {
  expect(parseOwnRatings("books.csv", bytes)).toEqual({
    ratings: [{ title: "Les Misérables à Noël", rating: 4 }],
    outOf: 5,
    dropped: 1,
  });
});

test.each([
  ["a.zip", Buffer.from("no archive"), /truncated or corrupt/],
  ["a.zip", zipSync({ "diary.csv": Buffer.from("a,b") }), /holds no ratings.csv/],
  ["a.zip", zipSync({ "ratings.csv": new Uint8Array(20_000_001) }, { level: 1 }), /past the limit/],
  ["a.csv", Buffer.from("<html>"), /HTML/],
])("refuses a bad %s", (name, bytes, message) => {
  expect(() => parseOwnRatings(name, bytes)).toThrow(message);
});
