import type { Model, Row, UpdateOptions } from "@matinee/models";

export interface UserEvent {
  readonly user: string;
  readonly item: string;
  readonly rating?: number;
  readonly weight?: number;
  /** Unix seconds. */
  readonly time: number;
}

export type Write =
  | { readonly kind: "event"; readonly body: UserEvent }
  | { readonly kind: "item"; readonly body: { readonly id: string } };

export function applyWrites(model: Model, writes: readonly Write[]): void {
  for (const [rows, options] of updatesOf(writes)) model.update(rows, options);
}

export function checkWrites(model: Model, writes: readonly Write[]): void {
  for (const [rows, options] of updatesOf(writes)) model.checkUpdate(rows, options);
}

/** Beside a row with a weight, one with none would count as 1. Kept apart, it counts the same in any batch. */
function* updatesOf(writes: readonly Write[]): Generator<[Row[], UpdateOptions]> {
  let rows: Row[] = [];
  for (const { kind, body } of writes) {
    if (rows.length > 0 && (kind === "item" || "weight" in body !== "weight" in rows[0])) {
      yield [rows, {}];
      rows = [];
    }
    if (kind === "item") yield [[], { items: [body] }];
    // With no such key, a weight would be read as the rating.
    else rows.push({ rating: undefined, ...body });
  }
  if (rows.length > 0) yield [rows, {}];
}
