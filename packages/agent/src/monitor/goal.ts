import { isExplaining, sentencesOf, withoutCourtesy, withoutQuoted } from "../request/intent.ts";

/** How a run is to be judged: by its answer, by the state that it leaves, by both, or not at all. */
export type Mode = "answer" | "state" | "hybrid" | "talk";

export interface Goal {
  text: string;
  mode: Mode;
  wantsNumber: boolean;
  /** It says that the answer is to be an integer, and so nothing more. */
  wantsOnlyNumber: boolean;
  /** A list of the names would answer it. */
  aboutNames: boolean;
  /** What has to have happened by the end. */
  effects: Effect[];
}

export type Effect = "change" | "removal" | "navigation";

const LEAD =
  "(?:(?:first|next|finally|now|let'?s|\\d+[.)]|step \\d+:|you (?:must|should)|" +
  "(?:you (?:will )?(?:need|have|are \\w+ed)|your (?:task|goal|job) is) to) )*";
const opensWith = (verbs: string): RegExp => new RegExp(`^${LEAD}(?:${verbs})\\b`, "i");

const NAVIGATES = opensWith(
  "cd|enter (?:it|the)|(?:go|switch|navigate|head|step)(?: back)? (?:to|into|inside|up|back|home|there)|" +
    "(?:move|change)(?: back)? (?:into|inside|to|directory)|take me",
);
const REMOVES = opensWith("delete|remove|erase|get rid of|rm");
const CHANGES = opensWith(
  "create|make(?! sure)|add|append|write(?! (?:a|the) (?:\\w+ )?command)|put|save|store|copy|duplicate|move|rename|replace|" +
    "change|set|edit|fix|implement|install|compress|zip|unzip|pack|unpack|archive|back ?up|empty|" +
    "populate|generate|initiali[sz]e|combine|merge|grant|mkdir|touch|chmod|i (?:need|want) an? (?:new )?(?:folder|file|directory)",
);
const ASKS = opensWith(
  "(?:in |on )?(?:what|which)|whats|where|who|when|how (?:many|much|big|long|large|often)|is|are|does|do i|tell|show|list|count|find|" +
    "search|look|read|print|display|calculate|compute|determine|identify|report|get(?! rid)|give|check|test|output|return|submit|compare",
);
/** Verbs that may or may not be meant to change a file. */
const EITHER = opensWith(
  "sort|run|execute|extract|clean|clear|convert|tidy|organi[sz]e|update|turn|use|do|undo|give(?! me)|let",
);
const WANTS_NUMBER =
  /\bhow many\b|\bcount (?:the|all|how)\b|\b(?<!based on (?:the )?)(?:number|sum|count) of\b|\btotal (?:\w+ )?(?:size|count|number|sum)\b|\b(?:an?|single) integer\b(?!\?)/i;
const ONLY_NUMBER = /\b(?:as|be|only|output|return) (?:an?|the)(?: single)? integer\b/i;
const ABOUT_THIS_MACHINE =
  /\w\.[a-z]\w*|(?:^|\s)[~/$.]\w|\b(?:files?|folders?|director(?:y|ies)|here|my|am i|this|lines?|words?|process(?:es)?|installed|variable|how many|in \w+\W*$)\b/i;
/** Looks like a request for a lesson, but only the files can answer it. */
const ASKS_FOR_CONTENTS = /\bwhat (?:does|do|did) .*\b(?:say|contain|hold|have|write)\b/i;
const ABOUT_NAMES =
  /\b(?:list|what files|which files (?:are|do i)|where am i|(?:folder|directory) am i|is there an? (?:file|folder)|in here)\b/i;

/** Infers from a request how the run that answers it should be judged. */
export function readGoal(text: string): Goal {
  const clauses = sentencesOf(withoutQuoted(unwrapped(text)))
    .filter((sentence) => !isExplaining(sentence) || ASKS_FOR_CONTENTS.test(sentence))
    .flatMap((sentence) => sentence.split(/[,;:] |\b(?:and|then)\b/i))
    .map(withoutCourtesy);
  const effects = new Set(clauses.flatMap(effectsOf));
  const wantsNumber = clauses.some((clause) => WANTS_NUMBER.test(clause));
  const asks =
    (wantsNumber ||
      clauses.some(
        (clause) => ASKS.test(clause) && !/^(?:show|tell) me how\b(?! m)/i.test(clause),
      )) &&
    (wantsNumber || effects.size > 0 || ABOUT_THIS_MACHINE.test(text));
  const mayChange = effects.size > 0 || clauses.some((clause) => EITHER.test(clause));
  const mode = asks ? (mayChange ? "hybrid" : "answer") : effects.size > 0 ? "state" : "talk";
  return {
    text,
    mode,
    wantsNumber,
    wantsOnlyNumber: ONLY_NUMBER.test(text),
    aboutNames: ABOUT_NAMES.test(text),
    effects: [...effects],
  };
}

/** A request may be pasted as a string literal, whose own quotes set nothing apart. */
function unwrapped(text: string): string {
  return text
    .trim()
    .replace(/^(["'])(.*)\1$/s, "$2")
    .replaceAll("\\n", "\n");
}

function effectsOf(clause: string): Effect[] {
  if (NAVIGATES.test(clause)) return ["navigation"];
  if (REMOVES.test(clause)) return ["removal"];
  return CHANGES.test(clause) ? ["change"] : [];
}
