import type { JSX } from "preact";
import { Icon } from "./icon.tsx";

export interface Notice {
  readonly message: string;
  undo(): void;
}

/** Its status is always in the page, since a screen reader speaks only changes to one that it knows of. */
export function Toast({ notice, onClose }: { notice?: Notice; onClose(): void }): JSX.Element {
  const undo = (): void => {
    notice?.undo();
    onClose();
  };
  return (
    <div class={notice ? "toast" : "unseen"}>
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
