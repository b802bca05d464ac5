// The ordered probit (Albert and Chib 1993), with each user's own cutpoints: a rating is the level whose interval
// holds a latent normal value.

import { Regression } from "../maths/regression";
import { Floats } from "../simd/arrays";
import { addProduct, divide, first, multiply, splat, subtract, total } from "../simd/lanes";
import { cumulative } from "../simd/normal";
import { normals, truncatedNormals, uniforms } from "../simd/random";

@unmanaged
export class Ordinal {
  /** 0 when ratings are taken as real numbers instead. */
  levels: i32;
  /** The lowest rating, then the rise to each further level, then zeros. */
  steps: Floats;
  /** `levels + 1` for each user. The outer two stand for infinity. */
  cutpoints: Floats;
  /** For each inner level, the share of all ratings below its middle. Widening a level pushes the rest apart in those proportions. */
  shares: Floats;
  /** `levels - 2` for each user: the log of each inner level's width. */
  logWidths: Floats;
  /** Their joint normal prior: a mean and a precision matrix. */
  priorMeans: Floats;
  priorPrecisions: Floats;
}

/** Below this, 32 bits could not tell a level's ends apart. */
const LEAST_LOG_WIDTH: f32 = -7;

/** The mean rating when the latent value is normal: steps[0] + sum of steps[l] Phi((latent - cutpoints[l]) / deviation). */
export function expectedRating(steps: Floats, cutpoints: Floats, levels: i32, latent: f32, deviation: f32): f32 {
  const inverse = splat(1 / deviation);
  let sum = splat(0);
  for (let at = 1; at < levels; at += 4) {
    sum = addProduct(sum, steps.lanes(at), cumulative(multiply(subtract(splat(latent), cutpoints.lanes(at)), inverse)));
  }
  return steps[0] + total(sum);
}

/** Draws each rating's latent value, leaving in `errors` how far it is above `means`. `spare` holds a value per rating. */
export function drawLatents(
  work: Regression,
  cutpoints: Floats,
  codes: Floats,
  means: Floats,
  root: f32,
  spare: Floats,
): void {
  const errors = work.errors;
  for (let at = 0; at < work.count; at++) {
    const level = i32(codes[at]);
    errors[at] = cutpoints[level] - means[at];
    spare[at] = cutpoints[level + 1] - means[at];
  }
  for (let at = 0; at < work.count; at += 4) {
    const scale = multiply(work.roots.lanes(at), splat(root));
    errors.setLanes(
      at,
      divide(truncatedNormals(multiply(errors.lanes(at), scale), multiply(spare.lanes(at), scale)), scale),
    );
  }
}

// Per cutpoint, the terms of the errors' energy as a quadratic in the cutpoints' moves.
const SLOPE = 0;
const CURVATURE = 1;
const COUPLING = 2;
/** Ratings at the level above the cutpoint. */
const COUNT = 3;
const MOVED = 4;
const TERMS = 8;

export function termsLength(levels: i32): i32 {
  return TERMS * (levels + 1);
}

/**
 * Draws a user's level widths by Metropolis-Hastings. Each latent value keeps its place within its level as the
 * cutpoints move, so they mix as well as if it had been integrated out, and no normal probability is needed.
 */
export function drawCutpoints(
  work: Regression,
  ordinal: Ordinal,
  user: i32,
  codes: Floats,
  means: Floats,
  precision: f32,
  places: Floats,
  terms: Floats,
): void {
  const levels = ordinal.levels;
  const cutpoints = ordinal.cutpoints.from(user * (levels + 1));
  const errors = work.errors;
  terms.clear(termsLength(levels));
  for (let at = 0; at < work.count; at++) {
    const level = i32(codes[at]);
    const inside = (means[at] + errors[at] - cutpoints[level]) / (cutpoints[level + 1] - cutpoints[level]);
    // The outer levels have one end, and go where it goes.
    const upper = select<f32>(1, inside, level === 0) * f32(level !== levels - 1);
    const lower: f32 = 1 - upper;
    const weight = precision * work.roots[at] * work.roots[at];
    const below = terms.from(TERMS * level);
    below.setLanes(0, addProduct(below.lanes(0), f32x4(errors[at], lower, upper, 0), splat(weight * lower)));
    below[COUNT] += 1;
    below.setLanes(TERMS, addProduct(below.lanes(TERMS), f32x4(errors[at], upper, 0, 0), splat(weight * upper)));
    places[at] = upper;
  }
  for (let inner = 0; inner < levels - 2; inner++)
    proposeWidth(ordinal, ordinal.logWidths.from(user * (levels - 2)), inner, terms);
  for (let cut = 1; cut < levels; cut++) cutpoints[cut] += terms[TERMS * cut + MOVED];
  for (let at = 0; at < work.count; at++) {
    const below = terms.from(TERMS * i32(codes[at]));
    errors[at] += below[MOVED] + places[at] * (below[TERMS + MOVED] - below[MOVED]);
  }
}

function proposeWidth(ordinal: Ordinal, logWidths: Floats, inner: i32, terms: Floats): void {
  const levels = ordinal.levels;
  const precisions = ordinal.priorPrecisions.from(inner * (levels - 2));
  const count = terms[TERMS * (inner + 1) + COUNT];
  const step: f32 = (2 * first(normals())) / Mathf.sqrt(precisions[inner] + count);
  if (logWidths[inner] + step < LEAST_LOG_WIDTH) return;
  const growth = Mathf.exp(logWidths[inner] + step) - Mathf.exp(logWidths[inner]);
  const up = growth * ordinal.shares[inner];
  const down = up - growth;

  let gain = step * (count - 0.5 * precisions[inner] * step);
  for (let other = 0; other < levels - 2; other++)
    gain -= step * precisions[other] * (logWidths[other] - ordinal.priorMeans[other]);
  for (let cut = 1; cut < levels; cut++) {
    const term = terms.from(TERMS * cut);
    const move = cut > inner + 1 ? up : down;
    const next = cut > inner ? up : down;
    gain -= move * (term[SLOPE] + term[CURVATURE] * (term[MOVED] + 0.5 * move));
    gain -= term[COUPLING] * (move * term[TERMS + MOVED] + next * (term[MOVED] + move));
  }
  if (Mathf.log(first(uniforms())) >= gain) return;
  logWidths[inner] += step;
  for (let cut = 1; cut < levels; cut++) terms[TERMS * cut + MOVED] += cut > inner + 1 ? up : down;
}
