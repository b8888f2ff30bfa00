import { posix } from "node:path";
import { resolvePath } from "../paths.ts";
import type { Entry } from "../survey.ts";

const ONE_THING_CALLED =
  /\b(?:file|folder|directory)\b[^.]{0,20}? (?:called|named|(?:call|name) it) ([\p{L}\p{N}]+(?: [\p{L}\p{N}]+){1,2}(?:\.\w+)?)(?:[.!?]?$|,| \()/iu;
const JOINS_A_PHRASE =
  / (?:and|or|in|into|inside|under|to|with|for|from|as|at|on|that|then|here|there|now|too|again|instead|first|please|thanks|\w+ing)\b/i;
const QUOTED_NAME =
  /["“]([^"”/]+\.[a-z]\w{0,3})["”]|\b(?:folder|directory) (?:called |named )?["“]([^"”/]+)["”]/i;
const NEW_SLOT = /(?:NEW|NAME|PHRASE|TGZ|TAR|ZIP)\d?/g;
const FILE_NAME = /(?<=^|[\s,])[\w&-]+(?:\.[a-z]\w*)+(?=$|[\s,.!?])/gi;

/**
 * What a request asks to have made, if the usual command for it has room for each new name. Unless
 * shown them, a model splits or alters them.
 */
export function newEntries(
  request: string,
  template: string,
  mentioned: readonly Entry[],
  cwd: string,
): Entry[] {
  const names = newNamesIn(request, mentioned);
  if (names.length > new Set(template.match(NEW_SLOT)).size) return [];
  return names.map((name) => ({
    path: newPathFor(name, template, mentioned, cwd),
    isDirectory: false,
  }));
}

function newNamesIn(request: string, mentioned: readonly Entry[]): string[] {
  const called = ONE_THING_CALLED.exec(request)?.[1];
  const quoted = QUOTED_NAME.exec(request)?.slice(1).find(Boolean);
  const spaced = quoted ?? (called && !JOINS_A_PHRASE.test(called) ? called : undefined);
  const names = new Set(spaced ? [spaced] : request.match(FILE_NAME));
  const isReal = (name: string) =>
    mentioned.some(({ path }) => path.endsWith(`/${name}`) || path.endsWith(` ${name}`));
  return [...names].filter((one) => !isReal(one));
}

/** Where a new name belongs, going by the usual command for the request. */
function newPathFor(
  name: string,
  template: string,
  mentioned: readonly Entry[],
  cwd: string,
): string {
  const file = mentioned.find(({ isDirectory }) => !isDirectory);
  const folder = mentioned.findLast(({ isDirectory }) => isDirectory);
  if (folder && template.includes("FOLDER/NEW")) return posix.join(folder.path, name);
  const renames = /^mv \S+ (?:FOLDER\/)?(?:NEW|'PHRASE)/.test(template);
  return resolvePath(file && renames ? posix.dirname(file.path) : cwd, name);
}
