import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Cards } from "./cards.tsx";
import { usePage } from "./context.ts";
import { Filters, useFilter } from "./filters.tsx";

const STEP = 10;

export function ForYou(): JSX.Element {
  const { recommender, visitor } = usePage();
  const [filter, setFilter] = useFilter(recommender.catalogue);
  const [count, setCount] = useState(STEP);
  const entries = useMemo(() => recommender.list(visitor, filter, count), [recommender, visitor, filter, count]);
  const { matched } = visitor.user;
  const noun = recommender.scale ? "rating" : "like";
  return (
    <section aria-labelledby="for-you">
      <h2 id="for-you">{matched > 0 ? "For you" : "Popular picks"}</h2>
      <p class="lead">
        {matched > 0
          ? `From your ${matched === 1 ? `first ${noun}` : `${matched.toLocaleString("en")} ${noun}s`}. Each new one changes the list.`
          : `This list becomes yours with your first ${noun}.`}
      </p>
      <Filters filter={filter} onChange={setFilter} />
      <Cards entries={entries} form="full" name="ranked" />
      <p class={entries.length === 0 ? "empty" : "unseen"} role="status">
        {entries.length === 0 && "Nothing is left to show. Try wider filters."}
      </p>
      {entries.length === count && (
        <button type="button" class="wide" onClick={() => setCount(count + STEP)}>
          Show more
        </button>
      )}
    </section>
  );
}
