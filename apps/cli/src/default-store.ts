/** Where a server keeps what it is told about this model, unless `--store` says otherwise. */
export function defaultStoreOf(modelFile: string): string {
  return `${modelFile}.store`;
}
