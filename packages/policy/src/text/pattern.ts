// Shell patterns. A backslash makes the next character literal. Matching is iterative, because a
// regular expression built from `*a*a*a*b` can take exponential time.

const STAR = Symbol("*");
type Token = typeof STAR | ((character: string) => boolean);

const CLASSES: Readonly<Record<string, RegExp>> = {
  alnum: /[\p{L}\p{N}]/u,
  alpha: /\p{L}/u,
  blank: /[ \t]/,
  cntrl: /\p{Cc}/u,
  digit: /\d/,
  graph: /[^\s\p{Cc}]/u,
  lower: /\p{Ll}/u,
  print: /\P{Cc}/u,
  punct: /[\p{P}\p{S}]/u,
  space: /\s/,
  upper: /\p{Lu}/u,
  word: /[\p{L}\p{N}_]/u,
  xdigit: /[\da-fA-F]/,
};

const TOKEN =
  /\[([!^]?)((?:\]|(?=[^\]]))(?:\[([:=.])[^\]]{1,20}\3\]|\\.|[^\]\\]){0,256})\]|\\?./gsu;
const MEMBER = /\[:(\w+):\]|\[[=.](.+?)[=.]\]|\\?(.)(?:-\\?(.))?/gsu;

export function escapePattern(text: string): string {
  return text.replace(/[\\*?[\]!^-]/g, "\\$&");
}

export function unescapePattern(pattern: string): string {
  return pattern.includes("\\") ? pattern.replace(/\\(.)/gs, "$1") : pattern;
}

export function hasWildcard(pattern: string): boolean {
  if (!/[*?[]/.test(pattern)) return false;
  const bare = pattern.replace(/\\./gs, "_");
  const bracket = bare.indexOf("[");
  return /[*?]/.test(bare) || (bracket >= 0 && bare.includes("]", bracket));
}

export function compilePattern(pattern: string): (text: string) => boolean {
  const tokens = Array.from(pattern.matchAll(TOKEN), ([token, negation, members]): Token => {
    if (members !== undefined) return bracket(members, negation !== "");
    if (token === "*") return STAR;
    if (token === "?") return () => true;
    const literal = unescapePattern(token);
    return (character) => character === literal;
  });
  return (text) => matches(tokens, Array.from(text));
}

function bracket(members: string, negated: boolean): Token {
  const tests = Array.from(members.matchAll(MEMBER), ([, name, symbol, from = "", to = from]) => {
    if (name) return (character: string) => CLASSES[name]?.test?.(character) ?? false;
    // A named symbol such as [.hyphen.] is taken to match anything.
    if (symbol) return (character: string) => symbol.length > 1 || character === symbol;
    return (character: string) => character >= from && character <= to;
  });
  return (character) => tests.some((test) => test(character)) !== negated;
}

function matches(tokens: readonly Token[], characters: readonly string[]): boolean {
  let next = 0;
  let star = -1;
  let resume = 0;
  for (let at = 0; at < characters.length; ) {
    const token = tokens[next];
    if (token === STAR) {
      star = next++;
      resume = at;
    } else if (token?.(characters[at] ?? "")) {
      next++;
      at++;
    } else if (star >= 0) {
      next = star + 1;
      at = ++resume;
    } else {
      return false;
    }
  }
  return tokens.slice(next).every((token) => token === STAR);
}
