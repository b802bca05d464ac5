import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Catalogue } from "../catalogue.ts";
import type { Filter } from "../recommender.ts";
import { useStored } from "../use-stored.ts";
import { usePage } from "./context.ts";

/** A stored choice that this catalogue lacks counts as none. */
export function useFilter({ tags, years }: Catalogue): [Filter, (filter: Filter) => void] {
  const { text, store } = useStored("filter");
  const filter = useMemo(() => {
    const stored = new URLSearchParams(text);
    const [from, to] = ["from", "to"].map((end) => years.find((year) => String(year) === stored.get(end)));
    return { tag: tags.find((tag) => tag === stored.get("tag")), from, to };
  }, [text, tags, years]);
  const entriesOf = (next: Filter): string[][] =>
    Object.entries(next).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  return [filter, (next) => store(String(new URLSearchParams(entriesOf(next))))];
}

export function Filters({ filter, onChange }: { filter: Filter; onChange(filter: Filter): void }): JSX.Element {
  const { tags, years } = usePage().recommender.catalogue;
  const { tag, from, to } = filter;
  const select = <Value extends string | number>(
    key: keyof Filter,
    label: string,
    values: readonly Value[],
  ): JSX.Element => (
    <label>
      {label}
      <select
        value={filter[key] ?? ""}
        onChange={({ currentTarget }) => onChange({ ...filter, [key]: values[currentTarget.selectedIndex - 1] })}
      >
        <option value="">Any</option>
        {values.map((value) => (
          <option key={value} value={value}>
            {value}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <div class="filters">
      {tags.length > 0 && select("tag", "Tag", tags)}
      {years.length > 1 &&
        select(
          "from",
          "From",
          years.filter((year) => year <= (to ?? year)),
        )}
      {years.length > 1 &&
        select(
          "to",
          "To",
          years.filter((year) => year >= (from ?? year)),
        )}
      {(tag ?? from ?? to) !== undefined && (
        <button type="button" class="more" onClick={() => onChange({})}>
          Clear filters
        </button>
      )}
    </div>
  );
}
