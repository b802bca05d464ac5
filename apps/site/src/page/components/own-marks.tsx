import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { marksToJson } from "../marks.ts";
import { Cards } from "./cards.tsx";
import { usePage } from "./context.ts";

const STEP = 50;

export function OwnMarks(): JSX.Element {
  const { recommender, marks, change } = usePage();
  const [count, setCount] = useState(STEP);
  // By title, so that a card stays where it is when its rating changes.
  const entries = useMemo(() => {
    const { compare } = new Intl.Collator();
    return marks
      .map(({ item: id, title }) => ({ item: recommender.catalogue.get(id) ?? { id, title, tags: [] } }))
      .sort((a, b) => compare(a.item.title, b.item.title));
  }, [recommender, marks]);
  const download = (): void => {
    const href = URL.createObjectURL(new Blob([marksToJson(marks)], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: "my-ratings.json" }).click();
    URL.revokeObjectURL(href);
  };
  return (
    <section aria-labelledby="own-marks">
      <h2 id="own-marks">{recommender.scale ? "Your ratings" : "Your picks"}</h2>
      <p class="lead">They are kept in this browser alone.</p>
      {marks.length === 0 ? (
        <p class="empty">
          Nothing yet. <a href="#discover">Start with a few that you know.</a>
        </p>
      ) : (
        <div class="filters">
          <button type="button" class="outlined" onClick={download}>
            Export
          </button>
          <button type="button" class="outlined" onClick={() => change([], "Cleared everything")}>
            Clear all
          </button>
        </div>
      )}
      <Cards entries={entries.slice(0, count)} form="own" />
      {entries.length > count && (
        <button type="button" class="wide" onClick={() => setCount(count + STEP)}>
          Show more
        </button>
      )}
    </section>
  );
}
