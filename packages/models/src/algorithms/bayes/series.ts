import { countKeys, intern } from "@matinee/core";
import type { Corpus } from "../../data/corpus.ts";

/** "Star" says too little, and "Star Trek" enough. */
const FEWEST_LETTERS = 5;
const ARTICLES = ["the", "a", "an"];

/** Numbers the items whose titles begin with the same words, as sequels' do. -1 for an item that stands alone. */
export function seriesOf({ items, itemCount }: Corpus): Int32Array {
  const numbers = new Map<string, number>([["", 0]]);
  const series = Int32Array.from({ length: itemCount }, (_, item) => intern(numbers, openingOf(items.titles?.[item])));
  const sizes = countKeys(series, numbers.size);
  return series.map((number) => (number > 0 && sizes[number] > 1 ? number : -1));
}

function openingOf(title = ""): string {
  const words = title
    .toLowerCase()
    .replace(/\([^()]*\)/g, "")
    .split(/[^\p{L}\p{N}']+/u)
    .filter((word) => !ARTICLES.includes(word));
  return words.reduce((opening, word) => (opening.length < FEWEST_LETTERS ? opening + word : opening), "");
}
