import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Entry } from "../recommender.ts";
import { Card, type Form } from "./card.tsx";

/** When the card in use leaves the list, the keyboard's focus passes to the one that takes its place. */
export function Cards({
  entries,
  form,
  name = "",
}: {
  entries: readonly Entry[];
  form: Form;
  name?: string;
}): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const focused = [...(list.current?.children ?? [])].findIndex((card) => card.contains(document.activeElement));
  useLayoutEffect(() => {
    if (focused < 0 || list.current?.contains(document.activeElement)) return;
    (list.current?.children[Math.min(focused, entries.length - 1)] as HTMLElement | undefined)?.focus({
      preventScroll: true,
    });
  });
  return (
    <ol class={`cards ${name}`} ref={list}>
      {entries.map((entry) => (
        <Card key={entry.item.id} entry={entry} form={form} />
      ))}
    </ol>
  );
}
