import { embed } from "../maths/embedding.ts";
import { leadingSubspace, type SubspaceOptions } from "../maths/subspace.ts";
import { copyOut } from "../runtime/arena.ts";
import type { Events } from "./events.ts";
import { mapLinks, placeLinks, strongestLinks } from "./links.ts";
import type { Links, Source } from "./source.ts";

const EVEN = { user: 0.5, item: 0.5 };

/**
 * With R the confidences, U and D the users' and the items' degrees, and P = D^-1/2 R' U^-1 R D^-1/2:
 *
 *     links = D^-power (P - sharpening P P) D^power
 */
export function graphLinks(events: Events, kept: number, power: number, sharpening: number): Promise<Links> {
  const { pool } = events;
  const { arena } = pool;
  return arena.during(async () => {
    const byItem = events.normalised("item", { user: 0.5, item: 0.5 + power });
    const byUser = events.normalised("user", { user: 0.5, item: 0.5 - power });
    const plain = await strongestLinks(pool, byItem, byUser, kept);
    if (sharpening === 0) return plain;
    const sharpener = mapLinks(plain, (value, from, to) => +(from === to) - sharpening * value);
    return strongestLinks(pool, placeLinks(arena, withDiagonal(sharpener)), placeLinks(arena, plain), kept);
  });
}

/** Where a row was too full to keep its own item, puts it there in place of the row's weakest link. */
function withDiagonal({ starts, members: given, values }: Links): Links {
  const members = given.slice();
  for (let item = 0; item + 1 < starts.length; item++) {
    const own = members.subarray(starts[item], starts[item + 1]);
    if (own.length === 0 || own.includes(item)) continue;
    // A full row is a heap, with its weakest link first.
    own[0] = item;
    values[starts[item]] = 1;
  }
  return { starts, members, values };
}

/** For each rank, D^-power V V' D^power, where V holds so many of P's leading eigenvectors. */
export function lowRankParts(
  events: Events,
  ranks: readonly number[],
  power: number,
  rounds: SubspaceOptions["rounds"],
): Promise<Required<Pick<Source, "kind" | "factors" | "values">>[]> {
  const { pool, degrees } = events;
  const { arena } = pool;
  return arena.during(async () => {
    const rank = Math.max(...ranks);
    const [byUser, byItem] = [events.normalised("user", EVEN), events.normalised("item", EVEN)];
    const basis = await leadingSubspace(pool, byUser, byItem, { rank, rounds, key: events.nextKey() });
    const values = degrees.item.map((degree) => degree ** (-2 * power));
    return ranks.map((width) => {
      const factors = copyOut(embed(arena, basis, width, rank));
      for (let item = 0; item < factors.count; item++) factors.scales[item] *= degrees.item[item] ** power;
      return { kind: "factors", factors, values };
    });
  });
}
