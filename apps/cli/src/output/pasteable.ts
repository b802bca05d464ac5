import { basename, delimiter, dirname } from "node:path";

/** A command line that runs this same program from the user's shell. Give it absolute paths, as that may be elsewhere. */
export function pasteable(...args: string[]): string {
  const script = process.argv[1];
  // npm, npx and pnpm add folders to PATH that the shell lacks, and the name on npm that npx would fetch is not ours.
  const shellPath = process.env.npm_execpath ? [] : (process.env.PATH ?? "").split(delimiter);
  const onPath = basename(script) === "matinee" && shellPath.includes(dirname(script));
  return [...(onPath ? ["matinee"] : ["node", script]), ...args].map(quoted).join(" ");
}

function quoted(word: string): string {
  if (/^[\w@+=:,./-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
