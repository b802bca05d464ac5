declare module "*.wasm" {
  const module: WebAssembly.Module;
  export default module;
}

// The package's main entry brings six other generators and Node's crypto, which a browser's bundle does without.
declare module "seedrandom/lib/alea.js" {
  import type seedrandom from "seedrandom";

  const alea: typeof seedrandom.alea;
  export default alea;
}
