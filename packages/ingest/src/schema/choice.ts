import { excerpt, MatineeError, type Positions, ROLES, type Role } from "@matinee/core";

/** The `columns` option: for each role, a position or a header name. */
export type ColumnChoice = ReadonlyMap<Role, number | string>;

export function parseColumnChoice(entries: readonly string[]): ColumnChoice {
  const choice = new Map<Role, number | string>();
  entries.forEach((entry, position) => {
    const [label, ...name] = entry.split("=");
    if (label.trim() === "-") return;
    const role = ROLES.find((known) => known === label.trim());
    if (!role) {
      throw new MatineeError("BAD_OPTION", `${excerpt(label)} is not a column role. Use ${ROLES.join(", ")} or "-".`);
    }
    if (choice.has(role)) throw new MatineeError("BAD_OPTION", `The ${role} column is given twice.`);
    choice.set(role, name.length > 0 ? name.join("=").trim() : position);
  });
  return choice;
}

export function findName(header: readonly string[], name: string): number {
  return header.findIndex((field) => field.toLowerCase() === name.toLowerCase());
}

export function chosenPositions(file: string, choice: ColumnChoice, header: readonly string[] = []): Positions {
  const chosen: Positions = {};
  for (const [role, column] of choice) {
    chosen[role] = typeof column === "number" ? column : findName(header, column);
    if (chosen[role] < 0) throw new MatineeError("BAD_OPTION", `${file} has no column named ${excerpt(`${column}`)}.`);
  }
  return chosen;
}

/** A list of positions is the whole story, while names only amend what the header says. */
export function isComplete(choice: ColumnChoice): boolean {
  return choice.size > 0 && [...choice.values()].every((column) => typeof column === "number");
}
