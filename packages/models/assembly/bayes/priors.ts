import { Floats } from "../simd/arrays";
import { add, addProduct, divide, multiply, splat, subtract } from "../simd/lanes";
import { gamma, normals } from "../simd/random";
import { FactorTable, SLICE } from "./factor-table";
import { addSlice, Features, shiftMembers, sumMembers } from "./features";

/** Draws one slice of a side's feature vectors and precisions. `spare` holds a slice for each feature of a batch. */
export function drawPriorSlice(
  table: FactorTable,
  firstDimension: i32,
  priorRate: f32,
  relaxation: f32,
  spare: Floats,
): void {
  const deviations = table.deviations.from(firstDimension * table.count);
  for (let group = 0; group < table.featureGroups; group++) {
    const features = changetype<Features>(table.features[group]);
    for (let batch = 0; batch << features.batchBits < features.count; batch++) {
      sumMembers(features, batch, deviations, spare);
      drawBatch(table, features, batch, firstDimension, relaxation, spare);
      shiftMembers(features, batch, deviations, spare);
    }
    const vectors = features.vectors.from(firstDimension);
    drawPrecisions(features.precisions.from(firstDimension), vectors, features.count, table.width, priorRate, spare);
  }
  drawPrecisions(table.precisions.from(firstDimension), deviations, table.count, SLICE, priorRate, spare);
}

/** Turns each feature's sum into its shift. The overlaps say what that shift will do to the sums still waiting. */
function drawBatch(
  table: FactorTable,
  features: Features,
  batch: i32,
  firstDimension: i32,
  relaxation: f32,
  slices: Floats,
): void {
  const first = batch << features.batchBits;
  const size = min(1 << features.batchBits, features.count - first);
  for (let place = 0; place < size; place++) {
    const overlaps = features.overlaps.from((first + place) << features.batchBits);
    const own = slices.from(place * SLICE);
    drawVector(
      features.vectors.from((first + place) * table.width + firstDimension),
      overlaps[place],
      features.precisions.from(firstDimension),
      table.precisions.from(firstDimension),
      relaxation,
      own,
    );
    for (let later = place + 1; later < size; later++) addSlice(slices.from(later * SLICE), own, overlaps.splat(later));
  }
}

/**
 * Draws a feature's vector v. With d its members' deviations and c their scales, in each dimension:
 *
 *     variance = 1 / (precision + rowPrecision * sum of c c)
 *     mean     = v + variance * (rowPrecision * sum of c d - precision * v)
 *
 * Takes the sums of c d in `exchange`, and leaves there what each member must now add, times its scale.
 */
function drawVector(
  vector: Floats,
  strength: f32,
  precisions: Floats,
  rowPrecisions: Floats,
  relaxation: f32,
  exchange: Floats,
): void {
  for (let dimension = 0; dimension < SLICE; dimension += 4) {
    const old = vector.lanes(dimension);
    const variance = divide(
      splat(1),
      addProduct(precisions.lanes(dimension), rowPrecisions.lanes(dimension), splat(strength)),
    );
    const pull = subtract(
      multiply(rowPrecisions.lanes(dimension), exchange.lanes(dimension)),
      multiply(precisions.lanes(dimension), old),
    );
    const spread = f32x4.sqrt(multiply(variance, splat(1 - relaxation * relaxation)));
    const move = addProduct(multiply(multiply(variance, pull), splat(1 - relaxation)), spread, normals());
    vector.setLanes(dimension, add(old, move));
    exchange.setLanes(dimension, f32x4.neg(move));
  }
}

/** Each dimension's precision, under a Gamma(1, priorRate) prior, given `count` zero-mean normal values. */
function drawPrecisions(
  precisions: Floats,
  values: Floats,
  count: i32,
  stride: i32,
  priorRate: f32,
  squares: Floats,
): void {
  squares.clear(SLICE);
  for (let row = 0; row < count; row++) {
    const these = values.from(row * stride);
    for (let dimension = 0; dimension < SLICE; dimension += 4) {
      squares.setLanes(dimension, addProduct(squares.lanes(dimension), these.lanes(dimension), these.lanes(dimension)));
    }
  }
  for (let dimension = 0; dimension < SLICE; dimension++)
    precisions[dimension] = gamma(1 + 0.5 * count, priorRate + 0.5 * squares[dimension]);
}
