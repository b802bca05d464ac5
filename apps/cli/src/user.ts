import { excerpt, MatineeError } from "@matinee/core";
import { readOwnRatings } from "@matinee/ingest";
import type { FoldedUser, Model, User } from "@matinee/models";
import type { OutputFlags } from "./flags/common.ts";
import type { Console } from "./output/console.ts";
import { count } from "./output/text.ts";
import { noteUnmatched } from "./unmatched.ts";

export interface UserFlags extends OutputFlags {
  readonly user?: string;
  readonly ratings?: string;
  readonly outOf?: number;
}

/** The user that `--user` or `--ratings` names. Says what the model will not know about them. */
export async function userFrom(model: Model, flags: UserFlags, io: Console): Promise<User> {
  const { user, ratings } = flags;
  if (ratings !== undefined) return foldInFile(model, ratings, flags, io);
  if (user === undefined) throw new MatineeError("BAD_OPTION", "Say who it is for, with --user or --ratings.");
  if (!model.hasUser(user)) io.note(`The model does not know user ${excerpt(user)}, so this is not personalised.`);
  return user;
}

async function foldInFile(model: Model, path: string, flags: UserFlags, io: Console): Promise<FoldedUser> {
  const { ratings: rows, dropped, outOf } = await readOwnRatings(path);
  const folded = model.foldIn({ ratings: rows, outOf: flags.outOf ?? outOf });
  const unrated = model.scale ? rows.filter(({ rating }) => rating === undefined).length : 0;
  const noun = model.scale && unrated === 0 ? "ratings" : "rows";
  io.note(`Matched ${count(rows.length - folded.unmatched.length)} of ${count(rows.length)} ${noun}.`);
  noteUnmatched(folded.unmatched, flags, io);
  if (unrated > 0) io.note(`Rows with no rating, whose items count only as seen: ${count(unrated)}.`);
  if (dropped > 0) io.note(`Rows ignored, as wishes, returns or rows with no item: ${count(dropped)}.`);
  if (folded.matched === 0)
    io.note(`With no ${model.scale ? "ratings" : "events"} to go on, this is not personalised.`);
  return folded;
}
