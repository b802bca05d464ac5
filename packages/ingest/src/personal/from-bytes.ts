import { MatineeError } from "@matinee/core";
import { unzipSync } from "fflate";
import { readError } from "../faults.ts";
import { checkLimit } from "../limits.ts";
import { encodingOf, utf16Of } from "../text/encoding.ts";
import { rowsIn } from "../text/rows.ts";
import { type OwnRatings, parseOwnTable, WATCHED, withWatched } from "./parse.ts";

const RATINGS = /^ratings\.csv$/i;

/** `readOwnRatings` for a text file or Letterboxd's zip that is already in memory, as in a browser. */
export function parseOwnRatings(name: string, bytes: Uint8Array): OwnRatings {
  const { ratings, outOf, dropped } = /\.zip$/i.test(name) ? parseZip(name, bytes) : parseText(name, bytes);
  return { ratings, outOf, dropped };
}

function parseText(name: string, bytes: Uint8Array): OwnRatings {
  checkLimit(name, "bytes in one person's file", bytes.length);
  const text = new TextDecoder(utf16Of(bytes) ?? encodingOf(bytes)).decode(bytes);
  return parseOwnTable({ name, ...rowsIn(name, text.replace(/\r\n?/g, "\n")) });
}

function parseZip(name: string, bytes: Uint8Array): OwnRatings {
  const [rated, watched] = [RATINGS, WATCHED].map((wanted) => {
    // The one nearest the top, since folders such as deleted/ have files of the same names.
    const [nearest] = Object.entries(unzip(name, bytes, wanted)).sort(([a], [b]) => a.length - b.length);
    return nearest && parseText(`${name}/${nearest[0]}`, nearest[1]);
  });
  if (!rated) throw new MatineeError("NOT_FOUND", `${name} holds no ratings.csv.`);
  return watched ? withWatched(rated, watched) : rated;
}

function unzip(name: string, bytes: Uint8Array, wanted: RegExp): Record<string, Uint8Array> {
  let size = 0;
  try {
    return unzipSync(bytes, {
      filter(member) {
        if (!wanted.test(member.name.replace(/.*\//, ""))) return false;
        size += member.originalSize;
        checkLimit(name, "bytes in one person's file", size);
        return true;
      },
    });
  } catch (error) {
    throw readError(name, error);
  }
}
