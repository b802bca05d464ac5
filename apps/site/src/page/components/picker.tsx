import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Cards } from "./cards.tsx";
import { usePage } from "./context.ts";
import { Icon } from "./icon.tsx";

const SHOWN = 8;

/** Where a visitor finds items that they know: by search, or among the starters. */
export function Picker(): JSX.Element {
  const { recommender } = usePage();
  const { catalogue, scale } = recommender;
  const [text, setText] = useState("");
  const [skipped, setSkipped] = useState(0);
  const isSearching = text.trim() !== "";
  const items = useMemo(
    () => (isSearching ? catalogue.search(text, SHOWN) : recommender.startersUpTo(skipped + SHOWN).slice(skipped)),
    [recommender, text, skipped],
  );
  const showOthers = (): void =>
    setSkipped(recommender.startersUpTo(skipped + SHOWN + 1).length > skipped + SHOWN ? skipped + SHOWN : 0);
  const found =
    items.length === 0
      ? "No title matches. Try fewer words."
      : items.length < SHOWN
        ? `${items.length} found`
        : "The best matches";
  return (
    <section class="picker" aria-labelledby="picker">
      <h2 id="picker">What do you love?</h2>
      <p class="lead">
        {scale ? "Rate" : "Like"} a few that you know, or <a href="#yours">import your history</a>.
      </p>
      <label class="search">
        <Icon name="search" />
        <span class="unseen">Search titles</span>
        <input
          type="search"
          autocomplete="off"
          spellcheck={false}
          placeholder={`Search ${catalogue.items.length.toLocaleString("en")} titles`}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <div class="caption">
        <span role="status">{isSearching ? found : "A varied few to start with"}</span>
        {!isSearching && (
          <button type="button" class="more" onClick={showOthers}>
            Show others
          </button>
        )}
      </div>
      <Cards entries={items.map((item) => ({ item }))} form="brief" name={isSearching ? "found" : "starters"} />
    </section>
  );
}
