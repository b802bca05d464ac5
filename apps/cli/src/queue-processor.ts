// The process in which a worker runs its jobs.

import { parseSpec } from "@matinee/models";
import { processorFor } from "@matinee/queue";
import { Learners } from "./study/learners.ts";

export default processorFor((learning) => {
  const learners = new Learners(learning);
  return (name) => learners.of({ name, spec: parseSpec(name) });
});
