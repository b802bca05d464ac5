import type { ModelResult, Results } from "@matinee/eval";
import { bars } from "@matinee/viz";
import { type Block, code, paragraph, text } from "../markdown.ts";
import { leaders, list, listGain, listScore } from "../wording.ts";

type Signal = NonNullable<ModelResult["signals"]>[number];

const HEADING = "### What each signal adds";

/** For the best `auto` that has a learnt ranker. */
export function signals({ models }: Results): Block[] {
  const autos = models.filter(({ model }) => model === "auto");
  if (autos.length === 0) return [];
  const [best] = leaders(
    autos.filter((model) => model.signals?.length),
    ({ ranking }) => ranking?.ndcg ?? 0,
  );
  if (!best?.signals) {
    const cause = "the data was too small to train a ranker, or the ranker did no better on inner splits";
    return [HEADING, `Not measured: ${code(autos[0].name)} uses a plain mix of its signals, because ${cause}.`];
  }
  const ranked = [...best.signals].sort((a, b) => b.gain - a.gain);
  return [
    HEADING,
    paragraph(
      `On inner splits of the training set, each signal was hidden in turn from the ranker of ${code(best.name)}.`,
      ...findings(ranked),
      "Signals overlap, so these figures don't add up to the score. They have no intervals, and a small one may be chance.",
    ),
    {
      file: "signals.png",
      alt: `Bar chart of the NDCG at 10 that is lost without each signal, led by ${ranked[0].signal}.`,
      draw: () =>
        bars(
          { labels: ranked.map(({ signal }) => signal), series: [{ values: ranked.map(({ gain }) => gain) }] },
          {
            title: "What each signal adds",
            subtitle: `Model ${best.name}, on inner splits`,
            xLabel: "NDCG@10 lost when it is hidden",
            yLabel: "Signal",
            horizontal: true,
            notes: ranked.map(({ gain }) => listGain(gain)),
          },
        ),
    },
  ];
}

function findings(ranked: readonly Signal[]): (string | false)[] {
  const printed = ({ gain }: Signal): number => Number(listScore(gain));
  const names = (some: readonly Signal[]): string => list(some.map(({ signal }) => `"${text(signal)}"`));
  const most = leaders(ranked, printed);
  if (printed(most[0]) <= 0) return ["No one signal is missed."];
  const idle = ranked.filter((signal) => printed(signal) <= 0);
  return [
    `It misses ${names(most)} most, losing ${listScore(most[0].gain)} of NDCG@10.`,
    idle.length > 0 && `It does not miss ${names(idle)}.`,
  ];
}
