import { stat } from "node:fs/promises";
import { join } from "node:path";
import { MatineeError } from "@matinee/core";
import { checkReplaceable, writeAtomically } from "@matinee/core/node";
import { checkModelPath, load, toPublic } from "@matinee/models";
import { stringify } from "csv-stringify/sync";
import type { OutputFlags } from "../flags/common.ts";
import { Console } from "../output/console.ts";
import { describePublic } from "../output/public.ts";
import { count, plain } from "../output/text.ts";

interface ExportFlags extends OutputFlags {
  readonly out: string;
  readonly public?: boolean;
  readonly vectors?: boolean;
  readonly minUsers?: number;
}

const HEADER = "id,embedding\n";
const ROWS_PER_PIECE = 256;

export async function exportModel(modelFile: string, flags: ExportFlags): Promise<void> {
  if (!flags.public && !flags.vectors)
    throw new MatineeError("BAD_OPTION", "Say what to export: --public or --vectors.");
  return (flags.public ? exportPublic : exportVectors)(modelFile, flags);
}

function exportPublic(modelFile: string, flags: ExportFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const whole = await load(modelFile);
    await checkModelPath(flags.out);
    // A whole model can't be made again from a public one.
    if ((await stat(flags.out).catch(() => undefined))?.size && !(await load(flags.out)).minUsers)
      throw new MatineeError("WRITE_FAILED", `Will not write to ${flags.out}: it holds a model that is not public.`);
    const model = toPublic(whole, { minUsers: flags.minUsers });
    await model.save(flags.out);
    const result = {
      items: model.itemIds.length,
      minUsers: model.minUsers as number,
      modelBytes: (await stat(flags.out)).size,
    };
    io.result({ file: flags.out, ...result }, () => describePublic(flags.out, whole, result));
  });
}

/** Writes users.csv and items.csv, which PostgreSQL's COPY reads into a text and a pgvector column. */
function exportVectors(modelFile: string, flags: ExportFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const vectors = (await load(modelFile)).vectors();
    const { mode } = await stat(modelFile);
    const [users, items] = (["users", "items"] as const).map((side) => ({
      file: join(flags.out, `${side}.csv`),
      rows: vectors[side](),
      count: 0,
    }));
    // A data folder often has its own users.csv or items.csv.
    for (const { file } of [users, items]) await checkReplaceable(file, Buffer.from(HEADER), "vectors");
    for (const table of [users, items]) {
      function* pieces(): Generator<Uint8Array> {
        let piece = HEADER;
        for (const [id, vector] of table.rows) {
          // Ids are quoted and otherwise exact: this file is for a database, and \. alone would end its COPY.
          piece += stringify([[id, `[${Array.from(vector, (value) => Number(value.toPrecision(7)))}]`]], {
            quoted: true,
          });
          if (++table.count % ROWS_PER_PIECE > 0) continue;
          yield Buffer.from(piece);
          piece = "";
        }
        yield Buffer.from(piece);
      }
      // The vectors tell of each user's taste, so they are no more readable than the model.
      await writeAtomically(table.file, pieces(), { mode });
    }
    const { dimensions } = vectors;
    io.result({ directory: flags.out, users: users.count, items: items.count, dimensions }, () =>
      plain(
        `Wrote ${count(users.count)} users and ${count(items.count)} items, in ${dimensions} dimensions, to ${users.file} and ${items.file}.`,
      ),
    );
  });
}
