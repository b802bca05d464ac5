import { describe, expect, test } from "vitest";
import { type ReadOptions, readRatings } from "../src/index.ts";
import { file, rowsOf } from "./files.ts";

const read = (text: string, options?: ReadOptions) => readRatings(file(text), options);
const lines = (length, line) => Array.from({ length }, (_, row) => `${line(row)}\n`).join("");
const ROWS = [
  ["1", "10", 4],
  ["2", "20", 3],
];

describe("a rating that stands apart", () => {
  const text = `user,item,rating\n${lines(40, (row) => `u${row % 7},i${row},${row === 30 ? 99 : 1 + (row % 5)}`)}`;

  test("is refused at its line", async () => {
    await expect(read(text)).rejects.toThrow(
      /line 32, column 3: expected a rating from 1 to 5, found "99".*--missing 99.*--scale 1\.\.99/,
    );
  });

  test("is dropped as missing, or accepted by a scale", async () => {
    expect((await read(text, { missing: 99, scale: [1, 5] })).reading.dropped).toBe(1);
    expect((await read(text.replace(",99", ",?"), { missing: "?" })).reading.dropped).toBe(1);
    expect((await read(text, { scale: [1, 99] })).data.ratings).toHaveLength(40);
  });
});

test.each([
  [
    "the rating that varies within an item",
    "item,score,user,my_rating\na,7.1,x,9\na,7.1,y,2\n",
    { user: "user", item: "item", rating: "my_rating" },
  ],
  ["times with no header", "1\t5\t1600000000\n2\t5\t1600000009\n", { user: 1, item: 2, time: 3 }],
  ["times under an unknown name", "user,item,when\n1,5,1600000000\n", { user: "user", item: "item", time: "when" }],
  ["kinds with no header", "ana,tent,view\nbo,tent,purchase\n", { user: 1, item: 2, kind: 3 }],
  ["a price, which is no rating", "user,item,price\n1,5,3\n1,6,4\n", { user: "user", item: "item" }],
  ["an item's type, which is no kind", "user,item,type\n1,5,film\n2,5,film\n", { user: "user", item: "item" }],
  ["an id beside its name", "user_id,username,sku\n1,ana,5\n1,ana,6\n", { user: "user_id", item: "sku" }],
  [
    "the surer names, beside an email and a SKU",
    "email,session_id,product_sku,product_id\na@example.com,1,x,5\na@example.com,2,x,6\n",
    { user: "session_id", item: "product_id" },
  ],
  ["ids with blanks between tabs", "Ana Li\tUp\t4\nBo Wu\tBig\t3\n", { user: 1, item: 2, rating: 3 }],
  ["a toy's times", "1,7,5,1\n2,8,3,2\n3,7,4,3\n", { user: 1, item: 2, rating: 3, time: 4 }],
  ["R's made-up names", "V1,V2,V3\n1,5,4\n", { user: "V1", item: "V2", rating: "V3" }],
])("finds %s", async (_, text, columns) => expect((await read(text)).reading.columns).toEqual(columns));

test.each([
  ["user,item,rating,score\nx,a,1,9\ny,a,2,3\n", '"rating" and "score" could each be the rating'],
  ["user,song_id,artist_id\nx,1,7\nx,2,7\n", '"song_id" and "artist_id" could each be the item'],
  [`user,item,rating,verdict\n${lines(6, (row) => `u${row},a,7.81,${row}`)}`, 'while "verdict" varies'],
  ["user,item,rating\n1,5,1600000000\n", "holds times, not ratings"],
  ["user,item,seconds\n1,5,1600\n2,5,300\n", "--feedback events"],
  ["0,7,450,4\n1,7,451,3\n2,8,450,5\n", "--columns=-,user,item,rating"],
  ["0,7,450\n1,7,451\n2,8,450\n", "--columns=-,user,item"],
  ["7,1,4200,view,1600000000\n", "--columns user,item,-,kind,time"],
  ["7,1,1600000000,4\n7,2,1600000009,3\n", "--columns user,item,time,rating"],
  [lines(20, (row) => `u${row % 3},i${row},${4000 + row}`), "looks more like ids than ratings"],
  ["person,Up,Big\nana,5,\nbo,4,2\n", "one row per rating"],
  ["title,ana,bo,cy\nUp,5,3,\nBig,4,2,1\n", "one row per rating"],
  [",10,20,30\nana,5,3,1\nbo,4,2,5\ncy,1,1,2\n", "one row per rating"],
  [",1,2,3,4,5\n1,5,3,1,,2\n2,4,2,5,1,\n3,1,,2,4,4\n", "one row per rating"],
  ["2 3 4\nana 101 3\nana 102 1\nbo 101 2\nbo 103 3\n", "line 1: this looks like the numbers of users"],
  ["50 80 2000\n7001 9001 4\n7002 9002 3\n", "line 1: this looks like the numbers of users"],
  ["who,what,verdict\n1,10,4.5\n", "one row per rating"],
  ["900 1600 100000\n1 10 4\n2 20 3\n", "line 1: this looks like the numbers of users, items and ratings"],
  ["2 20\n1 10 4\n2 20 3\n", "line 1: this looks like the numbers"],
])("stops at %j", async (text, message) => {
  await expect(read(text)).rejects.toMatchObject({ code: "BAD_DATA", message: expect.stringContaining(message) });
});

test.each(
  Object.entries({
    "Matrix Market": "%%MatrixMarket matrix coordinate real general\n% made by hand\n2 20 2\n1 10 4\n2 20 3\n",
    comments: "# ratings by user and item, in that order\n1 10 4\n# 7 8\n2 20 3\n% the end\n",
    "a header in a comment": "# item user rating\n10 1 4\n20 2 3\n",
    "blanks and tabs": "1 10\t4\n2\t20  3\n",
    "blanks after quotes": '"1" ,"10"  ,4\n2,20,3\n',
    "write.table's row names": '"user" "item" "rating"\n"17" 1 10 4\n"5" 2 20 3\n',
  }),
)("reads %s", async (_, text) => expect(rowsOf((await read(text)).data)).toEqual(ROWS));

test("an order is marked as assumed, unless names or the caller give it", async () => {
  const readings = [
    read("a,b,4\n"),
    read("a,b,4\n", { columns: ["item", "user", "rating"] }),
    read("user,item,rating\na,b,4\n"),
  ];
  expect((await Promise.all(readings)).map(({ reading }) => reading.assumed)).toEqual([true, undefined, undefined]);
});

test("an accent is one id however it is spelled", async () => {
  expect((await read("No\u00ebl,a,1\nNoe\u0308l,b,2\n")).data.userIds).toEqual(["No\u00ebl"]);
});
