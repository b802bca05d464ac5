import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Imported } from "../import.ts";
import { describeMark, withMarks } from "../marks.ts";
import { type Page, usePage } from "./context.ts";
import { Icon } from "./icon.tsx";

interface Importing {
  readonly outcome?: Imported | Error | "reading";
  read(file: File | undefined): Promise<void>;
}

/** A file may be dropped anywhere on the page. */
export function useImport(page: Page): Importing {
  const [outcome, setOutcome] = useState<Importing["outcome"]>();
  // The marks may change while a file is read.
  const latest = useRef(page);
  latest.current = page;
  const read = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    location.hash = "#yours";
    setOutcome("reading");
    try {
      // The readers are larger than all the rest, so they come only when they are needed.
      const imported = await (await import("../import.ts")).importFile(file, page.recommender);
      const { marks, change } = latest.current;
      const rated = new Set(marks.flatMap(({ item, kind }) => (kind === "rated" ? item : [])));
      const added = imported.marks.filter(({ item, kind }) => kind !== "seen" || !rated.has(item));
      if (added.length > 0) change(withMarks(marks, added), `Imported ${file.name}`);
      setOutcome(imported);
    } catch (error) {
      setOutcome(error as Error);
    }
  };
  useEffect(() => {
    const listening = new AbortController();
    const drop = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") void read(event.dataTransfer.files[0]);
    };
    for (const type of ["dragover", "drop"] as const) addEventListener(type, drop, listening);
    return () => listening.abort();
  }, []);
  return { outcome, read };
}

export function Importer({ outcome, read }: Importing): JSX.Element {
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    void read(input.files?.[0]);
    input.value = "";
  };
  const imported = typeof outcome === "object" && "marks" in outcome ? outcome : undefined;
  return (
    <section aria-labelledby="importer">
      <h2 id="importer">Import your history</h2>
      <p class="lead">From Letterboxd, IMDb, Goodreads or this page. The file is read here, and is not uploaded.</p>
      <label class="dropzone">
        <Icon name="upload" />
        <span>
          <b>Choose an export</b> or drop it here
        </span>
        <input class="unseen" type="file" accept=".csv,.tsv,.txt,.zip,.json" onChange={choose} />
      </label>
      <p class="outcome" role="status">
        {outcome === "reading" && "Reading…"}
        {imported && summaryOf(imported)}
      </p>
      {outcome instanceof Error && (
        <p class="warning" role="alert">
          Nothing was imported. {outcome.message}
        </p>
      )}
      {imported && <Matches imported={imported} />}
    </section>
  );
}

function summaryOf({ file, marks, unmatched, dropped }: Imported): string {
  const skipped = dropped > 0 ? ` Skipped ${dropped}, as wishes or rows with no title.` : "";
  return `Matched ${marks.length} of ${marks.length + unmatched.length} in ${file}.${skipped}`;
}

function Matches({ imported }: { imported: Imported }): JSX.Element {
  const { marks, change } = usePage();
  const group = (label: string, rows: readonly (JSX.Element | string)[], open: boolean): JSX.Element | false =>
    rows.length > 0 && (
      <details open={open}>
        <summary>
          {label} <span class="count">{rows.length}</span>
        </summary>
        <ul>
          {rows.map((row, at) => (
            <li key={at}>{row}</li>
          ))}
        </ul>
      </details>
    );
  const ambiguous = imported.unmatched
    .filter(({ choices }) => choices.length > 0)
    .map(({ name, choices }) => (
      <>
        <bdi>{name}</bdi>
        {choices.map((mark) => (
          <button
            key={mark.item}
            type="button"
            class="outlined"
            aria-pressed={marks.some(({ item }) => item === mark.item)}
            onClick={() => change(withMarks(marks, [mark]), `${describeMark(mark)}: ${mark.title}`)}
          >
            {mark.title}
          </button>
        ))}
      </>
    ));
  const missing = imported.unmatched.flatMap(({ name, choices }) => (choices.length === 0 ? name : []));
  return (
    <>
      {group("Which did you mean?", ambiguous, true)}
      {group("Not in this catalogue", missing, missing.length <= 10)}
      {group(
        "Matched",
        imported.marks.map((mark) => mark.title),
        false,
      )}
    </>
  );
}
