import { useEffect, useState } from "preact/hooks";

/** Text that outlasts a reload, and follows the site's other tabs. Two sites on one host keep their own. */
export function useStored(name: string): { text: string; store(text: string): void; isKept: boolean } {
  const key = `matinee:${new URL(".", location.href).pathname}:${name}`;
  const [{ text, isKept }, setState] = useState(() => attempt("", () => localStorage.getItem(key) ?? ""));
  useEffect(() => {
    const follow = (event: StorageEvent): void => {
      if (event.key === key || event.key === null) setState({ text: event.newValue ?? "", isKept: true });
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);
  const write = (next: string): string => {
    if (next) localStorage.setItem(key, next);
    else localStorage.removeItem(key);
    return next;
  };
  return { text, isKept, store: (next) => setState(attempt(next, () => write(next))) };
}

/** A browser may forbid storage, or have no room. */
function attempt(fallback: string, use: () => string): { text: string; isKept: boolean } {
  try {
    return { text: use(), isKept: true };
  } catch {
    return { text: fallback, isKept: false };
  }
}
