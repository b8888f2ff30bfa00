import { posix } from "node:path";
import { code, resolvePath } from "@shellyard/agent";
import { WORKSPACE } from "@shellyard/protocol";
import type { Literals } from "../language/literals.ts";
import {
  type Kind,
  listMembers,
  type Place,
  type Reference,
  readReference,
} from "../language/noun-phrase.ts";
import { cuts, INSIDE, TEXT_NOUN, THAT_IS, whole } from "../language/words.ts";
import { listed } from "../prose.ts";
import { entriesNamed, matchesGlob } from "./names.ts";
import { Question } from "./question.ts";
import { childrenOf, type Entry, entryAt, relative, type Scene } from "./scene.ts";
import { globArgument, type Selection, select, spoken } from "./selection.ts";

const LOCATED = `${THAT_IS}(?:${INSIDE}|from|out of)`;
const EXCEPT = whole("(.+?),? (?:except(?: for)?|but(?: not)?|apart from|other than) (.+)");
const NAMED_TEXT = whole(`${TEXT_NOUN}:? (.+)`);
const TYPICAL_NAMES: [RegExp, RegExp][] = [
  [/script/, /\.(?:sh|py)$/],
  [/archive|tar|zip/, /\.(?:zip|tar|tgz|tar\.\w+)$/],
];

/** Each "in" doubles the ways to read a phrase, and nobody names a file through more than three. */
function isTangled(phrase: string): boolean {
  return cuts(phrase, `${INSIDE}|into|from|out of|except|but|apart|other`).length > 3;
}

/** Resolves the phrases of one clause against the real files. Undefined means "not a file". */
export class Reading {
  readonly scene: Scene;
  readonly clause: string;
  readonly literals: Literals;
  /** The first word that stood where a name should, and named nothing. */
  unknownName: string | undefined;

  constructor(scene: Scene, clause: string, literals: Literals) {
    this.scene = scene;
    this.clause = clause;
    this.literals = literals;
  }

  get here(): Selection {
    return this.at(this.scene.cwd, "directory");
  }

  at(path: string, kind?: Kind): Selection {
    return select(this.scene, kind ? { path, kind } : entryAt(this.scene, path));
  }

  /** Text to write or to search for: `the word "hello"` is `hello`. */
  text(phrase: string): string {
    return this.literals.value(NAMED_TEXT.exec(phrase)?.[1] ?? phrase);
  }

  /** A folder that the clause may name, and otherwise the working directory. */
  folder(phrase: string | undefined): Selection | undefined {
    return phrase ? this.one(phrase, "directory") : this.here;
  }

  one(phrase: string | undefined, kind?: Kind): Selection | undefined {
    const found = this.find(phrase, kind);
    return found?.entries.length === 1 && !found.group ? found : undefined;
  }

  /**
   * What the phrase names. A plain path that was not seen is kept as it is: whether it is
   * missing or out of bounds is for the gate and the command to say.
   */
  find(phrase: string | undefined, kind?: Kind, base = this.scene.cwd): Selection | undefined {
    if (!phrase || isTangled(phrase)) return undefined;
    const [, all, exception] = EXCEPT.exec(phrase) ?? [];
    if (all)
      return this.#without(this.find(all, kind, base), this.find(exception, undefined, base));
    for (const [what, , where] of cuts(phrase.replace(/ here$/i, " in here"), LOCATED)) {
      const folder = this.one(where, "directory");
      const found = folder && this.find(what, kind, folder.first.path);
      if (found) return found;
    }
    const members = listMembers(phrase).map((member) => this.#member(member, kind, base));
    if (members.length === 1) return members[0];
    const [first, ...others] = members.flatMap((member) => member?.entries ?? []);
    return first && !members.includes(undefined) ? select(this.scene, first, ...others) : undefined;
  }

  /** Names for things that need not exist yet, taken letter for letter. */
  fresh(phrase: string, base = this.scene.cwd): (Entry & { certain: boolean })[] | undefined {
    if (isTangled(phrase)) return undefined;
    for (const [what, , where] of cuts(
      phrase.replace(/ (t?here)$/i, " in $1").replace(/ in in /, " in "),
      `${INSIDE}|into`,
    )) {
      // "a file in docs called a.txt"
      const [, place = where, naming = ""] = /^(.+?)( (?:called|named) .+)$/i.exec(where) ?? [];
      const folder = this.one(place, "directory") ?? this.#freshFolder(place);
      return folder && this.fresh(what + naming, folder.first.path);
    }
    let kind: Kind | undefined;
    const entries = [];
    for (const member of listMembers(phrase)) {
      const reference = readReference(member, this.literals);
      if (reference?.form !== "name") return undefined;
      if (!reference.certain && reference.name.includes(" ")) return undefined;
      kind = reference.kind ?? kind;
      const certain = reference.certain || kind !== undefined;
      entries.push({ path: resolvePath(base, reference.name), kind, certain });
    }
    return entries;
  }

  /** The clause with one of its phrases replaced, as a request of its own. */
  reworded(phrase: string, replacement: string): string {
    const at = this.clause.lastIndexOf(phrase);
    const [before, after] = [this.clause.slice(0, at), this.clause.slice(at + phrase.length)];
    return this.literals.written(before) + replacement + this.literals.written(after);
  }

  #freshFolder(phrase: string): Selection | undefined {
    const [entry] = this.fresh(phrase) ?? [];
    return entry && entry.kind !== "file" ? this.at(entry.path) : undefined;
  }

