import { posix } from "node:path";
import { code, resolvePath } from "@shellyard/agent";
import { WORKSPACE } from "@shellyard/protocol";
import { Question } from "../grammar/question.ts";
import {
  type Context,
  deferred,
  oneOf,
  only,
  phrase,
  type Reader,
  type Result,
  rule,
} from "../grammar/rule.ts";
import { CALLED, FILE, FOLDER, FUNCTION_WORDS, THAT_IS, THE } from "../grammar/vocabulary.ts";
import { literal, quotationOf, type Words } from "../grammar/words.ts";
import { listed, spoken } from "../prose/prose.ts";
import { entriesNamed, similarPaths } from "../workspace/names.ts";
import { relative, type Selection, select } from "../workspace/selection.ts";
import { type Entry, isHidden, isWithin, type Kind } from "../workspace/workspace.ts";
import { looksLikePath } from "./text.ts";

const MOST_OFFERED = 3;
const NOUNS = { file: "file", directory: "folder" };
const ARCHIVE = "([zip|tar] archive|tarball|(zip|tar) file)";

function fits(entry: Entry, kind: Kind | undefined): boolean {
  return entry.kind !== undefined && entry.kind === (kind ?? entry.kind);
}

/** Asks which of some entries the words stand for. */
function which(entries: readonly Entry[], about: Words, { workspace }: Context): Question {
  const names = entries.slice(0, MOST_OFFERED).map(({ path }) => relative(workspace, path));
  const others = entries.length > names.length ? ["another one"] : [];
  const choices = listed([...names.map(code), ...others], "or");
  const text = names.length > 1 ? `Which do you mean: ${choices}?` : `Do you mean ${choices}?`;
  return new Question(names.length > 0 ? text : "Which file or folder do you mean?", {
    about,
    options: names.map(spoken),
  });
}

/** One entry that is likely to be meant is good enough to look at, but not to change. */
function likely(entries: readonly Entry[], words: Words, context: Context): Result<Selection> {
  const [entry, ...others] = entries;
  if (!entry || others.length > 0 || context.strict) return which(entries, words, context);
  return select(context.workspace, entry);
}

/** Words that are a real name, letter for letter. */
export function exactName(kind: Kind | undefined): Reader<Selection> {
  return async (words, { workspace, folder = workspace.cwd }) => {
    const isGrammar =
      words.length === 1 && /^(?:it|them|everything|here)$/.test(words[0]?.key ?? "");
    if (isGrammar || literal(words) === "") return undefined;
    const entry = await workspace.entry(resolvePath(folder, literal(words)));
    return fits(entry, kind) ? select(workspace, entry) : undefined;
  };
}

/** Words that stand for a real name, such as "shopping list", or a path that was not seen. */
function looseName(kind: Kind | undefined): Reader<Selection> {
  return oneOf(exactName(kind), async (words, context) => {
    const { workspace, folder = workspace.cwd } = context;
    const name = literal(words);
    if (words.every(({ key }) => FUNCTION_WORDS.has(key)) || /^$|[*$\n]/.test(name))
      return undefined;
    const named = (entries: readonly Entry[] = []): Entry[] =>
      entriesNamed(
        entries.filter((entry) => fits(entry, kind)),
        name.replace(/\/$/, ""),
      );
    if ((await workspace.entry(resolvePath(folder, name))).kind) return undefined;
    const [near, ...others] = named(await workspace.children(folder));
    if (near && others.length === 0) return select(workspace, near);
    if (near) return which([near, ...others], words, context);
    const all = await workspace.survey();
    const far = named(all.filter(({ path }) => isWithin(context.folder ?? WORKSPACE, path)));
    return far.length > 0 ? likely(far, words, context) : unseen(words, kind, context);
  });
}

async function unseen(
  words: Words,
  kind: Kind | undefined,
  { workspace, folder = workspace.cwd }: Context,
): Promise<Result<Selection>> {
  const name = literal(words);
  const entry = await workspace.entry(resolvePath(folder, name));
  if (words.length > 1) return undefined;
  const hasExtension = /[^./]\.\w+$/.test(name);
  if (kind === "directory" && hasExtension) return undefined;
  // Whether a path is missing or out of bounds is for the gate and the command to say.
  if (looksLikePath(name) && (quotationOf(words) === undefined || !name.includes(" ")))
    return /[?[\]{};|<>]/.test(name) ? undefined : select(workspace, entry);
  const similar = await similarPaths(workspace, name);
  const offer = similar.length > 0 ? ` Do you mean ${listed(similar.map(code), "or")}?` : "";
  return new Question(
    `I could not find a ${kind ? NOUNS[kind] : "file or folder"} called ${code(name)}.${offer}`,
    { about: words, options: similar.map(spoken), isGuess: similar.length === 0 },
  );
}

