import type { FastifyInstance } from "fastify";
import type { LiveModel } from "../live-model.ts";
import { answers, object } from "./schemas.ts";

const STATUS = object({
  status: { type: "string" },
  model: { type: "string" },
  swaps: { type: "integer" },
  refitting: { type: "boolean" },
});

export function addOperations(app: FastifyInstance, live: LiveModel): void {
  const status = (): object => ({
    status: "ok",
    model: live.model.name,
    swaps: live.counts.swaps,
    refitting: live.isRefitting,
  });
  const response = answers("A model is serving", STATUS);

  app.get("/health", { schema: { summary: "Whether it is up", security: [], response } }, status);
  app.post("/refit", { schema: { summary: "Refits, and answers once the result is serving", response } }, () =>
    live.refit().then(status),
  );
  app.post("/reload", { schema: { summary: "Reads the model file again, and swaps it in", response } }, () =>
    live.reload().then(status),
  );
  app.get("/openapi.json", { schema: { summary: "This document" } }, () => app.swagger());
}
