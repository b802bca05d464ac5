export { text as markdownText } from "./markdown.ts";
export { checkOutput, holdsReport, notOurs, pageBeside } from "./output.ts";
export { writeReport } from "./publish.ts";
export { writeFinding } from "./results-file.ts";
