/** How a run is to be judged: by its answer, by the state that it leaves, by both, or not at all. */
export type Mode = "answer" | "state" | "hybrid" | "talk";

export interface Goal {
  text: string;
  mode: Mode;
  /** Every part of it is a plain question. */
  onlyAsks: boolean;
}

const QUOTED = /`[^`]*`|"[^"\n]*"/g;
const COURTESY =
  /^(?:(?:hi|ok|so|now|first|just|also|please|(?:can|could|would|will) you|(?:i|you) (?:want|need|have) (?:you )?to|your (?:task|goal|job) is to)\b[ ,!]*)+/i;
const ABOUT_UNIX =
  /\b(?:explain|why|how (?:do|does|to|can|could|would|should)|what (?:if|happens|is an?|(?:does|do|would|will) .+ (?:do|mean))|command|option|flag|way to|difference|example)\b/i;
const QUESTION = /^(?:what|which|where|who|when|how (?:many|much|big|long)|is|are|does)\b/i;
const LOOKS = /^(?:tell|show|list|count|find|search|read|print|display|calculate|compute)\b/i;
const CHANGES =
  /^(?:create|make(?! sure)|delete|remove|erase|copy|move|rename|replace|append|save|compress|unpack|(?:add|write|put) .*\b(?:to|into)|go (?:to|into|up|back)|cd)\b/i;
const ABOUT_FILES =
  /\w\.[a-z]|(?:^|\s)~?\/\w|\b(?:files?|folders?|director(?:y|ies)|lines?|here|am i)\b/i;

/** A guess from common English openings. Any other wording is `talk`, which the monitor leaves be. */
export function readGoal(text: string): Goal {
  const clauses = text
    .replace(QUOTED, "X")
    .split(/(?<=[.?!])\s+|\n/)
    .filter((sentence) => !ABOUT_UNIX.test(sentence))
    .flatMap((sentence) => sentence.split(/[,;] |\b(?:and|then)\b/i))
    .map((clause) => clause.trim().replace(COURTESY, ""))
    .filter((clause) => clause !== "");
  const changes = clauses.some((clause) => CHANGES.test(clause));
  const asks = clauses.some((clause) => QUESTION.test(clause) || LOOKS.test(clause));
  const onlyAsks = asks && clauses.every((clause) => QUESTION.test(clause));
  if (changes) return { text, mode: asks ? "hybrid" : "state", onlyAsks };
  return { text, mode: asks && ABOUT_FILES.test(text) ? "answer" : "talk", onlyAsks };
}
