import { posix } from "node:path";
import type { Entry } from "../survey.ts";
import type { Kind } from "./slots.ts";

const QUOTED = /`([^`]*)`|"([^"]*)"|“([^”]*)”|(?<!\w)'([^']*)'(?!\w)/g;
const FILE_NAME = /[\w./-]*[\w-]\.[a-z]\w*|(?<=(?:called|named) )\.\w+/gi;
const TYPE =
  /(?<![\w$])\*?\.[a-z]\w*|(?<![\w$])(?:txt|csv|jpe?g|png|pdf|py|python|tmp|bak|md|markdown|html|mp3)s?\b|\b(?:text|log|temp|temporary|shell|sh)(?= (?:files|scripts))/gi;
/** A word in capitals, in a request that is not, is a thing to look for. */
const SHOUTED = /(?<=[a-z].*)\b[A-Z]{3,}\b/g;
const MODE = /\b0?[4-7][0-7]{2}\b|(?<=chmod )[0-7]{3}\b|(?<![\w-])(?:[r-][w-][x-]){3}(?![\w-])/g;
/** Such as `lab_01` or `week3`, whose number counts nothing. */
const CODE = /\b[a-z]+[_-]?\d\w*/gi;

/**
 * A request with a kind in place of each name. A name says nothing of the job ("my reading list"),
 * but it matters whether it is a file's, a folder's or a new one.
 */
export function hideNames(request: string, mentioned: readonly Entry[]): string {
  const longestFirst = mentioned.toSorted((a, b) => b.path.length - a.path.length);
  let text = request.replaceAll("’", "'").replace(QUOTED, (quoted) => {
    const inner = quoted.slice(1, -1);
    const entry = mentioned.find(({ path }) => path.endsWith(`/${inner}`));
    if (entry) return kindOf(entry);
    return /\S\.[a-z]\w*$/i.test(inner) ? kindByName(inner, "$new") : "$word";
  });
  // A file that is named twice must not pass for two.
  const named = new Set<Entry>();
  const hide = (entry: Entry) => (): string => {
    const isRepeat = named.has(entry) && !entry.isDirectory;
    named.add(entry);
    return isRepeat ? "it" : kindOf(entry);
  };
  for (const entry of longestFirst) text = text.replace(written(entry), hide(entry));
  text = text
    .replace(/\b(?:an? |the )(tar\.gz|tgz)\b/gi, "a tarball")
    .replace(FILE_NAME, (name) => kindByName(name, "$new"));
  for (const entry of longestFirst) text = text.replace(spoken(entry), hide(entry));
  return text
    .replace(TYPE, "$$type")
    .replace(MODE, "$$mode")
    .replace(CODE, "$$word")
    .replace(SHOUTED, "$$word");
}

/** The whole name, with any folders before it. */
function written({ path }: Entry): RegExp {
  const name = RegExp.escape(posix.basename(path));
  return new RegExp(`(?<![\\w.$-])(?:[\\w.~-]+/)*${name}/?(?![\\w-]|[./]\\w)`, "gi");
}

/** The name as it is said: "the server log" for `server.log`, or just "the log". */
function spoken({ path }: Entry): RegExp {
  const words = posix.basename(path).match(/[\p{L}\p{N}']{2,}/gu) ?? [];
  const loosely = (text: string): string => text.split("'").map(RegExp.escape).join("'?");
  const anyWord = `(?:${words.map(loosely).join("|") || "(?!)"})s?`;
  const stem = loosely(posix.parse(path).name);
  const start = `(?<= )${stem}|(?<=\\b(?:my|the) )${anyWord}(?! files)`;
  return new RegExp(`(?:${start})(?: (?:${anyWord}|list))?(?![\\w-])`, "giu");
}

function kindOf({ path, isDirectory }: Entry): Kind {
  return isDirectory ? "$folder" : kindByName(path, "$file");
}

function kindByName(name: string, otherwise: Kind): Kind {
  if (/\.(?:tgz|tar\.\w+)$/i.test(name)) return "$tgz";
  if (/\.tar$/i.test(name)) return "$tar";
  if (/\.zip$/i.test(name)) return "$zip";
  return /\.gz$/i.test(name) ? "$gz" : otherwise;
}
