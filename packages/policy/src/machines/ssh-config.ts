import { compilePattern } from "../text/pattern.ts";

/** One of ssh's settings. The key is in lower case. */
export type SshSetting = readonly [key: string, value: string];

/** `Key value` or `Key=value`, as in a line of ~/.ssh/config or after `-o`. */
export function parseSetting(line: string): SshSetting {
  const [, key = "", value = ""] = /^\s*([^\s=]*)\s*=?\s*(.*)$/s.exec(line) ?? [];
  return [key.replaceAll('"', "").toLowerCase(), value.trim().replace(/^"([^"]*)"$/, "$1")];
}

/** The settings of a config file that apply to a host, in order. `Match` is left for the caller. */
export function settingsFor(host: string, config: string): SshSetting[] {
  let applies = true;
  return config.split("\n").flatMap((line) => {
    const [key, value] = parseSetting(line.replace(/(?:^|\s)#.*/s, ""));
    if (key === "host") applies = fits(host, value.replace(/["']/g, "").split(/\s+/));
    const counts = key === "match" || (applies && key !== "host" && key !== "");
    return counts ? [[key, value] as const] : [];
  });
}

function fits(host: string, patterns: readonly string[]): boolean {
  const fitting = patterns.filter((pattern) => compilePattern(pattern.replace(/^!/, ""))(host));
  return fitting.length > 0 && !fitting.some((pattern) => pattern.startsWith("!"));
}
