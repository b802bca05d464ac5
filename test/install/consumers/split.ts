import { type Dataset, kFold, type Split } from "@matinee/split";

const data: Dataset = {
  users: Int32Array.of(0, 0, 0, 1, 1, 1),
  items: Int32Array.of(0, 1, 2, 0, 1, 2),
  ratings: Float32Array.of(5, 4, 3, 2, 1, 5),
  userIds: ["a", "b"],
  itemIds: ["x", "y", "z"],
};
const { train, heldOut }: Split = kFold(data, { folds: 3 })[0]();
console.log(train.ratings?.length, heldOut.ratings?.length);
