import { useSyncExternalStore } from "react";

type Preference<Value> = () => [Value, (value: Value) => void];

/**
 * Makes a hook for a choice that this browser remembers. Where storage is blocked, the choice
 * lasts until the page is closed.
 */
export function preference<Value extends string | number | boolean>(
  name: string,
  fallback: Value,
): Preference<Value> {
  const key = `shellyard.${name}`;
  const listeners = new Set<() => void>();
  let current = fallback;
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? "null");
    if (typeof stored === typeof fallback) current = stored as Value;
  } catch {}

  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  const set = (value: Value): void => {
    current = value;
    for (const listener of listeners) listener();
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {}
  };
  return () => [useSyncExternalStore(subscribe, () => current), set];
}
