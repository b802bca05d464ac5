import seedrandom from "seedrandom";

/** A source of keys for the kernels' random streams, one for each step of a fit. */
export function keysFor(model: string, seed: number): () => number {
  const generator = seedrandom.alea(`${model}:${seed}`);
  return () => generator.int32();
}
