const COMPACT_FROM = 100_000;
const MOST_LOG_TICKS = 11;

// Building a formatter costs more than drawing a tick, so these are shared.
const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 6 });
const grouped = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 12 });

/** All of an axis's `ticks` get the same notation and decimals. Four-digit numbers, often years, get no comma. */
export function formatTick(value: number, ticks: readonly number[] = [value]): string {
  const largest = Math.max(...ticks.map(Math.abs));
  const decimals = Math.max(...ticks.map((tick) => grouped.format(tick).split(".")[1]?.length ?? 0));
  if (largest >= COMPACT_FROM) return compact.format(value);
  return largest >= 10_000 ? grouped.format(value) : value.toFixed(Math.min(decimals, 20));
}

/** The smallest round step that cuts a span into at most this many parts. */
export function roundStep(span: number, parts: number): number {
  const exponent = Math.floor(Math.log10(span / parts));
  const steps = [1, 2, 5, 10].map((step) => Number(`${step}e${exponent}`));
  return steps.find((step) => step * parts >= span) ?? steps[3];
}

/** The densest round ticks that stay readable: 1 2 5, then 1 3, then powers of ten. */
export function logTicks(min: number, max: number): number[] {
  const lowest = Math.floor(Math.log10(min));
  const exponents = Array.from({ length: Math.ceil(Math.log10(max)) - lowest + 1 }, (_, at) => lowest + at);
  const choices = [[1, 2, 5], [1, 3], [1]].map((steps) =>
    exponents
      .flatMap((exponent) => steps.map((step) => Number(`${step}e${exponent}`)))
      .filter((tick) => tick >= min && tick <= max),
  );
  const ticks = choices.find((choice) => choice.length <= MOST_LOG_TICKS) ?? choices[2];
  return ticks.length > 1 ? ticks : [min, max].map((end) => Number(end.toPrecision(3)));
}
