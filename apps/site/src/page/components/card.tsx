import type { JSX } from "preact";
import { type Item, shortTag } from "../catalogue.ts";
import { describeMark, type Mark, withMarks } from "../marks.ts";
import type { Entry } from "../recommender.ts";
import { usePage } from "./context.ts";
import { Icon } from "./icon.tsx";
import { Stars } from "./stars.tsx";

const TAGS_SHOWN = 4;

/** `brief` has only the rating, `full` every action, and `own` is for an item that has a mark. */
export type Form = "brief" | "full" | "own";

export function Card({ entry: { item, prediction, because }, form }: { entry: Entry; form: Form }): JSX.Element {
  const { recommender, marks, change, showLike } = usePage();
  const { id, title, year, tags } = item;
  const own = marks.find((mark) => mark.item === id);
  const remove = (): void =>
    change(
      marks.filter((mark) => mark !== own),
      `Removed: ${title}`,
    );
  /** Choosing the same again takes it back. */
  const choose = (kind: Mark["kind"], stars?: number): void => {
    const mark = { item: id, title, kind, stars };
    if (own?.kind === kind && own.stars === stars) remove();
    else change(withMarks(marks, [mark]), `${describeMark(mark)}: ${title}`);
  };
  const toggle = (kind: Mark["kind"], icon: "heart" | "check" | "ban", label: string): JSX.Element => (
    <button
      type="button"
      class={kind}
      aria-label={`${label}: ${title}`}
      aria-pressed={own?.kind === kind}
      onClick={() => choose(kind)}
    >
      <Icon name={icon} /> {label}
    </button>
  );
  return (
    <li class={`card ${form}`} tabIndex={-1}>
      <Cover item={item} />
      <div class="about">
        <h3>
          <bdi>{title}</bdi> {year !== undefined && <span class="year">{year}</span>}
        </h3>
        {tags.length > 0 && <p class="tags">{tags.slice(0, TAGS_SHOWN).map(shortTag).join(" · ")}</p>}
        {because && (
          <p class="because">
            Because you liked <bdi>{because.title}</bdi>
          </p>
        )}
        {form === "own" && own && <p class="because">{describeMark(own)}</p>}
      </div>
      {prediction !== undefined && (
        <p class="prediction">
          <span class="unseen">Predicted rating </span>
          <b>{prediction.toFixed(1)}</b> <span>of {recommender.scale?.max}</span>
        </p>
      )}
      <div class="actions">
        {recommender.scale ? (
          <Stars title={title} stars={own?.stars} onRate={(stars) => choose("rated", stars)} />
        ) : (
          toggle("liked", "heart", "Like")
        )}
        {form === "full" && toggle("seen", "check", "Seen")}
        {form === "full" && toggle("unwanted", "ban", "Not for me")}
        {form === "own" && (
          <button type="button" aria-label={`Remove: ${title}`} onClick={remove}>
            <Icon name="cross" /> Remove
          </button>
        )}
        {form !== "brief" && recommender.catalogue.get(id) && (
          <button type="button" class="more" aria-label={`More like this: ${title}`} onClick={() => showLike(item)}>
            More like this
          </button>
        )}
      </div>
    </li>
  );
}

/** A catalogue has no pictures, so each item gets its initial, in a colour that its tags share. */
function Cover({ item: { title, tags } }: { item: Item }): JSX.Element {
  const hueOf = (text: string): number => [...text].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 7);
  const [initial] = title.replace(/^(The|An?) /, "").match(/[\p{L}\p{N}]/u) ?? ["·"];
  return (
    <div
      class="cover"
      aria-hidden="true"
      data-initial={initial}
      style={{ "--hue": hueOf(tags[0] ?? title), "--other": hueOf(tags.at(-1) ?? title) }}
    />
  );
}
