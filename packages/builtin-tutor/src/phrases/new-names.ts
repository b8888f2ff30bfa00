import { posix } from "node:path";
import { code, resolvePath } from "@shellyard/agent";
import { cardinal } from "../grammar/numbers.ts";
import { Question } from "../grammar/question.ts";
import { oneOf, optional, type Reader, type Result, rule } from "../grammar/rule.ts";
import {
  CALLED,
  DESCRIPTIONS,
  FILE,
  FOLDER,
  FOLDERS,
  FUNCTION_WORDS,
  IN,
} from "../grammar/vocabulary.ts";
import { quotationOf, type Words, written } from "../grammar/words.ts";
import { quoted } from "../prose/prose.ts";
import { type Selection, select } from "../workspace/selection.ts";
import type { Entry, Kind } from "../workspace/workspace.ts";
import { exactName, existing, file, folder } from "./one-path.ts";

const MOST_WORDS = 12;

/** The name after "called". Several unquoted words are one name only if they look like one. */
export function givenName(words: Words): Result<string> {
  const quotation = quotationOf(words);
  if (quotation !== undefined) return /^[^$*\n][^*\n]*$/.test(quotation) ? quotation : undefined;
  const name = written(words);
  if (/[*?[\]{}<>|&$,:"`]/.test(name) || words.length > MOST_WORDS) return undefined;
  if (words.length === 1) return name;
  if (words.some(({ key }) => /^(?:|and|then|but)$/.test(key))) return undefined;
  const pieces = name.split(/\s+/);
  const hasGrammar = words.slice(1).some(({ key }) => FUNCTION_WORDS.has(key));
  const isTitle = pieces.every((piece) => /^[\p{Lu}\d][^./]*$/u.test(piece));
  const isFileName = /^[^./ ]+ [^./ ]+\.\w+$/.test(name);
  if (!hasGrammar && (isTitle || isFileName)) return name;
  const [first = ""] = pieces;
  return new Question(`Should the name be ${code(first)}, or all of ${code(name)}?`, {
    about: words,
    options: [first, quoted(name)],
    isGuess: FUNCTION_WORDS.has(words[0]?.key ?? ""),
  });
}

/** A name that nothing announces, so that "a hidden folder" must not be taken for one. */
export function bareName(words: Words): Result<string> {
  const describes = words.some(
    ({ key }) =>
      (FUNCTION_WORDS.has(key) && (key !== "a" || words.length > 1)) || DESCRIPTIONS.has(key),
  );
  const name = describes ? undefined : givenName(words);
  return name instanceof Question ? undefined : name;
}

function listOf(name: Reader<string>): Reader<string[]> {
  const list: Reader<string[]> = rule(
    { name, rest: optional<Reader<string[]>>((words, context) => list(words, context)) },
    ["<name> [(and|,) <rest>]"],
    ({ name, rest = [] }) => [name, ...rest],
  );
  return list;
}

function kindOf(name: string): Kind | undefined {
  if (name.endsWith("/")) return "directory";
  return /[^./]\.[a-z]\w*$/i.test(name) ? "file" : undefined;
}

const NEW = "(new|empty|blank)*";
const NOUN = `(${FILE} #isFile|${FOLDER} #isFolder)`;
const NOUNS = `([text] files #isFile|${FOLDERS} #isFolder)`;
const WHERE = `[(${IN}|into) <where>|here]`;

const oneKind: Reader<Entry[]> = rule(
  {
    where: optional<Reader<Selection>>((words, context) => anyFolder(words, context)),
    given: optional(listOf(givenName)),
    bare: optional(listOf(bareName)),
    count: optional(cardinal),
    isFile: "flag",
    isFolder: "flag",
    isOne: "flag",
  },
  [
    `[a|an|the|another|one] ${NEW} ${NOUN} ${WHERE} ((${CALLED}|:) <given>|<bare>) ${WHERE} #isOne`,
    `[the] [<count>] ${NEW} ${NOUNS} ${WHERE} ((${CALLED}|:) <given>|<bare>) ${WHERE}`,
    `(a|an|the) ${NEW} <bare> ${NOUN} ${WHERE} #isOne`,
    `[new] <bare> ${WHERE}`,
  ],
  ({ where, given, bare, count, isFile, isFolder, isOne }, context) => {
    const names = given ?? bare ?? [];
    if (names.length !== (isOne ? 1 : (count ?? names.length))) return undefined;
    // "a csv file" is a kind of file, and "a" is a name only among others.
    const isVague = (name: string): boolean => (isFile && isOne && !kindOf(name)) || name === "a";
    if (bare?.length === 1 && bare.some(isVague)) return undefined;
    const base = where?.first.path ?? context.folder ?? context.workspace.cwd;
    const kind = isFile ? "file" : isFolder ? "directory" : undefined;
    return names.map((name) => ({ path: resolvePath(base, name), kind: kind ?? kindOf(name) }));
  },
);

/** Things that need not exist yet, named letter for letter. A kind is set if the words give one. */
export const newEntries: Reader<Entry[]> = oneOf(
  oneKind,
  rule({ first: oneKind, second: oneKind }, ["<first> and <second>"], ({ first, second }) =>
    // In "a file a.txt and a folder b in docs", nothing says where the first one goes.
    new Set([...first, ...second].map(({ path }) => posix.dirname(path))).size === 1
      ? [...first, ...second]
      : undefined,
  ),
);

export const newEntry: Reader<Entry> = rule({ all: oneKind }, ["<all>"], ({ all }) =>
  all.length === 1 ? all[0] : undefined,
);

function newOfKind(kind: Kind): Reader<Selection> {
  return rule({ newEntry }, ["<newEntry>"], async ({ newEntry }, { workspace }) => {
    const real = await workspace.entry(newEntry.path);
    const isRight = newEntry.kind === kind && (real.kind ?? kind) === kind;
    return isRight ? select(workspace, real) : undefined;
  });
}

const newFile = newOfKind("file");

/** A folder that exists, or one that is plainly meant to be made. */
export const anyFolder: Reader<Selection> = oneOf(existing(folder), newOfKind("directory"));

/** The file to fill. A full name means that very path, even if a file elsewhere has that name. */
export const outputFile: Reader<Selection> = oneOf(exactName("file"), newFile, file);

/** The file to add to, which most likely exists. */
export const growingFile: Reader<Selection> = async (words, context) =>
  (await file(words, context)) ?? newFile(words, context);
