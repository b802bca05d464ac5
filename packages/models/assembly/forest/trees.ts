import { Bytes, Floats, Ints } from "../simd/arrays";
import { add, first } from "../simd/lanes";
import { openStream, uniforms } from "../simd/random";

export const BINS = 64;

/** Regression trees. A node is a leaf if it is its own child; otherwise its children are `child` and `child + 1`. */
@unmanaged
export class Trees {
  count: i32;
  /** The room for nodes in each tree. */
  pitch: i32;
  depth: i32;
  /** Three words for each node: its feature, its threshold, and its child. */
  nodes: Ints;
  means: Floats;
}

@unmanaged
export class TreeBuilder {
  trees: Trees;
  /** The place of the first of them in the whole forest. */
  firstTree: i32;
  rows: i32;
  features: i32;
  /** Row by row, each feature's bin. */
  bins: Bytes;
  /** For each feature, the highest value in each bin. */
  edges: Floats;
  targets: Floats;
  sampleSize: i32;
  /** Features to try at each node. */
  tries: i32;
  leafSize: i32;
  key: i32;
  /** For each tree and feature, the squared error that its splits removed. */
  gains: Floats;
  /** For each thread, as the three functions below say. */
  samples: Ints;
  choices: Ints;
  histograms: Floats;
}

export function samplesLength(sampleSize: i32): i32 {
  return 2 * sampleSize;
}

/** Far more than the features need, to keep threads off each other's cache lines. */
export function choicesLength(features: i32): i32 {
  return BINS * features;
}

export function histogramsLength(features: i32): i32 {
  return 2 * BINS * features;
}

/**
 * Grows one tree on a sample drawn with replacement. A node of n targets with sum s takes the split, with m targets of
 * sum t on its left, that removes the most squared error: (t - s m / n)^2 n / (m (n - m)).
 */
export function growTree(builder: TreeBuilder, tree: i32, thread: i32): void {
  const size = builder.sampleSize;
  const sample = builder.samples.from(thread * samplesLength(size));
  const gaps = changetype<Floats>(sample);
  openStream(builder.key, builder.firstTree + tree);
  // Exponential gaps give uniform draws that are already in order, so every pass over them walks forwards in memory.
  let span = -Math.log(first(uniforms()));
  for (let at = 0; at < size; at++) {
    gaps[at] = -Mathf.log(first(uniforms()));
    span += gaps[at];
  }
  let reached: f64 = 0;
  for (let at = 0; at < size; at++) {
    reached += gaps[at];
    sample[at] = min(i32((reached / span) * builder.rows), builder.rows - 1);
  }
  growNode(builder, tree, thread, 0, 1, sample, size, builder.trees.depth);
}

function below(limit: i32): i32 {
  return i32(f64(first(uniforms())) * limit);
}

/** Returns the tree's next free node. */
function growNode(
  builder: TreeBuilder,
  tree: i32,
  thread: i32,
  node: i32,
  free: i32,
  sample: Ints,
  size: i32,
  depth: i32,
): i32 {
  const choices = builder.choices.from(thread * choicesLength(builder.features));
  const histograms = builder.histograms.from(thread * histogramsLength(builder.features));
  const root = tree * builder.trees.pitch;
  const rootInForest = (builder.firstTree + tree) * builder.trees.pitch;
  const words = builder.trees.nodes.from(3 * (root + node));
  let sum: f64 = 0;
  for (let at = 0; at < size; at++) sum += builder.targets[sample[at]];
  builder.trees.means[root + node] = f32(sum / size);
  words[1] = reinterpret<i32>(f32.MAX_VALUE);
  words[2] = rootInForest + node;
  if (depth === 0 || size < 2 * builder.leafSize) return free;

  chooseFeatures(choices, builder.features, builder.tries);
  fillHistograms(builder, sample, size, choices, histograms);
  const best = bestSplit(histograms, builder.tries, f32(size), f32(sum), f32(builder.leafSize));
  if (best < 0) return free;
  const feature = choices[best / BINS];
  const bin = best % BINS;
  builder.gains[tree * builder.features + feature] += bestGain;
  words[0] = feature;
  words[1] = reinterpret<i32>(builder.edges[feature * BINS + bin]);
  words[2] = rootInForest + free;
  const spare = builder.samples.from(thread * samplesLength(builder.sampleSize) + builder.sampleSize);
  const left = partition(sample, size, spare, builder.bins.from(feature), builder.features, bin);
  const next = growNode(builder, tree, thread, free, free + 2, sample, left, depth - 1);
  return growNode(builder, tree, thread, free + 1, next, sample.from(left), size - left, depth - 1);
}

