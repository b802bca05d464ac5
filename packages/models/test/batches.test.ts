import { expect, test } from "vitest";
import { batched, singly } from "../src/algorithms/bayes/batches.ts";
import { allocateBursts } from "../src/algorithms/bayes/bursts.ts";
import { allocateChain, allocateFactorTable } from "../src/algorithms/bayes/chain.ts";
import { CONSTANTS } from "../src/algorithms/bayes/constants.ts";
import { allocateFeatures } from "../src/algorithms/bayes/features.ts";
import { allocateOrdinal } from "../src/algorithms/bayes/ordinal.ts";
import { transpose } from "../src/maths/sparse.ts";
import { Arena } from "../src/runtime/arena.ts";
import { normalSource } from "./data.ts";

const [USERS, ITEMS, EACH, DIMENSIONS] = [50, 600, 70, 16];

function drawFeatures(arrange) {
  const arena = new Arena(2 ** 24);
  // 37 and 600 share no factor, so a user's items are distinct, and in no order.
  const members = Int32Array.from({ length: USERS * EACH }, (_, at) => (37 * at) % ITEMS);
  const starts = Int32Array.from({ length: USERS + 1 }, (_, user) => user * EACH);
  const byUser = { starts: arena.copy(starts), members: arena.copy(members) };
  const byItem = transpose(arena, byUser, ITEMS);
  const features = allocateFeatures(arena, arrange(arena, byUser, byItem), USERS, DIMENSIONS);
  const users = allocateFactorTable(arena, "user", byUser, DIMENSIONS, [features]);
  const { normal } = normalSource("batches");
  users.deviations.set(users.deviations.map(() => normal()));
  const parts = {
    users,
    items: allocateFactorTable(arena, "item", byItem, DIMENSIONS, []),
    ordinal: allocateOrdinal(arena, [], [], USERS),
    bursts: allocateBursts(arena, byUser.starts, new Float64Array(), CONSTANTS),
    values: arena.floats(members.length),
    positions: byItem.positions,
    noise: 1,
  };
  arena.kernels.drawPriors(allocateChain(arena, parts, 1), 0, 0);
  return [...features.vectors, ...users.deviations];
}

test("features drawn in batches get the same values as features drawn one by one", () => {
  const expected = drawFeatures((_arena, _byUser, byItem) => singly(byItem));
  expect(expected).not.toContain(0);
  const gaps = drawFeatures(batched).map((value, at) => Math.abs(value - expected[at]));
  expect(Math.max(...gaps)).toBeLessThan(1e-4);
});
