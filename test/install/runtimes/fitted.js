import { fit, toPublic } from "@matinee/models";
import { serve } from "./answers.js";

const ROWS = Array.from({ length: 4000 }, (_, at) => {
  const [user, item] = [at % 101, (at * 7) % 60];
  return { user, item, rating: (user + item) % 2 ? 1 + (at % 2) : 4 + (at % 2), time: 1e9 + 1000 * at };
});

export async function fitAll() {
  const files = [];
  for (const model of ["mf", "bayes", "knn-item", "auto"]) files.push(await fit(ROWS, { model }));
  return [...files, toPublic(files.at(-1))].map((model) => model.toBytes());
}

export async function fitAndServe() {
  const files = await fitAll();
  return JSON.stringify([
    files.map((bytes) => bytes.reduce((hash, byte) => (hash * 31 + byte) | 0)),
    await Promise.all(files.map(serve)),
  ]);
}
