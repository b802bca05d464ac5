import alea from "seedrandom/lib/alea.js";

/** A source of keys for the kernels' random streams, one for each step of a fit. */
export function keysFor(model: string, seed: number): () => number {
  const generator = alea(`${model}:${seed}`);
  return () => generator.int32();
}
