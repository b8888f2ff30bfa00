import { posix } from "node:path";
import { code } from "@shellyard/agent";
import { quote } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";
import { byteCount, duration } from "../grammar/numbers.ts";
import { Question } from "../grammar/question.ts";
import {
  type Context,
  oneOf,
  only,
  optional,
  phrase,
  type Reader,
  type Result,
  rule,
} from "../grammar/rule.ts";
import { DESCRIPTIONS, FOLDER, FOLDERS, FUNCTION_WORDS, THAT_IS } from "../grammar/vocabulary.ts";
import { literal, type Words } from "../grammar/words.ts";
import { matchesGlob } from "../workspace/names.ts";
import { argument, type Selection, select, selectAll } from "../workspace/selection.ts";
import { type Entry, isHidden, type Kind, type Workspace } from "../workspace/workspace.ts";
import { folder } from "./one-path.ts";

/** Files described, not named: "the empty .log files in docs". */
export interface FileSet {
  folder: Entry;
  kind: Kind | undefined;
  /** Its only wildcard is `*`. */
  glob: string;
  /** What else they must be, as tests of `find`. */
  tests: string[];
  /** The request says to look in the folders below as well. */
  isDeep: boolean;
  /** "The files" of a listing include folders, unless it says "only". */
  onlyFiles?: boolean;
}

export const MOST_LISTED = 200;
const LANGUAGES = new Map(
  Object.entries({ text: "txt", python: "py", markdown: "md", shell: "sh", javascript: "js" }),
);
const EXTENSION =
  /^(?:txt|log|csv|tsv|md|py|sh|js|ts|json|html|css|c|cpp|h|java|php|tmp|bak|jpe?g|png|gif|mp[34]|pdf|zip|conf|ya?ml|xml|dat)$/;

