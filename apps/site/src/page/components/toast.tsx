import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "./icon.tsx";

export interface Notice {
  readonly message: string;
  undo(): void;
}

const SHOWN_MS = 12_000;

/** Its status is always in the page, since a screen reader speaks only changes to one that it knows of. */
export function Toast({ notice, onClose }: { notice?: Notice; onClose(): void }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const timer = setInterval(() => box.current?.matches(":hover, :focus-within") || onClose(), SHOWN_MS);
    return () => clearInterval(timer);
  }, [notice]);
  const undo = (): void => {
    notice?.undo();
    onClose();
  };
  return (
    <div ref={box} class={notice ? "toast" : "unseen"}>
      <span role="status">{notice?.message}</span>
      {notice && (
        <>
          <button type="button" onClick={undo}>
            Undo
          </button>
          <button type="button" aria-label="Dismiss" onClick={onClose}>
            <Icon name="cross" />
          </button>
        </>
      )}
    </div>
  );
}
