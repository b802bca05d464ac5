import kernels from "./kernels.generated.wasm";

/** workerd compiles no WebAssembly at run time, so there the kernels are a module of their own. */
export function compileKernels(): WebAssembly.Module {
  return kernels;
}
