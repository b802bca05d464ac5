import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Item } from "../catalogue.ts";
import type { Mark } from "../marks.ts";
import type { Recommender, Visitor } from "../recommender.ts";

export interface Page {
  readonly recommender: Recommender;
  readonly visitor: Visitor;
  readonly marks: readonly Mark[];
  /** Replaces the marks, and says so with an offer to undo it. */
  change(marks: readonly Mark[], message: string): void;
  showLike(item: Item): void;
}

export const PageContext: Context<Page> = createContext<Page>(undefined as never);

export function usePage(): Page {
  return useContext(PageContext);
}
