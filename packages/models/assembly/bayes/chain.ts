import { Regression } from "../maths/regression";
import { Floats, Ints } from "../simd/arrays";
import { gamma, openStream } from "../simd/random";
import { Bursts, drawBursts } from "./bursts";
import { drawRow, FactorTable, gatherRow, SLICE } from "./factor-table";
import { drawCutpoints, drawLatents, expectedRating, Ordinal } from "./ordinal";
import { drawPriorSlice } from "./priors";

@unmanaged
export class Workspace {
  regression: Regression;
  /** Each rating's prediction, bursts included. */
  means: Floats;
  /** `spareLength` and `termsLength` values. */
  spare: Floats;
  terms: Floats;
  /** Room for a slice for each feature of a batch. */
  slices: Floats;
}

@unmanaged
export class Chain {
  users: FactorTable;
  items: FactorTable;
  ordinal: Ordinal;
  bursts: Bursts;
  /** In the users' order: each rating, or its level if ordinal; and where it stands in the items' order. */
  values: Floats;
  positions: Ints;
  /** In the items' order: what the biases and factors should add up to. The users' step writes it. */
  targets: Floats;
  /** The precision that all ratings share. */
  noise: f32;
  relaxation: f32;
  priorRate: f32;
  key: i32;
  /** The address of each thread's Workspace. */
  workspaces: Ints;
  /** Each user's squared error over every `lossStride`th rating, for the learning curve. */
  losses: Floats;
  lossStride: i32;
}

/** For each user in turn, draws the latent ratings z, the cutpoints, the bursts, and then the factors given z - bursts. */
export function drawUsers(chain: Chain, task: i32, thread: i32): void {
  const space = changetype<Workspace>(chain.workspaces[thread]);
  for (let user = chain.users.tasks[task]; user < chain.users.tasks[task + 1]; user++) drawUser(chain, user, space);
}

function drawUser(chain: Chain, user: i32, space: Workspace): void {
  const work = space.regression;
  const ordinal = chain.ordinal;
  const start = chain.users.starts[user];
  const values = chain.values.from(start);
  const root = Mathf.sqrt(chain.noise) * chain.users.roots[user];
  const timed = chain.bursts.count > 0;
  const means = timed ? space.means : work.fitted;

  openStream(chain.key, user);
  gatherRow(work, chain.users, chain.items, user);
  if (timed) for (let at = 0; at < work.count; at++) means[at] = work.fitted[at] + chain.bursts.offsets[start + at];
  chain.losses[user] = sampleLoss(chain, user, work, means, root);
  if (ordinal.levels > 0) {
    drawLatents(work, ordinal.cutpoints.from(user * (ordinal.levels + 1)), values, means, root, space.spare);
    if (ordinal.levels > 2) drawCutpoints(work, ordinal, user, values, means, root * root, space.spare, space.terms);
  } else {
    for (let at = 0; at < work.count; at++) work.errors[at] = values[at] - means[at];
  }
  if (timed) drawBursts(work, chain.bursts, user, start, root * root, space.spare);
  const positions = chain.positions.from(start);
  const targets = chain.targets;
  for (let at = 0; at < work.count; at++) targets[positions[at]] = work.fitted[at] + work.errors[at];
  drawRow(work, chain.users, user, chain.noise, chain.relaxation);
}

function sampleLoss(chain: Chain, user: i32, work: Regression, means: Floats, root: f32): f32 {
  const ordinal = chain.ordinal;
  const start = chain.users.starts[user];
  const cutpoints = ordinal.cutpoints.from(user * (ordinal.levels + 1));
  let loss: f32 = 0;
  for (
    let at = (chain.lossStride - (start % chain.lossStride)) % chain.lossStride;
    at < work.count;
    at += chain.lossStride
  ) {
    const value = chain.values[start + at];
    let error = value - means[at];
    if (ordinal.levels > 0) {
      error = expectedRating(ordinal.steps, cutpoints, ordinal.levels, means[at], 1 / (root * work.roots[at]));
      for (let level = 0; level <= i32(value); level++) error -= ordinal.steps[level];
    }
    loss += error * error;
  }
  return loss;
}

/** Draws each item's factors, given the targets that the users' step left. */
export function drawItems(chain: Chain, task: i32, thread: i32): void {
  const work = changetype<Workspace>(chain.workspaces[thread]).regression;
  for (let item = chain.items.tasks[task]; item < chain.items.tasks[task + 1]; item++) {
    const targets = chain.targets.from(chain.items.starts[item]);
    openStream(chain.key, item);
    gatherRow(work, chain.items, chain.users, item);
    for (let at = 0; at < work.count; at++) work.errors[at] = targets[at] - work.fitted[at];
    drawRow(work, chain.items, item, chain.noise, chain.relaxation);
  }
}

/** A task is one slice of one side; the users' come first. */
export function drawPriors(chain: Chain, task: i32, thread: i32): void {
  const slices = chain.users.width / SLICE;
  const spare = changetype<Workspace>(chain.workspaces[thread]).slices;
  openStream(chain.key, task);
  drawPriorSlice(
    task < slices ? chain.users : chain.items,
    SLICE * (task % slices),
    chain.priorRate,
    chain.relaxation,
    spare,
  );
}

/** The precision of `count` zero-mean normal values with this sum of squares, under a Gamma(1, priorRate) prior. */
export function drawPrecision(key: i32, count: f64, squares: f64, priorRate: f64): f32 {
  openStream(key, 0);
  return gamma(1 + 0.5 * count, priorRate + 0.5 * squares);
}
