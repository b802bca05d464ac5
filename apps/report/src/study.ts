import type { EventExploration, Exploration, ModelResult, Results } from "@matinee/eval";

export type RatingStudy = Results & { readonly exploration: Exploration };
export type EventStudy = Results & { readonly eventExploration: EventExploration };

export function isRatingStudy(results: Results): results is RatingStudy {
  return results.data.feedback === "ratings" && results.exploration !== undefined;
}

export function isEventStudy(results: Results): results is EventStudy {
  return results.data.feedback === "events" && results.eventExploration !== undefined;
}

/** A model whose predicted ratings were scored. */
export type Predictor = ModelResult & { readonly rmse: number };

export function predictors({ models }: Results): Predictor[] {
  return models.filter((model): model is Predictor => model.rmse !== undefined);
}
