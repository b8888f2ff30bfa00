import type { Words } from "./words.ts";

/**
 * A wording is one way to say something, in this notation:
 *
 *     show         that word              (a|b c)   one of these
 *     <name>       the words of a slot    [a|b c]   one of these, or nothing
 *     #name        sets a flag            (a|b)*    any number of these
 *     , or :       the word before ends in that mark
 *
 * There is no way to write "anything", and a match runs from the first word to the last.
 */
export interface Wording {
  choices: Part[][];
  repeats?: boolean;
}

type Part = Wording | string;

export interface Match {
  slots: Readonly<Record<string, Words>>;
  flags: readonly string[];
  /** How many words it has taken. */
  length: number;
}

const CLOSING: Readonly<Record<string, string>> = { "(": ")", "[": "]" };

export function parseWording(notation: string): Wording {
  const tokens = notation.match(/[()[\]|*]|[^\s()[\]|*]+/g) ?? [];
  function parseUntil(closing: string | undefined): Wording {
    const choices: Part[][] = [[]];
    for (let token = tokens.shift(); token !== closing; token = tokens.shift()) {
      if (token === undefined || ")]*".includes(token)) throw new Error(`Unbalanced: ${notation}`);
      if (token === "|") choices.push([]);
      else choices.at(-1)?.push("([".includes(token) ? parseUntil(CLOSING[token]) : token);
    }
    if (closing === "]") choices.push([]);
    return { choices, repeats: tokens[0] === "*" && tokens.shift() !== undefined };
  }
  return parseUntil(undefined);
}

/** Every way in which the wording covers all of the words, those with longer slots first. */
export function matchesOf(wording: Wording, words: Words, onStep: () => void): Match[] {
  function extend(match: Match, part: Part): Match[] {
    onStep();
    if (typeof part === "string") return extendByToken(match, part, words);
    const once: Match[] = [];
    for (const parts of part.choices) {
      if (isOtherWord(parts[0], words[match.length]?.key)) continue;
      let matches = [match];
      for (const next of parts) matches = matches.flatMap((sofar) => extend(sofar, next));
      once.push(...matches);
    }
    if (!part.repeats) return once;
    const longer = once.filter(({ length }) => length > match.length);
    return [...longer.flatMap((sofar) => extend(sofar, part)), match];
  }
  const matches = extend({ slots: {}, flags: [], length: 0 }, wording);
  return matches.filter(({ length }) => length === words.length);
}

/** Most choices fail at their first word, and this spares them the rest. */
function isOtherWord(part: Part | undefined, key: string | undefined): boolean {
  return typeof part === "string" && part !== key && !"<#,:".includes(part.charAt(0));
}

function extendByToken(match: Match, token: string, words: Words): Match[] {
  const { slots, flags, length } = match;
  if (token.startsWith("#")) return [{ ...match, flags: [...flags, token.slice(1)] }];
  if (token === "," || token === ":") {
    return words[length - 1]?.punctuation.includes(token) ? [match] : [];
  }
  if (!token.startsWith("<")) {
    return words[length]?.key === token ? [{ ...match, length: length + 1 }] : [];
  }
  const name = token.slice(1, -1);
  // To fill a slot twice would lose the words that it held.
  if (name in slots) return [];
  return Array.from({ length: words.length - length }, (_, left) => {
    const end = words.length - left;
    return { slots: { ...slots, [name]: words.slice(length, end) }, flags, length: end };
  });
}
