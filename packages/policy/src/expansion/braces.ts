import { type Budget, LIMITS, TooComplex } from "../decision/limits.ts";
import type { Word, WordPart } from "../syntax/parse.ts";
import { NUMBER } from "../text/unknown.ts";

/** Source text in pieces: one unquoted character, or a whole quotation or expansion. */
type Atoms = readonly string[];

const MAX_BRACES = 200;

/** The source text of each word that the braces stand for. As in bash, this comes first. */
export function expandBraces(word: Word, budget: Budget): string[] {
  const atoms = atomsOf(word.text, word.pos, word.parts ?? []);
  if (atoms.filter((atom) => atom === "{").length > MAX_BRACES) throw new TooComplex();
  return expand(atoms, budget);
}

function atomsOf(text: string, offset: number, parts: readonly WordPart[]): string[] {
  const ends = new Map<number, number>();
  const mark = (part: WordPart): void => {
    if (part.type === "BraceExpansion" || part.type === "Glob") part.parts?.forEach(mark);
    else if (part.type !== "Literal") ends.set(part.pos - offset, part.end - offset);
  };
  parts.forEach(mark);

  const atoms: string[] = [];
  for (let at = 0; at < text.length; ) {
    const end = ends.get(at) ?? at + (text[at] === "\\" ? 2 : 1);
    atoms.push(text.slice(at, end));
    at = end;
  }
  return atoms.filter((atom) => atom !== "\\\n");
}

function expand(atoms: Atoms, budget: Budget): string[] {
  for (let open = atoms.indexOf("{"); open >= 0; open = atoms.indexOf("{", open + 1)) {
    budget.spend(atoms.length / 64);
    const group = groupAt(atoms, open);
    if (!group) continue;
    const choices =
      group.items.length > 1
        ? group.items.flatMap((item) => expand(item, budget))
        : range(group.items.flat().join(""));
    if (!choices) continue;
    const head = atoms.slice(0, open).join("");
    const tails = expand(atoms.slice(group.close + 1), budget);
    budget.spend(choices.length * tails.length * (1 + atoms.length / 64));
    return choices.flatMap((choice) => tails.map((tail) => head + choice + tail));
  }
  return [atoms.join("")];
}

function groupAt(atoms: Atoms, open: number): { items: Atoms[]; close: number } | undefined {
  const items: Atoms[] = [];
  let start = open + 1;
  let depth = 0;
  for (let at = start; at < atoms.length; at++) {
    const atom = atoms[at];
    if (atom === "{") depth++;
    else if (atom === "}" && depth > 0) depth--;
    else if (atom === "," && depth === 0) {
      items.push(atoms.slice(start, at));
      start = at + 1;
    } else if (atom === "}") {
      const last = atoms.slice(start, at);
      // Bash passes over a closing brace until it has met a comma or two dots.
      if (items.length > 0 || last.join("").includes("..")) {
        return { items: [...items, last], close: at };
      }
    }
  }
  return undefined;
}

function range(text: string): string[] | undefined {
  const match = /^(?:([-+]?\d+)\.\.([-+]?\d+)|([a-z])\.\.([a-z]))(?:\.\.([-+]?\d+))?$/i.exec(text);
  if (!match) return undefined;
  const [, first = "", last = "", firstLetter, lastLetter, stride] = match;
  const from = firstLetter?.charCodeAt(0) ?? Number(first);
  const to = lastLetter?.charCodeAt(0) ?? Number(last);
  const step = (Math.abs(Number(stride)) || 1) * (to < from ? -1 : 1);
  const length = Math.floor((to - from) / step) + 1;
  if (!(length <= LIMITS.range)) return [NUMBER];

  const padded = /^-?0\d/.test(first) || /^-?0\d/.test(last);
  const width = padded ? Math.max(first.length, last.length) : 0;
  return Array.from({ length }, (_, index) => {
    const value = from + index * step;
    if (firstLetter) return String.fromCharCode(value);
    const sign = value < 0 ? "-" : "";
    return sign + String(Math.abs(value)).padStart(width - sign.length, "0");
  });
}
