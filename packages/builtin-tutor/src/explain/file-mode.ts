const WHO = { u: "the owner", g: "the group", o: "others", a: "everyone" };
const RIGHTS = { r: "read", w: "write", x: "execute" };
const CHANGES = { "+": "may now", "-": "may no longer", "=": "may only" };
const LIST = new Intl.ListFormat("en-GB");

/** What a mode such as `640` or `go-w` means, in words. Undefined for any other word. */
export function explainMode(word: string): string | undefined {
  if (word.includes(",")) return word.split(",").map(explainMode).join("; ");
  const digits = /^0?([0-7]{3})$/.exec(word)?.[1];
  if (digits) {
    const people = Object.values(WHO);
    return [...digits].map((digit, at) => `${people[at]} may ${allowedBy(+digit)}`).join("; ");
  }
  const [, who = "", change, rights = ""] = /^([ugoa]*)([-+=])([rwx]+)$/.exec(word) ?? [];
  if (!change) return undefined;
  const people = who ? spell(who, WHO) : "everyone, as far as the umask allows,";
  return `${people} ${spell(change, CHANGES)} ${spell(rights, RIGHTS)}`;
}

function allowedBy(digit: number): string {
  const rights = Object.values(RIGHTS).filter((_, at) => digit & (0b100 >> at));
  return LIST.format(rights) || "do nothing";
}

function spell(letters: string, words: Record<string, string>): string {
  return LIST.format([...letters].map((letter) => words[letter] ?? letter));
}
