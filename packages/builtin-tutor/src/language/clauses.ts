import { isOnlyCourtesy, plainClause } from "./courtesy.ts";
import {
  APPEND,
  CREATE,
  FILE,
  FOLDER,
  GO,
  INSIDE,
  INTO,
  LITERAL,
  mentions,
  OPENER,
  WITH_TEXT,
  WRITE,
  whole,
} from "./words.ts";

const JOINT = /((?:[,;.!?]+ | (?:and|then|but|&&?|so) )(?:(?:and|then|after that,?) )*)/i;
const PLACE = `(?:${INSIDE}|from) (?:(?:the|my|that|this) )?[^\\s,]+(?: ${FOLDER}| ${FILE})?`;
const ONLY_PLACE = whole(PLACE);
const PLACE_FIRST = whole(`(${PLACE}),? (${OPENER} .+)`);
const OPENS = whole(`(?:${PLACE},? )?(?:${OPENER}|do not)(?: .*)?`);
const LISTS_RIGHTS = /\b(?:can|may|to|me|everyone|owner|group|others) (?:read|write)(?:, write)?$/i;
const NAMES_IT = whole("(?:call|name) (?:it|them|the copy) .+");
const WRITES = whole(`(?:${WRITE}|${APPEND}) .+`);
const HAS_DESTINATION = new RegExp(
  ` (?:${INTO}|as|of) (?:.*(?:${LITERAL}|\\b(?:it|there|${FILE}|${FOLDER})\\b)|\\S+$)`,
  "iu",
);
const HAS_OPEN_TEXT = whole(
  `(?:${CREATE}|${WRITE}|${APPEND}) .*(?: ${WITH_TEXT}|:) .*[^\\uE000-\\uF8FF]`,
);
const NAMES_A_FILE = `${LITERAL}|it|them|${FILE}|${FOLDER}|where`;

/** Cuts a masked request into the things that it asks for, in order. */
export function splitClauses(masked: string): string[] {
  const [first = "", ...rest] = masked.split(JOINT);
  const clauses = [first];
  for (let index = 0; index < rest.length; index += 2) {
    const [joint = "", piece = ""] = rest.slice(index, index + 2);
    const current = clauses.at(-1) ?? "";
    if (startsClause(plainClause(current), joint, plainClause(piece))) clauses.push(piece);
    else clauses[clauses.length - 1] = current + joint + piece;
  }
  const plain = clauses.filter((clause) => !isOnlyCourtesy(clause)).map(plainClause);
  return plain.flatMap((clause, index) =>
    withVerbRepeated(withPlaceLast(clause), plain[index - 1]),
  );
}

function startsClause(current: string, joint: string, next: string): boolean {
  if (LISTS_RIGHTS.test(current) || ONLY_PLACE.test(current) || NAMES_IT.test(next)) return false;
  // "write wash up and go home in todo.txt": all is text until the file has been named.
  const writing = WRITES.test(current) && !mentions(current, `${FILE}|${FOLDER}`);
  if (writing && !HAS_DESTINATION.test(current)) return false;
  const firm = /then|after|[;&]/i.test(joint);
  if (HAS_OPEN_TEXT.test(current) && !firm) return OPENS.test(next) && mentions(next, NAMES_A_FILE);
  if (firm || /[.!?]/.test(joint) || isOnlyCourtesy(current)) return true;
  // A lone word after "and" is one more name, even if it could be a verb: "make src and build".
  return OPENS.test(next) && (next.includes(" ") || /^(?:ls|pwd)$/.test(next));
}

const TWO_TRANSFERS = whole(`(copy|move|rename) (.+? ${INTO} .+?),? and ([^ ]+ ${INTO} .+)`);
const GOES = whole(`(?:${GO} ${INTO}|enter) .+`);

/** Supplies the verb that "move a to b and c to d", or "go to a, then b", leaves out. */
function withVerbRepeated(clause: string, previous = ""): string[] {
  const [, verb, first, second] = TWO_TRANSFERS.exec(clause) ?? [];
  if (verb) return [`${verb} ${first}`, ...withVerbRepeated(`${verb} ${second}`)];
  const [, place] = whole(`(?:${INTO} )?(\\S+)`).exec(clause) ?? [];
  return place && GOES.test(previous) && !OPENS.test(clause) ? [`go to ${place}`] : [clause];
}

/** "in docs, create a.txt" is read as "create a.txt in docs". */
function withPlaceLast(clause: string): string {
  const [, place, request] = PLACE_FIRST.exec(clause) ?? [];
  if (!place || !request) return clause;
  const [, head, text] = whole(`(${CREATE} .+?)( ${WITH_TEXT} .+)`).exec(request) ?? [];
  return head && text ? `${head} ${place}${text}` : `${request} ${place}`;
}
