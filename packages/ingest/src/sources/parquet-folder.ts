import { basename, dirname, relative, sep } from "node:path";
import { unescape as unescapeUrl } from "node:querystring";
import { openParquet, recordAt } from "../parquet/parquet.ts";
import { BYTES_PER_CELL, csvSource, ROWS_PER_BATCH } from "./as-csv.ts";
import { fileSource } from "./file.ts";
import { listFolder } from "./folder.ts";
import type { Source } from "./source.ts";

/** As Spark and Dask, DuckDB, and pyarrow and Polars name the files of one table. */
const PART = /^(part[-._]?\d.*|data_(\d+|[\da-f-]{36})|[\da-f]{32}(-\d+)?|\d+)(\.\w+)?\.parquet$/i;
/** A folder such as year=2020, whose name stands for a column. */
const PARTITION = /^([^=]+)=(.*)$/;
const NO_VALUE = "__HIVE_DEFAULT_PARTITION__";

/** The table that a folder of Parquet parts holds, or undefined for any other folder. */
export async function parquetFolderSource(folder: string): Promise<Source | undefined> {
  const parts = (await partsIn(folder)).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  if (parts.length === 0) return undefined;
  const files: Source[] = [];
  for (const part of parts) files.push(await fileSource(part));
  const checkUnchanged = async (): Promise<void> => {
    for (const file of files) await file.checkUnchanged?.();
  };
  const source = { ...files[0], name: folder, parquetParts: parts, checkUnchanged };
  return partitionOf(folder, parts[0]).size === 0 ? source : withPartitionColumns(source, parts);
}

async function partsIn(folder: string): Promise<string[]> {
  const paths = await listFolder(folder);
  const parts = named(paths, PART);
  if (parts.length > 0) return parts;
  // Names of any other kind, such as train-00001-of-00004.parquet, are parts if only their numbers differ.
  const files = named(paths, /\.parquet$/i);
  const stems = new Set(files.map((path) => basename(path).replace(/\d+/g, "0")));
  if (files.length > 1 && stems.size === 1 && files.length === named(paths, /^[^_]/).length) return files;
  const partitions = named(paths, PARTITION).map((path) => partsIn(path).catch(() => []));
  return [...(await Promise.all(partitions)).flat(), ...(PARTITION.test(basename(folder)) ? files : [])];
}

function named(paths: string[], name: RegExp): string[] {
  return paths.filter((path) => name.test(basename(path)));
}

function partitionOf(folder: string, part: string): Map<string, string> {
  const pairs = relative(folder, dirname(part))
    .split(sep)
    .map((name) => PARTITION.exec(name))
    .filter((pair) => pair !== null);
  return new Map(pairs.map(([, key, value]) => [unescapeUrl(key), value === NO_VALUE ? "" : unescapeUrl(value)]));
}

/** Most writers leave such columns out of the files, and one of them may be the user or the rating. */
async function withPartitionColumns(source: Source, parts: string[]): Promise<Source> {
  const { name, checkUnchanged } = source;
  const table = await openParquet(name, parts);
  const keys = [...partitionOf(name, parts[0]).keys()].filter((key) => !table.header.includes(key));
  if (keys.length === 0) return source;
  const header = [...table.header, ...keys];
  const size = table.rows * header.length * BYTES_PER_CELL;
  return csvSource({ name, size, format: "parquet", addedLines: 1, checkUnchanged }, async function* () {
    yield [header];
    for await (const { file, length, read } of table.groups()) {
      const partition = partitionOf(name, file);
      const values = keys.map((key) => partition.get(key) ?? "");
      const columns = await Promise.all(table.header.map((_, at) => read(at)));
      for (let start = 0; start < length; start += ROWS_PER_BATCH) {
        const batch = { length: Math.min(ROWS_PER_BATCH, length - start) };
        yield Array.from(batch, (_, row) => [...recordAt(columns, start + row), ...values]);
      }
    }
  });
}
