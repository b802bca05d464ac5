import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Item } from "../catalogue.ts";
import { Cards } from "./cards.tsx";
import { usePage } from "./context.ts";
import { Icon } from "./icon.tsx";

const SHOWN = 8;

export function MoreLike({
  item,
  onClose,
  children,
}: {
  item: Item;
  onClose(): void;
  children: ComponentChildren;
}): JSX.Element {
  const { recommender, visitor } = usePage();
  const dialog = useRef<HTMLDialogElement>(null);
  const entries = useMemo(() => recommender.like(visitor, item.id, SHOWN), [recommender, visitor, item]);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("button")?.focus();
    dialog.current?.scrollTo(0, 0);
  }, [item]);
  return (
    <dialog ref={dialog} aria-labelledby="more-like" onClose={onClose}>
      <div class="caption">
        <h2 id="more-like">
          More like <bdi>{item.title}</bdi>
        </h2>
        <button type="button" aria-label="Close" onClick={() => dialog.current?.close()}>
          <Icon name="cross" />
        </button>
      </div>
      <Cards entries={entries} form="full" />
      {children}
    </dialog>
  );
}
