export const STYLESHEET = `
html { color: #1c2733; background: #fff; font: 17px/1.55 Charter, Georgia, serif; text-size-adjust: 100%; }
body { max-width: 50rem; margin: 0 auto; padding: 1.5rem 1rem 4rem; overflow-wrap: break-word; }
h1, h2, h3, nav, table, summary, figcaption { font-family: system-ui, sans-serif; }
h1, h2, h3 { line-height: 1.2; break-after: avoid; }
h1 { font-size: clamp(1.5rem, 5vw, 2.1rem); }
h2 { margin-top: 2.4rem; padding-bottom: .3rem; border-bottom: 1px solid #aab3bc; font-size: 1.4rem; }
h3 { margin-top: 1.8rem; font-size: 1.1rem; }
a { color: #2f6c9f; }
code { font: .86em ui-monospace, Menlo, Consolas, monospace; }
pre { padding: .7rem; background: #f3f5f7; white-space: pre-wrap; }
nav { margin: 1.5rem 0; font-size: .82rem; }
nav ul { margin: .4rem 0; padding: 0; list-style: none; columns: 2; }
nav li { padding: .1rem 0; break-inside: avoid; }
nav a { text-decoration: none; }
nav .h2 { font-weight: 600; }
nav .h3 { padding-left: 1em; }
figure { margin: 1.4rem 0; break-inside: avoid; }
img { max-width: 100%; }
figcaption { color: #55616e; font-size: .78rem; }
summary { font-size: .85rem; font-weight: 600; cursor: pointer; break-after: avoid; }
.wide { margin: 1rem 0; overflow-x: auto; }
table { border-collapse: collapse; border-block: 1.5px solid; font-size: .78rem; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .55rem; text-align: left; }
th { border-bottom: 1px solid; vertical-align: bottom; }
tr { break-inside: avoid; }
tbody tr:nth-child(even) { background: #1c27330d; }
td[style*="right"] { white-space: nowrap; }
math { font-family: "Latin Modern Math", "STIX Two Math", "Cambria Math", "DejaVu Math TeX Gyre", math; }
math[display="block"] { padding: .3rem 0; }
mtd.tml-left { text-align: left; text-align: -webkit-left; }
mtd.tml-right { text-align: right; text-align: -webkit-right; }
.tml-jot mtd { padding-block: .3em; }
@media screen {
  /* A shadow shows at the edge for as long as there is more to scroll to. */
  .wide { background: linear-gradient(#fff, #fff) right / 1rem 100% no-repeat local,
    linear-gradient(to left, #0004, #0000) right / .7rem 100% no-repeat; }
  td:first-child code { white-space: nowrap; }
  details .wide { max-height: 22rem; }
}
@media screen and (min-width: 88rem) {
  nav { position: fixed; inset: 0 auto 0 1.5rem; width: 16rem; overflow-y: auto; }
  nav ul { columns: 1; }
}
@page { margin: 18mm 17mm; @bottom-center { content: counter(page); font: 9pt system-ui, sans-serif; } }
@media print {
  html { font-size: 10pt; }
  body { max-width: none; padding: 0; }
  a { color: inherit; }
  figure img { display: block; width: 80%; margin: auto; }
  figcaption { text-align: center; }
  .wide { overflow: visible; }
  main > .wide { break-inside: avoid; }
  p:has(+ .wide) { break-after: avoid; }
  th, td { padding: .2rem .4rem; }
  td[style*="right"] { white-space: normal; }
  summary { list-style: none; }
  details::details-content { content-visibility: visible; }
}
`;
