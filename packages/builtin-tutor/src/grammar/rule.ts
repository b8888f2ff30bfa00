import type { Focus } from "../workspace/focus.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { betterQuestion, Question } from "./question.ts";
import { type Match, matchesOf, parseWording } from "./wording.ts";
import { type Words, wordsOf } from "./words.ts";

/** What words are read against. */
export interface Context {
  workspace: Workspace;
  focus: Focus;
  /** The folder that "in docs" names. Names are otherwise looked up in the working directory. */
  folder?: string;
  /** The step changes files, so a file that is only likely to be the right one is asked about. */
  strict?: boolean;
  /** How much more matching may be done. One long request must not hold up other students. */
  effort: { left: number };
}

export class TooComplex extends Error {}

/** Undefined means that the words are not of the kind that was looked for. */
export type Result<T> = T | Question | undefined;

/** Gives the meaning of all the words that it is handed, or of none. */
export type Reader<T> = (words: Words, context: Context) => Result<T> | Promise<Result<T>>;

/** `words` is what to read if a wording leaves the slot out. */
type Slot = (Reader<unknown> & { words?: Words }) | { optional: Reader<unknown> } | "flag";

type Meaning<R> = R extends (...args: never) => infer T
  ? Exclude<Awaited<T>, Question | undefined>
  : boolean;
type Value<S> = S extends { optional: infer R } ? Meaning<R> | undefined : Meaning<S>;

/** A slot that a wording may leave out. */
export function optional<R>(reader: R): { optional: R } {
  return { optional: reader };
}

/** A slot that, when a wording leaves it out, is read from words such as "it" or "here". */
export function implied<T>(reader: Reader<T>, otherwise: string): Reader<T> & { words: Words } {
  const implicit = wordsOf(otherwise);
  const read: Reader<T> = async (words, context) => {
    const value = await reader(words, context);
    if (words !== implicit || !(value instanceof Question)) return value;
    return new Question(value.text, { options: value.details.options ?? [], joint: "in" });
  };
  return Object.assign(read, { words: implicit });
}

/**
 * A reader made of wordings. This is where every word is accounted for: `build` is called only when
 * a wording covers all the words and each slot's reader has understood all of its own. It is given
 * their meanings and never the words, so it has nothing to guess from.
 */
export function rule<Slots extends Record<string, Slot>, T>(
  slots: Slots,
  notations: readonly string[],
  build: (
    values: { [Name in keyof Slots]: Value<Slots[Name]> },
    context: Context,
  ) => Result<T> | Promise<Result<T>>,
): Reader<Exclude<T, Question>> {
  for (const [, name = ""] of notations.join(" ").matchAll(/[<#](\w+)/g)) {
    if (!(name in slots)) throw new Error(`"${name}" has no reader in: ${notations[0]}`);
  }
  const readers = notations.map(parseWording).map(
    (wording): Reader<T> =>
      (words, context) =>
        firstResult(
          matchesOf(wording, words, () => spend(context)),
          async (match) => {
            const values = await readSlots(slots, match, context);
            if (!values || values instanceof Question) return values;
            return build(values as Parameters<typeof build>[0], context);
          },
        ),
  );
  return remembering(oneOf(...readers)) as Reader<Exclude<T, Question>>;
}

/** A phrase with words around it that add nothing to its meaning. Its slot is `<it>`. */
export function phrase<T>(it: Reader<T>, ...notations: string[]): Reader<T> {
  return rule({ it }, notations, (said) => said.it as T);
}

/** Flags that are each one letter of an option. The meaning is the letters that were set. */
export function letters(notation: string): Reader<string> {
  const names = [...notation.matchAll(/#(\w)/g)].map(([, name = ""]) => name);
  const flags = Object.fromEntries(names.map((name) => [name, "flag" as const]));
  return rule(flags, [notation], (set) =>
    Object.keys(set)
      .filter((name) => set[name])
      .join(""),
  );
}

/** The first reader that understands the words. A question is kept in case none does. */
export function oneOf<T>(...readers: Reader<T>[]): Reader<T> {
  return (words, context) => firstResult(readers, (reader) => reader(words, context));
}

/** A reader that keeps only the meanings that pass a test. */
export function only<T>(reader: Reader<T>, test: (value: T) => boolean): Reader<T> {
  return async (words, context) => {
    const result = await reader(words, context);
    return result === undefined || result instanceof Question || test(result) ? result : undefined;
  };
}

/** A reader of only those phrases whose first word fits. */
export function beginning<T>(first: RegExp, reader: Reader<T>): Reader<T> {
  return (words, context) => (first.test(words[0]?.key ?? "") ? reader(words, context) : undefined);
}

/** A slot that is read once another has said in which folder to look. */
export function deferred<T>(reader: Reader<T>): Reader<(folder: string) => ReturnType<Reader<T>>> {
  return (words, context) => (folder) => reader(words, { ...context, folder });
}

function spend({ effort }: Context): void {
  if (--effort.left < 0) throw new TooComplex();
}

async function firstResult<Item, T>(
  items: readonly Item[],
  attempt: (item: Item) => Result<T> | Promise<Result<T>>,
): Promise<Result<T>> {
  let question: Question | undefined;
  for (const item of items) {
    const result = await attempt(item);
    if (result instanceof Question) question = betterQuestion(question, result);
    else if (result !== undefined) return result;
  }
  return question;
}

async function readSlots(
  slots: Record<string, Slot>,
  match: Match,
  context: Context,
): Promise<Result<Record<string, unknown>>> {
  const values: Record<string, unknown> = {};
  let question: Question | undefined;
  for (const [name, slot] of Object.entries(slots)) {
    const words = match.slots[name] ?? (typeof slot === "function" ? slot.words : undefined);
    if (slot === "flag") values[name] = match.flags.includes(name);
    else if (words || !("optional" in slot)) {
      const reader = "optional" in slot ? slot.optional : slot;
      const value = words && (await reader(words, context));
      if (value === undefined) return undefined;
      // If one slot is a guess, so is the whole match.
      if (value instanceof Question && (!question || value.details.isGuess)) question = value;
      values[name] = value;
    }
  }
  return question ?? values;
}

/** Phrases nest, and without this the ways to read a long one would double with each word. */
function remembering<T>(reader: Reader<T>): Reader<T> {
  const memory = new WeakMap<Context, Map<string, ReturnType<typeof reader>>>();
  return (words, context) => {
    const known = memory.get(context) ?? new Map();
    memory.set(context, known);
    const key = words.map(({ start, key }) => `${start}${key}`).join(" ");
    if (!known.has(key)) known.set(key, reader(words, context));
    return known.get(key);
  };
}
