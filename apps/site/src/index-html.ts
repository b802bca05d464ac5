import { escapeUTF8 } from "entities/escape";

export const OPENING = "<!doctype html>\n<!-- Written by matinee site -->\n";
export const ASSETS_FOLDER: RegExp = /^matinee-[0-9a-f]{10}$/;

/** The browser itself then refuses any request beyond the site's own files. */
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'";

/** What it shows by itself is for a visitor whose script is slow to come, or never does. */
export function indexHtml({
  title,
  assets,
  modelBytes,
}: {
  title: string;
  assets: string;
  modelBytes: number;
}): string {
  return `${OPENING}<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <title>${escapeUTF8(title)}</title>
    <link rel="icon" href="${assets}/icon.svg">
    <link rel="stylesheet" href="${assets}/page.css">
    <script type="module" src="${assets}/page.js"></script>
  </head>
  <body data-model="${assets}/model.bin" data-bytes="${modelBytes}">
    <main class="splash">
      <h1>${escapeUTF8(title)}</h1>
      <p>Loading…</p>
      <p class="late">This is taking a while. The page needs JavaScript, and must come from a web server, not from a file.</p>
    </main>
  </body>
</html>
`;
}