/** A piece of a name, in one word or in quotes. */
function piece(words: Words): string | undefined {
  const text = literal(words);
  const key = words[0]?.key ?? "";
  const isGrammar = text.length > 1 && (FUNCTION_WORDS.has(key) || DESCRIPTIONS.has(key));
  return words.length === 1 && !isGrammar && /^[^/?[\]{}\\$`]+$/.test(text) ? text : undefined;
}

/** The "log", ".log" or "*.log" of "log files", as a pattern. */
function fileType(words: Words): string | undefined {
  const type = piece(words) ?? "";
  if (type.includes("*")) return type;
  if (/^\.[\w.]+$/.test(type)) return `*${type}`;
  const extension = LANGUAGES.get(literal(words).toLowerCase()) ?? type.toLowerCase();
  return EXTENSION.test(extension) ? `*.${extension}` : undefined;
}

const namePattern: Reader<string> = oneOf(
  rule(
    { piece, starts: "flag", ends: "flag" },
    [
      "[that|which|whose (name|names)|with names [that]] ((end|ends|ending) (in|with) #ends|" +
        "(start|starts|starting|begin|begins|beginning) with #starts) [the letter] <piece>",
      "(with|containing|that (have|contain)) <piece> in (the|their|its) (name|names)",
      "whose (name|names) (contain|contains) <piece>",
    ],
    ({ piece, starts, ends }) => `${starts ? "" : "*"}${piece}${ends ? "" : "*"}`,
  ),
  rule(
    { piece },
    ["with [the|a|an] (extension <piece>|<piece> extension)"],
    ({ piece }) => `*.${piece.replace(/^\*?\./, "")}`,
  ),
  phrase(piece, "(named|called|with [the] name) <it>"),
  phrase(
    only(piece, (text) => text.includes("*")),
    "matching <it>",
  ),
);

const CHANGED = "[that] [were|have been] (modified|changed|edited)";
export const EVERYWHERE =
  "(recursively|anywhere|everywhere|(including|and|even|in) [those|the ones] [in] [all] [of] " +
  "[any|the|its] (subfolders|subdirectories|sub-folders|sub-directories))";

const fileSet: Reader<FileSet> = rule(
  {
    where: optional(folder),
    type: optional(fileType),
    pattern: optional(namePattern),
    larger: optional(byteCount),
    smaller: optional(byteCount),
    newer: optional(duration),
    older: optional(duration),
    files: "flag",
    folders: "flag",
    empty: "flag",
    executable: "flag",
    hidden: "flag",
    regular: "flag",
    isDeep: "flag",
  },
  [
    "([(all|any) [of]] [the|my] (empty #empty|executable #executable|hidden #hidden|(regular|only|just) [the] #regular)* " +
      `([<type>] files #files|<type> scripts #files|${FOLDERS} #folders|items|things|entries|` +
      `files and ${FOLDERS}|${FOLDERS} and files)|everything|` +
      `(every|each) [empty #empty] ([<type>] file #files|${FOLDER} #folders)) ` +
      "[are there|there are|do i have] " +
      `(${THAT_IS} ((in|inside [of]|within|from|(under|below) #isDeep) <where>|here|empty #empty|executable #executable|` +
      "((bigger|larger) than|over) <larger>|smaller than <smaller>|older than <older>)|" +
      `${CHANGED} ((in|within) the (last|past) <newer>|more than <older> ago)|` +
      `<pattern>|${EVERYWHERE} #isDeep)*`,
  ],
  (said, { workspace, folder = workspace.cwd }) => {
    const globs = [said.type, said.pattern, said.hidden && ".*"].filter(Boolean);
    const tests = [
      said.empty && "-empty",
      said.executable && "-executable",
      said.larger !== undefined && `-size +${said.larger}c`,
      said.smaller !== undefined && `-size -${said.smaller}c`,
      said.newer && `-mmin -${said.newer}`,
      said.older && `-mmin +${said.older}`,
    ].filter((test) => typeof test === "string");
    if (globs.length > 1) return undefined;
    return {
      folder: said.where?.first ?? { path: folder, kind: "directory" },
      kind: said.files ? "file" : said.folders ? "directory" : undefined,
      glob: globs[0] || "*",
      tests,
      isDeep: said.isDeep,
      onlyFiles: said.regular,
    } satisfies FileSet;
  },
);

/** A set that is described, or written as a pattern such as `docs/*.txt`. */
export const anySet: Reader<FileSet> = oneOf(
  fileSet,
  rule(
    { where: optional(folder), glob: writtenGlob, isDeep: "flag" },
    [`[all] [the] <glob> [(in|inside|from|under #isDeep) <where>] [${EVERYWHERE} #isDeep]`],
    async ({ where, glob, isDeep }, { workspace }) => {
      const path = posix.resolve(where?.first.path ?? workspace.cwd, posix.dirname(glob));
      const folder = await workspace.entry(path);
      return { folder, kind: undefined, glob: posix.basename(glob), tests: [], isDeep };
    },
  ),
);

function writtenGlob(words: Words): string | undefined {
  const glob = literal(words);
  const isGlob = /^(?:[^*~$]*\/)?(?=.*\*)[^/?[\]{}\\$]+$/.test(glob);
  return words.length === 1 && isGlob ? glob : undefined;
}

/** A test of `find` that leaves out hidden files, and all that is in hidden folders. */
export const NOT_HIDDEN = "-not -path '*/.[!.]*'";

export function contentsOf({ first }: Selection): FileSet {
  return { folder: first, kind: undefined, glob: "*", tests: [], isDeep: false };
}

/** The `find` command that prints the set. */
export function findCommand(set: FileSet, workspace: Workspace): string {
  return [
    `find ${argument(workspace, set.folder.path)}`,
    set.kind !== "file" && (set.glob === "*" || set.glob === ".*") && "-mindepth 1",
    !set.isDeep && "-maxdepth 1",
    set.kind && `-type ${set.kind === "file" ? "f" : "d"}`,
    set.glob !== "*" && `-name ${quote(set.glob)}`,
    ...set.tests,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The members of a set, if their names alone tell which they are. */
export async function membersOf(set: FileSet, { workspace }: Context): Promise<Result<Selection>> {
  if (set.isDeep || set.tests.length > 0) return undefined;
  const { label } = select(workspace, set.folder);
  const children = await workspace.children(set.folder.path);
  if (!children) return new Question(`There are too many files in ${label} for me to choose from.`);
  const named = children.filter(({ path }) => matchesGlob(posix.basename(path), set.glob));
  const byShell = named.filter((entry) => !isHidden(entry) || set.glob.startsWith("."));
  // All of a folder includes its hidden files. Those of the workspace itself are its settings.
  const isAll = set.glob === "*" && !set.kind && set.folder.path !== WORKSPACE;
  const members = (isAll ? named : byShell).filter(
    ({ kind = "file" }) => kind === (set.kind ?? kind),
  );
  const chosen = selectAll(workspace, members);
  if (!chosen) {
    const pattern = set.glob === "*" ? "that" : code(set.glob);
    return new Question(`Nothing in ${label} matches ${pattern}, so there is nothing to do.`);
  }
  const isExact = members.length === byShell.length && set.glob.includes("*");
  if (isExact && members.every((entry) => byShell.includes(entry))) {
    const pattern = set.glob.replace(/[^*]+/g, quote);
    const hasDash = members.some(({ path }) => posix.basename(path).startsWith("-"));
    const isHere = set.folder.path === workspace.cwd && !hasDash;
    const prefix = isHere ? "" : `${argument(workspace, set.folder.path)}/`;
    return { ...chosen, args: prefix + pattern };
  }
  if (members.length <= MOST_LISTED) return chosen;
  return new Question(`That is more than ${MOST_LISTED} names, which is too many for one command.`);
}
