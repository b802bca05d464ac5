import { isUtf8 } from "node:buffer";
import fc from "fast-check";
import { expect, test } from "vitest";
import { FUZZ, mutations, unlessRefused } from "../../core/test/fuzz.ts";
import { allocateRows, firstRows } from "../src/schema/rows.ts";
import { findDialect } from "../src/text/dialect.ts";
import { readFast } from "../src/text/fast-reader.ts";
import { readGeneral } from "../src/text/general-reader.ts";
import { IdTables } from "../src/text/id-table.ts";
import { scanText } from "../src/text/text-reader.ts";
import { rowsOf } from "./files.ts";

const REQUEST = { choice: new Map() };
const TABLES = [
  "userId,movieId,rating,timestamp\n1,31,2.5,1260759144\n1,1029,3,1260759179000\n2,31,NA,\n",
  "1::122::5::838985046\n1::185::4.5::838983525\n2::122::3::838983392\n",
  '"User-ID";"ISBN";"Book-Rating"\r\n"7";"034545104X";"3,5"\r\n"8";"0155061224";"0"\r\n',
  '"","user","item","rating","title","genres"\n"1",1,2,5,"Birds, ""The"" (1963)","Horror"\n"2",2,3,4,"Amélie","A|B"\n',
  "user\titem\trating\tdate\nana\t007\t-1\t2020-02-29\nbo\t7\t1e1\t2021-03-04 05:06:07\n",
  '1 2 3\n"a b" 5 4.5\n',
  "1,2\n3,4\n",
  "user,item,event,quantity,time\nana,1,view,2,1700000000\n,2,cart,-1,\nNA,3,view,1.5,2020-01-01\n",
];
const TOKENS = [
  '"',
  '""',
  ",",
  ";",
  "::",
  "\t",
  " ",
  "\n",
  "\r",
  "\r\n",
  "\0",
  "\ufeff",
  "\u00a0",
  ".",
  "0",
  "#",
  "4294967296",
];

test("any bytes give a dataset or one of our errors", async () => {
  const property = fc.asyncProperty(
    mutations(TABLES, TOKENS),
    fc.integer({ min: 8, max: 200 }),
    async (bytes, size) => {
      async function* open() {
        yield bytes;
      }
      const source = { name: "fuzz", size: bytes.length, checksummed: false, gzipped: false, open };
      const data = await unlessRefused(() => scanText(source, REQUEST, { threads: 1 }, size));
      return !data || (rowsOf(data).every(([user, item]) => user && item) && data.ratings.every(Number.isFinite));
    },
  );
  await fc.assert(property, FUZZ);
});

test("whatever the fast reader accepts, the general reader reads alike", () => {
  const cases = TABLES.map((table) => {
    const dialect = findDialect("fuzz", table, REQUEST);
    const body = table.split("\n").slice(dialect.headerLines).join("\n");
    return fc.tuple(fc.constant(dialect), mutations([body], TOKENS));
  });
  const property = fc.property(fc.oneof(...cases), ([dialect, bytes]) => {
    const read = (reader) => {
      const [tables, rows] = [new IdTables(), allocateRows(dialect, 32)];
      const tally = reader(Buffer.concat([bytes, Buffer.from("\n")]), dialect, tables, rows);
      const { users, items, kinds } = tables.takeNew();
      const ids = { userIds: users, itemIds: items };
      const kept = firstRows(rows, tally?.count ?? 0);
      const events = { weights: [...kept.weights], kinds: [...kept.kinds].map((kind) => kinds[kind]) };
      return tally && { tally, events, rows: rowsOf({ ...kept, ...ids }) };
    };
    const fast = isUtf8(bytes) && read(readFast);
    if (fast) expect(read(readGeneral), JSON.stringify(`${bytes}`)).toEqual(fast);
  });
  fc.assert(property, FUZZ);
});
