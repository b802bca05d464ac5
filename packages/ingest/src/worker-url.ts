// This path holds from src/, from dist/ and from a bundle that inlines the package.
export const WORKER_URL: URL = new URL("../dist/ingest-worker.js", import.meta.url);
