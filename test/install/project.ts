import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SCRATCH = mkdtempSync(join(tmpdir(), "matinee-install-"));

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

/** Resolves to the standard output, once the process has ended by itself, and well. */
export function run(cwd, command, ...args) {
  return new Promise((resolve, reject) => {
    execFile(command, args, { cwd, timeout: 500_000, maxBuffer: 2 ** 26 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}

export const pnpm = (cwd, ...args) => run(cwd, "npx", "--yes", readJson(ROOT, "package.json").packageManager, ...args);

export const INSTALLERS = {
  npm: (cwd, spec) =>
    run(cwd, "npm", "install", "--allow-git=root", "--prefer-offline", "--no-audit", "--no-fund", spec),
  pnpm: (cwd, spec) => pnpm(cwd, "add", "--prefer-offline", spec),
};

// Stands in as the registry of the @matinee scope, which no installer should have reason to ask.
const requests = [];
const registry = createServer((request, response) => {
  requests.push(request.url);
  response.writeHead(404).end();
});
await once(registry.listen(0, "127.0.0.1"), "listening");

afterAll(() => {
  registry.close();
  rmSync(SCRATCH, { recursive: true });
  expect(requests).toEqual([]);
});

/** A new project, outside the checkout, with only this dependency. */
export async function projectWith(installer, spec, manifest = {}) {
  const folder = mkdtempSync(join(SCRATCH, `${installer}-`));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module", ...manifest }));
  writeFileSync(join(folder, ".npmrc"), `@matinee:registry=http://127.0.0.1:${registry.address().port}/\n`);
  await INSTALLERS[installer](folder, spec);
  return folder;
}
