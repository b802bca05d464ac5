import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Item } from "../catalogue.ts";
import { type Mark, marksFromJson, marksToJson } from "../marks.ts";
import type { Recommender } from "../recommender.ts";
import { useStored } from "../use-stored.ts";
import { PageContext } from "./context.ts";
import { ForYou } from "./for-you.tsx";
import { Icon } from "./icon.tsx";
import { Importer, useImport } from "./importer.tsx";
import { MoreLike } from "./more-like.tsx";
import { OwnMarks } from "./own-marks.tsx";
import { Picker } from "./picker.tsx";
import { type Notice, Toast } from "./toast.tsx";

export function App({ recommender }: { recommender: Recommender }): JSX.Element {
  const { text, store, isKept } = useStored("marks");
  const marks = useMemo(() => marksFromJson(text) ?? [], [text]);
  const visitor = useMemo(() => recommender.visitorOf(marks), [recommender, marks]);
  const [notice, setNotice] = useState<Notice>();
  const [liked, showLike] = useState<Item>();
  useEffect(() => recommender.prepare(), [recommender]);
  const isOwn = useHash() === "#yours";
  const change = (next: readonly Mark[], message: string): void => {
    store(next.length > 0 ? marksToJson(next) : "");
    setNotice({ message, undo: () => store(text) });
  };
  const page = { recommender, visitor, marks, change, showLike };
  const importing = useImport(page);
  const toast = <Toast notice={notice} onClose={() => setNotice(undefined)} />;
  return (
    <PageContext.Provider value={page}>
      <header class="masthead">
        <h1>{document.title}</h1>
        <nav aria-label="Views">
          <a href="#discover" aria-current={isOwn ? undefined : "page"}>
            Discover
          </a>
          <a href="#yours" aria-current={isOwn ? "page" : undefined}>
            {recommender.scale ? "Your ratings" : "Your picks"} <span class="count">{marks.length}</span>
          </a>
        </nav>
      </header>
      <main>
        {!isKept && (
          <p class="warning" role="alert">
            This browser won’t save your choices, so a reload will lose them. You can still export them.
          </p>
        )}
        {isOwn ? <Importer {...importing} /> : <Picker />}
        {isOwn ? <OwnMarks /> : <ForYou />}
      </main>
      <footer>
        <p>
          <Icon name="lock" /> Your list is worked out on this device. Nothing that you choose here leaves it.
        </p>
        {!liked && toast}
      </footer>
      {liked && (
        <MoreLike item={liked} onClose={() => showLike(undefined)}>
          {toast}
        </MoreLike>
      )}
    </PageContext.Provider>
  );
}

function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash;
}
