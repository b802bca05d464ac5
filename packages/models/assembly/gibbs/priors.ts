import { Floats } from "../arrays";
import { add, addProduct, divide, multiply, splat, subtract } from "../lanes";
import { gamma, normals } from "../random";
import { addSlice, Features, shiftMembers, sumMembers } from "./features";
import { Side, SLICE } from "./side";

/** Draws one slice of a side's feature vectors and precisions. `spare` holds a slice for each feature of a batch. */
export function drawPriorSlice(side: Side, firstLane: i32, priorRate: f32, relaxation: f32, spare: Floats): void {
  const deviations = side.deviations.from(firstLane * side.count);
  for (let group = 0; group < side.featureGroups; group++) {
    const features = changetype<Features>(side.features[group]);
    for (let batch = 0; batch << features.batchBits < features.count; batch++) {
      sumMembers(features, batch, deviations, spare);
      drawBatch(side, features, batch, firstLane, relaxation, spare);
      shiftMembers(features, batch, deviations, spare);
    }
    const vectors = features.vectors.from(firstLane);
    drawPrecisions(features.precisions.from(firstLane), vectors, features.count, side.width, priorRate, spare);
  }
  drawPrecisions(side.precisions.from(firstLane), deviations, side.count, SLICE, priorRate, spare);
}

/** Turns each feature's sum into its shift. The overlaps say what that shift will do to the sums still waiting. */
function drawBatch(side: Side, features: Features, batch: i32, firstLane: i32, relaxation: f32, slices: Floats): void {
  const first = batch << features.batchBits;
  const size = min(1 << features.batchBits, features.count - first);
  for (let place = 0; place < size; place++) {
    const overlaps = features.overlaps.from((first + place) << features.batchBits);
    const own = slices.from(place * SLICE);
    drawVector(
      features.vectors.from((first + place) * side.width + firstLane),
      overlaps[place],
      features.precisions.from(firstLane),
      side.precisions.from(firstLane),
      relaxation,
      own,
    );
    for (let later = place + 1; later < size; later++) addSlice(slices.from(later * SLICE), own, overlaps.splat(later));
  }
}

/** Takes the members' summed deviations in `exchange`, and leaves there what each must now add, times its scale. */
function drawVector(
  vector: Floats,
  strength: f32,
  precisions: Floats,
  rowPrecisions: Floats,
  relaxation: f32,
  exchange: Floats,
): void {
  for (let lane = 0; lane < SLICE; lane += 4) {
    const old = vector.lanes(lane);
    const variance = divide(splat(1), addProduct(precisions.lanes(lane), rowPrecisions.lanes(lane), splat(strength)));
    const pull = subtract(
      multiply(rowPrecisions.lanes(lane), exchange.lanes(lane)),
      multiply(precisions.lanes(lane), old),
    );
    const spread = f32x4.sqrt(multiply(variance, splat(1 - relaxation * relaxation)));
    const move = addProduct(multiply(multiply(variance, pull), splat(1 - relaxation)), spread, normals());
    vector.setLanes(lane, add(old, move));
    exchange.setLanes(lane, f32x4.neg(move));
  }
}

/** Each lane's precision, under a Gamma(1, priorRate) prior, given `count` zero-mean normal values. */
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
    for (let lane = 0; lane < SLICE; lane += 4) {
      squares.setLanes(lane, addProduct(squares.lanes(lane), these.lanes(lane), these.lanes(lane)));
    }
  }
  for (let lane = 0; lane < SLICE; lane++) precisions[lane] = gamma(1 + 0.5 * count, priorRate + 0.5 * squares[lane]);
}
