import { posix } from "node:path";
import { promptPath, relativePath, resolvePath } from "../files/paths.ts";
import { type Entry, survey } from "../files/survey.ts";
import { pathWord } from "../tools/tools.ts";
import type { Situation } from "../turn/proposer.ts";
import { estimateTokens } from "./tokens.ts";

/** Where the turn starts. Names are as they must be typed from there. */
export interface Place {
  directory: string;
  /** Those that the request refers to without giving their path. */
  meant: readonly string[];
  /** The nearest others. */
  others: readonly string[];
  hasMore: boolean;
}

const MOST_SURVEYED = 200;
const MOST_WRITTEN_PATHS = 5;
const LIST_SIZE = 120;
const WRITTEN_PATH = /[^\s"'`,;:()]*\/[^\s"'`,;:()]*(?<![.?!])/g;

/** Looks under the directory, and under each path that the request spells out. */
export async function describePlace({ request, cwd, sandbox }: Situation): Promise<Place> {
  const written = (request.match(WRITTEN_PATH) ?? []).slice(0, MOST_WRITTEN_PATHS);
  const roots = new Set([...written.map((path) => resolvePath(cwd, path)), cwd]);
  const surveys = [...roots].map((root) => survey(sandbox.files, root, MOST_SURVEYED));
  const entries = (await Promise.all(surveys)).flat();
  const words = ` ${wordsOf(request)} `;
  const isMeant = ({ path }: Entry): boolean =>
    words.includes(` ${wordsOf(posix.parse(path).name)} `) &&
    !request.includes(relativePath(cwd, path));
  const meant = new Set(entries.filter(isMeant).map((entry) => nameOf(entry, cwd)));

  const names = [...new Set([...meant, ...entries.map((entry) => nameOf(entry, cwd))])];
  let size = 0;
  const listed = names.filter((name) => {
    size += estimateTokens(name) + 1;
    return size <= LIST_SIZE;
  });
  return {
    directory: promptPath(cwd),
    meant: listed.slice(0, meant.size),
    others: listed.slice(meant.size),
    hasMore: listed.length < names.length,
  };
}

export function placeLines({ directory, meant, others, hasMore }: Place): string {
  const names = [...meant, ...others, ...(hasMore ? ["and more"] : [])];
  return `Directory: ${directory}\nFiles: ${names.join(", ") || "none"}`;
}

function wordsOf(text: string): string {
  return (
    text
      .toLowerCase()
      .normalize()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join(" ");
}

/** A line break in a name must not pass for a line of the prompt. */
function nameOf({ path, isDirectory }: Entry, cwd: string): string {
  const word = pathWord(relativePath(cwd, path)) + (isDirectory ? "/" : "");
  return /\p{Cc}/u.test(word) ? `$${word.replaceAll("\n", "\\n").replace(/\p{Cc}/gu, "?")}` : word;
}
