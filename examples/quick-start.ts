import { readRatings } from "@matinee/ingest";
import { fit } from "@matinee/models";

const { data } = await readRatings(process.argv[2]);
const model = await fit(data);

const newcomer = { ratings: [{ title: "Toy Story", rating: 5 }] };
for (const { title, prediction } of model.recommend(newcomer, { count: 5 })) {
  console.log(prediction?.toFixed(2), title);
}
