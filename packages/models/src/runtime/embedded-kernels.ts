import { KERNELS } from "./binary.generated.ts";

export function compileKernels(): WebAssembly.Module {
  const text = atob(KERNELS);
  return new WebAssembly.Module(new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)));
}
