import { join } from "node:path";
import { feedbackOf, toDataset } from "@matinee/core";
import { expect, test } from "vitest";
import { fingerprint, type ReadOptions, readRatings } from "../src/index.ts";
import { file, folder, rowsOf } from "./files.ts";

const read = (text: string, options?: ReadOptions) => readRatings(file(text), options);
const CLICKS = "user,item,event\nana,tent,view\nana,tent,purchase\nbo,stove,view\n";

test.each(["user,item\n1,7\n1,7\n", "1,7\n1,7\n", "1 7\n1 7\n", "1\t7\r\n1\t7"])("%j is two events", async (text) => {
  const { data, reading } = await read(text);
  expect([rowsOf(data).join(" "), feedbackOf(data), reading.merged]).toEqual(["1,7 1,7", "events", 0]);
});

test.each(["quantity", "count", "Plays", "weight", "hours_played"])(
  "%s is a weight, unless ratings are asked for",
  async (name) => {
    const text = `user,item,${name}\na,x,3\na,y,2.5\n`;
    const { data } = await read(text);
    expect([data.ratings, data.weights]).toEqual([undefined, Float32Array.of(3, 2.5)]);
    expect((await read(text, { feedback: "ratings" })).data.ratings).toEqual(Float32Array.of(3, 2.5));
  },
);

test("kinds count once, unless weights say otherwise", async () => {
  const { data } = await read(CLICKS);
  expect([data.kindNames, data.kinds, data.weights]).toEqual([["view", "purchase"], Uint8Array.of(0, 1, 0), undefined]);
  expect((await read(CLICKS, { weights: { view: 1, purchase: 5 } })).data.weights).toEqual(Float32Array.of(1, 5, 1));
  await expect(read(CLICKS, { weights: { view: 1 } })).rejects.toThrow('leaves out "purchase"');
});

test("ratings that are all the same are events, and any ratings can be", async () => {
  expect((await read("a,x,1\na,y,1\n")).data).toMatchObject({ feedback: "events", ratings: Float32Array.of(1, 1) });
  const { data } = await read("user,item,rating\na,x,4\na,y,NA\n", { feedback: "events" });
  expect([data.ratings, data.itemIds]).toEqual([undefined, ["x", "y"]]);
});

test("invoice lines lose guests and returns, and give the dataset that their rows give", async () => {
  const { data, reading } = await read(`InvoiceNo,StockCode,Description,Quantity,InvoiceDate,UnitPrice,CustomerID
1,A1,"MUG, RED",6,2021-03-01 08:00:00,2.5,12.0
2,B2,LAMP,1,2021-03-01 09:00:00,9,
C3,A1,"MUG, RED",-6,2021-03-02 08:00:00,2.5,12.0
`);
  expect(reading).toMatchObject({ dropped: 2, guests: 1, weightless: 1 });
  const rows = [{ user: 12n, item: "A1", weight: "6", time: new Date("2021-03-01T08:00Z") }];
  expect(data).toEqual(toDataset(rows, { items: [{ id: "A1", title: "MUG, RED" }] }));
});

test("a folder's events are found beside a catalogue named after their items", async () => {
  const path = folder({
    "user_artists.dat": "userID\tartistID\tweight\n1\t2\t30\n",
    "artists.dat": "id\tname\n2\tAbba\n3\tBlur\n",
  });
  for (const source of [path, join(path, "user_artists.dat")]) {
    expect([...(await readRatings(source)).data.catalogue.values()].map(({ title }) => title)).toEqual([
      "Abba",
      "Blur",
    ]);
  }
});

test("a folder of training and test files lists them", async () => {
  await expect(readRatings(folder({ "train.csv": CLICKS, "test.csv": CLICKS }))).rejects.toThrow(
    /test\.csv.*train\.csv/,
  );
});

test("the fingerprint tells ratings, weights and kinds apart", async () => {
  const texts = ["rating\na,x,1", "weight\na,x,1", "weight\na,x,2", "kind\na,x,view", "kind\na,x,cart"];
  const prints = await Promise.all(texts.map(async (text) => fingerprint((await read(`user,item,${text}`)).data)));
  expect(new Set(prints).size).toBe(texts.length);
});

test("a weight with thousands is read where that is plain, and refused where it could be a fraction", async () => {
  const weighing = (weight) => read(`user;item;quantity\na;x;3\na;y;${weight}\n`);
  expect((await weighing("1 200")).data.weights).toEqual(Float32Array.of(3, 1200));
  await expect(weighing("1.200")).rejects.toThrow('line 3, column 3: "1.200" could be a fraction or thousands');
  await expect(weighing("1,200")).rejects.toThrow("no thousands separator");
});

test("a spreadsheet's day numbers are dates under any name for times", async () => {
  expect((await read("user,item,timestamp\na,x,25570.5\n")).data.times).toEqual(Float64Array.of(1.5 * 86_400));
});

test("an id in quotes is no comment, whatever it starts with", async () => {
  const { data } = await read('user,item\n"a\nb",x\n# c,x\n"# d",y\n"# a note, saved by a spreadsheet",\n"% e",z\n');
  expect(data.userIds).toEqual(["a\nb", "# d", "% e"]);
});
