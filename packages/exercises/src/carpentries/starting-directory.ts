import { posix } from "node:path";
import { parentsOf } from "../format/files/files.ts";

/** After this, it no longer matters where the shell began. */
const ABSOLUTE_CD = /^cd\s*($|["']?[~/]|"?\$HOME)/;

/**
 * Where an episode's shell should start: the outermost folder from which the first path that its
 * commands name in the data is right. Undefined if they name none.
 */
export function startingDirectory(commands: string[], files: Iterable<string>): string | undefined {
  const paths = [...new Set([...files].flatMap((file) => [...parentsOf(file), file]))].sort(
    (a, b) => parentsOf(a).length - parentsOf(b).length,
  );
  for (const line of commands.flatMap((command) => command.split(/[\n;|]|&&/))) {
    if (ABSOLUTE_CD.test(line.trim())) return ".";
    for (const word of line
      .trim()
      .split(/[\s<>]+/)
      .slice(1)) {
      const named = posix.normalize(word.replace(/["']/g, "")).replace(/\/$/, "");
      if (!/^[\p{L}\p{N}_*]/u.test(named) || named === "*") continue;
      const pattern = named.split("*").map(RegExp.escape).join("[^/]*");
      const tail = new RegExp(`(^|/)${pattern}$`);
      const found = paths.find((path) => tail.test(path));
      if (found) return found.replace(tail, "") || ".";
    }
  }
  return undefined;
}