/** "notes.txt", "the notes file", "the folder called docs". */
function name(kind: Kind | undefined): Reader<Selection> {
  const withNoun = (noun: string, nounKind: Kind): Reader<Selection> =>
    phrase(looseName(nounKind), `[${THE}] [whole|entire] (${noun} [${CALLED}] <it>|<it> ${noun})`);
  return oneOf(
    ...(kind === "directory" ? [] : [withNoun(`(${FILE}|${ARCHIVE})`, "file")]),
    ...(kind === "file" ? [] : [withNoun(FOLDER, "directory")]),
    phrase(looseName(kind), `[${THE}] <it>`),
  );
}

/** What the latest commands were about. Only the last can be "it", unless a kind is called for. */
async function latest(kind: Kind | undefined, { workspace, focus }: Context): Promise<Entry[]> {
  for (const paths of kind ? focus.topics : focus.topics.slice(0, 1)) {
    const entries = await Promise.all(paths.map((path) => workspace.entry(path)));
    if (entries.some((entry) => !entry.kind)) break;
    if (entries.some((entry) => fits(entry, kind))) return entries;
  }
  return [];
}

const pronounNoun = rule(
  { file: "flag", folder: "flag", script: "flag", archive: "flag" },
  [
    "it|its|that|this",
    `${THE} [new|same] (file #file|document #file|script #script|${ARCHIVE} #archive|${FOLDER} #folder|copy|one) ` +
      "[[that] (i|you|we) [just] (made|created)]",
  ],
  ({ file, folder, script, archive }): { kind?: Kind; ending?: RegExp } => {
    if (script) return { kind: "file", ending: /\.(?:sh|py)$/ };
    if (archive) return { kind: "file", ending: /\.(?:zip|tar|tgz|tar\.\w+)$/ };
    return file ? { kind: "file" } : folder ? { kind: "directory" } : {};
  },
);

function pronoun(wanted: Kind | undefined): Reader<Selection> {
  return async (words, context) => {
    const noun = await pronounNoun(words, context);
    if (!noun || noun instanceof Question || context.folder) return undefined;
    const { kind = wanted, ending = /./ } = noun;
    if (wanted && kind !== wanted) return undefined;
    const { workspace, focus } = context;
    const topic = (await latest(kind, context)).filter(({ path }) => ending.test(path));
    if (topic[0] && topic.length === 1 && !focus.isStale) return select(workspace, topic[0]);
    if (topic.length > 0) return likely(topic, words, context);
    if (!noun.kind && (await latest(undefined, context)).length > 0) return undefined;
    const nearby = ((await workspace.children(workspace.cwd)) ?? []).filter(
      (entry) => fits(entry, kind) && !isHidden(entry) && ending.test(entry.path),
    );
    return noun.kind ? likely(nearby, words, context) : which(nearby, words, context);
  };
}

const place: Reader<Selection> = rule(
  { up: "flag", home: "flag", back: "flag", there: "flag" },
  [
    `[right] here|(this|[the|my] (current|present|working) [working]) ${FOLDER}|where i am`,
    `([the] parent [${FOLDER}]|the (${FOLDER}|level) above|(one|a) (level|${FOLDER}) up) #up`,
    `([the|my] (home|workspace) [${FOLDER}]|the top [level] [of (the|my) workspace]) #home`,
    `([the] previous ${FOLDER}|where i was [before]) #back`,
    "there #there",
  ],
  async ({ up, home, back, there }, context) => {
    const { workspace, focus } = context;
    let path: string | undefined = workspace.cwd;
    if (up) path = posix.dirname(path);
    if (home) path = WORKSPACE;
    if (back) path = focus.previousDirectory;
    if (there) {
      const [topic] = await latest(undefined, context);
      path = topic?.kind === "file" ? posix.dirname(topic.path) : topic?.path;
    }
    return path === undefined ? undefined : select(workspace, { path, kind: "directory" });
  },
);

const original: Reader<Selection> = rule(
  {},
  [`the original [one|file|${FOLDER}]`],
  async (_, { workspace, focus }) =>
    focus.original ? select(workspace, await workspace.entry(focus.original)) : undefined,
);

/** Reads the first part of "a.txt in docs" once the second has said where to look. */
export function located<T>(reader: Reader<T>): Reader<T> {
  const wording = `<what> ${THAT_IS} (in|inside [of]|within|from) <where>`;
  return rule({ where: folder, what: deferred(reader) }, [wording], ({ where, what }) =>
    what(where.first.path),
  );
}

function onePath(kind: Kind | undefined): Reader<Selection> {
  const plain = oneOf(
    // A real name comes first: a folder may well be called "files" or "home".
    exactName(kind),
    ...(kind === "file" ? [] : [place]),
    ...(kind === "directory" ? [] : [original]),
    pronoun(kind),
    name(kind),
  );
  return oneOf(plain, located(plain));
}

/** Only what was seen to exist. */
export function existing(reader: Reader<Selection>): Reader<Selection> {
  return only(reader, ({ entries }) => entries.every(({ kind }) => kind));
}

const oneFolder = onePath("directory");

export const file: Reader<Selection> = onePath("file");
export const fileOrFolder: Reader<Selection> = onePath(undefined);

/** A function, because a folder may itself be "in" a folder. */
export function folder(words: Words, context: Context): ReturnType<Reader<Selection>> {
  return oneFolder(words, context);
}
