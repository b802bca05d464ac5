import type { OptionSpec } from "./options.ts";

export type Effort = "fast" | "default" | "best";

export const EFFORT: OptionSpec = {
  type: "choice",
  choices: ["fast", "default", "best"],
  default: "default",
  help: "Trades time for accuracy, through the options left unset",
};