  #member(phrase: string, kind: Kind | undefined, base: string): Selection | undefined {
    // A real name wins over any other reading: a folder may well be called "files" or "home".
    const exact = entryAt(this.scene, resolvePath(base, this.literals.value(phrase)));
    if (exact.kind && phrase !== "it" && (!kind || exact.kind === kind))
      return select(this.scene, exact);
    const reference = readReference(phrase, this.literals);
    if (!reference) return undefined;
    if (reference.form === "place") return this.#place(reference.place, kind);
    if (kind && reference.kind && reference.kind !== kind) return undefined;
    if (reference.form === "group")
      return this.#group(reference.glob, reference.kind ?? kind, base);
    if (reference.form === "pronoun") return this.#pronoun(phrase, reference, kind);
    const named = entriesNamed(this.scene, reference.name, base, reference.kind ?? kind);
    if (named.length > 0) return this.#only(named, phrase);
    const unseen = entryAt(this.scene, resolvePath(base, reference.name));
    if (unseen.kind) return undefined;
    if (!reference.name.includes(" ")) this.unknownName ??= reference.name;
    // Several words may be a new file's name, but are more likely a phrase than a missing file.
    const isLoose = phrase.includes(" ") && !reference.kind && reference.name.includes(" ");
    return reference.certain && !isLoose ? select(this.scene, unseen) : undefined;
  }

  #place(place: Place, kind: Kind | undefined): Selection | undefined {
    const { cwd, focus } = this.scene;
    if (place === "original") return focus.original ? this.at(focus.original) : undefined;
    if (kind === "file") return undefined;
    const up = posix.dirname(cwd);
    const [latest] = this.#topic(undefined);
    const beside = latest?.kind === "file" ? posix.dirname(latest.path) : cwd;
    const there = beside === cwd ? (this.#topic("directory")[0]?.path ?? cwd) : beside;
    const back = focus.previousDirectory ?? up;
    return this.at({ here: cwd, up, home: WORKSPACE, root: "/", there, back }[place], "directory");
  }

  #group(pattern: string, kind: Kind | undefined, base: string): Selection {
    const directory = entryAt(this.scene, resolvePath(base, posix.dirname(pattern)));
    const glob = posix.basename(pattern);
    const matches = childrenOf(this.scene, directory.path).filter((entry) =>
      matchesGlob(posix.basename(entry.path), glob),
    );
    const [first, ...others] = matches.filter((entry) => !kind || entry.kind === kind);
    const dashed = matches.some((entry) => posix.basename(entry.path).startsWith("-"));
    const args = globArgument(this.scene, directory.path, glob, dashed);
    const group = { glob, kind, directory };
    if (!first)
      return { ...select(this.scene, directory), entries: [], args, label: code(args), group };
    const chosen = select(this.scene, first, ...others);
    return {
      ...chosen,
      group,
      args: chosen.entries.length === matches.length ? args : chosen.args,
    };
  }

  #pronoun(
    phrase: string,
    pronoun: Reference & { form: "pronoun" },
    wanted: Kind | undefined,
  ): Selection | undefined {
    const kind = pronoun.kind ?? wanted;
    const typical = TYPICAL_NAMES.find(([noun]) => noun.test(pronoun.noun ?? ""))?.[1] ?? /./;
    const [first, ...others] = this.#topic(kind).filter((entry) => typical.test(entry.path));
    if (first) return select(this.scene, first, ...others);
    if (!pronoun.noun && this.#topic(undefined).length > 0) return undefined;
    const nearby = childrenOf(this.scene, this.scene.cwd).filter(
      (entry) =>
        (!kind || entry.kind === kind) &&
        typical.test(entry.path) &&
        !/\/\.[^/]*$/.test(entry.path),
    );
    if (pronoun.noun && nearby.length === 1) return this.#only(nearby, phrase);
    throw this.#which(
      `Which ${kind === "directory" ? "folder" : "file"} do you mean?`,
      nearby,
      phrase,
    );
  }

  /** Only the latest topic can be "it", unless the sentence calls for a file or for a folder. */
  #topic(kind: Kind | undefined): Entry[] {
    const { topics } = this.scene.focus;
    for (const paths of kind ? topics : topics.slice(0, 1)) {
      const entries = paths.map((path) => entryAt(this.scene, path));
      const fitting = entries.filter((entry) => entry.kind && (!kind || entry.kind === kind));
      if (fitting.length > 0) return fitting;
    }
    return [];
  }

  #only(entries: Entry[], phrase: string): Selection | undefined {
    if (entries.length <= 1) return entries[0] && select(this.scene, entries[0]);
    const names = entries.slice(0, 5).map((entry) => code(relative(this.scene, entry.path)));
    throw this.#which(`Which one do you mean: ${listed(names, "or")}?`, entries, phrase);
  }

  #which(text: string, entries: Entry[], phrase: string): Question {
    const complete = (answer: string): string => this.reworded(phrase, answer);
    const choices = entries.slice(0, 3).map((entry) => complete(spoken(this.scene, entry.path)));
    return new Question(text, choices, complete);
  }

  #without(all: Selection | undefined, exception: Selection | undefined): Selection | undefined {
    if (!all || !exception?.entries.every((entry) => entry.kind)) return undefined;
    const spared = new Set(exception.entries.map((entry) => entry.path));
    const [first, ...others] = all.entries.filter((entry) => !spared.has(entry.path));
    return first && select(this.scene, first, ...others);
  }
}
