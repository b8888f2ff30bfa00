import { useSearchParams } from "wouter";

/** A filter kept in the page's address, so that a view can be reloaded, bookmarked and shared. */
export function useUrlFilter(name: string): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  const set = (value: string): void => {
    const next = new URLSearchParams(window.location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  };
  return [params.get(name) ?? "", set];
}

/** A filter with a few possible values. An address with any other gets the first. */
export function useUrlChoice<const Value extends string>(
  name: string,
  options: readonly [{ value: Value }, ...{ value: Value }[]],
): [Value, (value: Value) => void] {
  const [given, set] = useUrlFilter(name);
  return [(options.find(({ value }) => value === given) ?? options[0]).value, set];
}
