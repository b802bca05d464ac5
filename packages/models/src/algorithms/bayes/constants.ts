/** What a prediction depends on besides the posterior. Each model is saved with its own. */
export interface Constants {
  /** At each scale, the longest pause in seconds that leaves a burst unbroken. */
  readonly gaps: readonly number[];
  /** Bursts' effects are stored as whole numbers of this. */
  readonly effectStep: number;
  /** The factors' variance is measured one at a time, which misses how they vary together. Set for coverage on inner splits. */
  readonly varianceInflation: number;
  /** The lowest and highest levels have no outer end, so intervals take them to be this wide. */
  readonly outerWidth: number;
  /** The shape of the Gamma prior on each user's noise precision. */
  readonly userNoiseShape: number;
  /** For someone new: the draws to average, and those to discard against the first stretch and each later one. */
  readonly draws: number;
  readonly firstBurnIn: number;
  readonly laterBurnIn: number;
}

export const CONSTANTS: Constants = {
  gaps: [0, 60, 3600, 30 * 86_400],
  effectStep: 1 / 64,
  varianceInflation: 1.3,
  outerWidth: 1,
  userNoiseShape: 10,
  draws: 200,
  firstBurnIn: 20,
  laterBurnIn: 3,
};
