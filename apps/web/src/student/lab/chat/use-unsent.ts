import { useRef, useState } from "react";

type Update = string | ((now: string) => string);

/**
 * The text in a session's message box. The tab keeps it through a reload or a visit to another
 * page, until `forgetUser`. No other person can open the session that it is filed under.
 */
export function useUnsent(sessionId: string): [string, (update: Update) => void] {
  const key = `shellyard.unsent.${sessionId}`;
  const [text, show] = useState(() => ifAllowed(() => sessionStorage.getItem(key)) ?? "");
  const latest = useRef(text);
  const change = (update: Update): void => {
    const next = typeof update === "string" ? update : update(latest.current);
    latest.current = next;
    show(next);
    ifAllowed(() => sessionStorage.setItem(key, next));
  };
  return [text, change];
}

/** A browser may block storage, or have no room. */
function ifAllowed<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
