import { posix } from "node:path";
import { relativePath, resolvePath } from "../paths.ts";
import type { Situation } from "../proposer.ts";
import { type Entry, survey } from "../survey.ts";
import { pathWord } from "../tools/tools.ts";
import { estimateTokens } from "./tokens.ts";

const MOST_SURVEYED = 200;
const MOST_WRITTEN_PATHS = 5;
const LIST_SIZE = 120;
const WRITTEN_PATH = /[^\s"'`,;:()]*\/[^\s"'`,;:()]*(?<![.?!])/g;

/** Real names, as they must be typed: those that the request spells out, and then the nearest. */
export async function fileNames({ request, cwd, sandbox }: Situation): Promise<string> {
  const written = (request.match(WRITTEN_PATH) ?? []).slice(0, MOST_WRITTEN_PATHS);
  const roots = new Set([...written.map((path) => resolvePath(cwd, path)), cwd]);
  const surveys = [...roots].map((root) => survey(sandbox.files, root, MOST_SURVEYED));
  const entries = (await Promise.all(surveys)).flat();
  const words = ` ${wordsOf(request)} `;
  const named = entries.filter(({ path }) =>
    words.includes(` ${wordsOf(posix.parse(path).name)} `),
  );

  const names = [...new Set([...named, ...entries].map((entry) => nameOf(entry, cwd)))];
  let size = 0;
  const listed = names.filter((name) => {
    size += estimateTokens(name) + 1;
    return size <= LIST_SIZE;
  });
  return [...listed, ...(listed.length < names.length ? ["and more"] : [])].join(", ") || "none";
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