function chooseFeatures(choices: Ints, features: i32, tries: i32): void {
  for (let at = 0; at < features; at++) choices[at] = at;
  for (let at = 0; at < tries; at++) swap(choices, at, at + below(features - at));
}

function swap(values: Ints, a: i32, b: i32): void {
  const held = values[a];
  values[a] = values[b];
  values[b] = held;
}

/** A count and a sum for each bin of each chosen feature. */
function fillHistograms(builder: TreeBuilder, sample: Ints, size: i32, choices: Ints, histograms: Floats): void {
  const tries = builder.tries;
  histograms.clear(2 * BINS * tries);
  for (let at = 0; at < size; at++) {
    const bins = builder.bins.from(sample[at] * builder.features);
    const example = f32x4(1, builder.targets[sample[at]], 0, 0);
    for (let choice = 0; choice < tries; choice++) {
      const cell = histograms.from(2 * (choice * BINS + bins[choices[choice]]));
      const address = changetype<usize>(cell);
      v128.store64_lane(address, add(v128.load64_zero(address), example), 0);
    }
  }
}

/** The squared error that the last best split removes. */
let bestGain: f32 = 0;

/** Returns `choice * BINS + bin` for the last bin that goes left, or -1. */
function bestSplit(histograms: Floats, tries: i32, size: f32, sum: f32, leafSize: f32): i32 {
  let best = -1;
  bestGain = 0;
  for (let choice = 0; choice < tries; choice++) {
    let count: f32 = 0;
    let left: f32 = 0;
    for (let cell = choice * BINS; cell < (choice + 1) * BINS - 1; cell++) {
      count += histograms[2 * cell];
      left += histograms[2 * cell + 1];
      if (count < leafSize || size - count < leafSize) continue;
      const excess = left - (sum * count) / size;
      const gain = (excess * excess * size) / (count * (size - count));
      if (gain <= bestGain) continue;
      bestGain = gain;
      best = cell;
    }
  }
  return best;
}

/** Keeps each side in order. Returns how many go left. */
function partition(sample: Ints, size: i32, spare: Ints, bins: Bytes, stride: i32, lastLeft: i32): i32 {
  let left = 0;
  for (let at = 0; at < size; at++) {
    const row = sample[at];
    sample[left] = row;
    spare[at - left] = row;
    left += i32(bins[row * stride] <= lastLeft);
  }
  for (let at = left; at < size; at++) sample[at] = spare[at - left];
  return left;
}

/** The trees' mean prediction. They descend in step, with no branches, so that their cache misses overlap. */
export function forestMean(trees: Trees, features: Floats, places: Ints): f32 {
  const count = trees.count;
  const nodes = trees.nodes;
  for (let tree = 0; tree < count; tree++) places[tree] = tree * trees.pitch;
  for (let level = 0; level < trees.depth; level++) {
    for (let tree = 0; tree < count; tree++) {
      const words = nodes.from(3 * places[tree]);
      places[tree] = words[2] + i32(features[words[0]] > changetype<Floats>(words)[1]);
    }
  }
  let sum: f32 = 0;
  for (let tree = 0; tree < count; tree++) sum += trees.means[places[tree]];
  return sum / f32(count);
}
