/** Browsers hold a timer for 4 ms or more, so work goes on for a few frames between waits. */
const MILLISECONDS_BETWEEN_TURNS = 50;

let lastTurn = 0;

export async function nextTurn(): Promise<void> {
  if (performance.now() - lastTurn < MILLISECONDS_BETWEEN_TURNS) return;
  await new Promise((resolve) => setTimeout(resolve));
  lastTurn = performance.now();
}
