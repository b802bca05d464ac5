import { load } from "@matinee/models";

/** What a model says, as text. */
export async function serve(bytes) {
  const model = await load(bytes);
  const stranger = model.foldIn({ ratings: [1, 2, 3, 4].map((item) => ({ item, rating: item % 2 ? 5 : 1 })) });
  return JSON.stringify([model.recommend(stranger), model.recommend(3), model.predict(stranger, 7), model.similar(5)]);
}
