import type { JSX } from "preact";
import { STARS } from "../marks.ts";
import { Icon } from "./icon.tsx";

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** One stop for the Tab key. The arrows only move, since a rating takes the item out of the list. */
export function Stars({
  title,
  stars = 0,
  onRate,
}: {
  title: string;
  stars?: number;
  onRate(stars: number): void;
}): JSX.Element {
  const move = (event: KeyboardEvent): void => {
    const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
    if (event.key in STEPS) buttons[buttons.indexOf(event.target as HTMLButtonElement) + STEPS[event.key]]?.focus();
  };
  return (
    <div class="stars" role="toolbar" aria-label={`Rate ${title}`} onKeyDown={move}>
      {Array.from({ length: STARS }, (_, at) => at + 1).map((value) => (
        <button
          key={value}
          type="button"
          class={stars >= value - 0.25 ? "full" : stars >= value - 0.75 ? "half" : undefined}
          tabIndex={value === Math.max(1, Math.round(stars)) ? 0 : -1}
          aria-label={value === 1 ? "1 star" : `${value} stars`}
          aria-pressed={stars === value}
          onClick={() => onRate(value)}
        >
          <Icon name="star" />
        </button>
      ))}
    </div>
  );
}
