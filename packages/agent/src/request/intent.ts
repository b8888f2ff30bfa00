const COURTESY =
  /^(?:(?:hi|hey|hello|ok|okay|so|now|just|please|also|but|sorry|tutor|pl[sz]|(?:can|could|would|will) (?:you|u)|i(?: want| need| would like|'d like)(?: you)? to|help me(?: to)?|go ahead and)\b[ ,!]*)+/i;

const EXPLAINING = new RegExp(
  `^(?:${[
    "(?:i )?(?:don'?t|do not|never) (?:really )?(?:get|understand) (?:what|how|why|the)\\b|.+ stands? for\\W*$",
    "(?:i )?(?:forg[eo]t|can'?t remember|remind me(?: of)?) (?:the|which|what) command|what(?:'s|s| is| was) the command",
    "explain|describe|define|teach|understand|know (?:what|how|why)",
    "(?:tell|show) me (?:about|how to|how (?:i|you|one) |what .+ (?:does|means|would|is for))",
    "what(?: exactly)? (?:happens?|(?:does|do|did|would|will) (?!i (?:still )?(?:have|need) to do\\W*$)(?:happen|.+ (?:do|mean|stand for)))\\b",
    "what(?:'s|s| is| are) (?:an? |the (?:difference|point|purpose|meaning)|meant)",
    "what(?:'s|s| is| are) (?:\\S+|.+ for)\\W*$",
    "(?:what|which) (?:command|option|flag|keys?(?: (?:do|should))?(?! (?:is|are) in))|how (?:is|are) .+ (?:different|meant to|supposed to)",
    "how (?:do|does(?! .+ (?:start|begin|end)\\W*$)|would|can|could|should|to)\\b",
    "why(?! (?:not|don't you))|when (?:should|would|do)\\b|is it (?:safe|dangerous|ok|okay|possible)",
  ].join("|")})`,
  "i",
);

const CHANGING =
  /^(?:add|append|apply|change|clean|clear|compress|copy|cp|chmod|echo|ln|mkdir|mv|rm|sed|sort|tar|touch|correct|create|delete|do (?:it|that|so)|edit|empty|erase|execute|extract|fix|get rid|give|go|make|mend|move|pack|put|remove|rename|repair|replace|run|save|set|solve|store|try|turn|undo|unpack|unzip|update|use|write|zip)\b(?! (?:me|an example|examples)\b)/i;

const WHAT_WENT_WRONG =
  /\bwhy\b.*\b(?:fail|work|error)|\bwhat (?:went|did i do|is|was) wrong\W*$|\b(?:that|this) error\b/i;

/** Text in quotes or backticks is talked about, not asked for. */
export function withoutQuoted(text: string): string {
  return text.replace(/`[^`]*`|"[^"]*"|“[^”]*”|(?<!\w)'[^']*'(?!\w)/g, "X");
}

export function withoutCourtesy(clause: string): string {
  return clause.trim().replaceAll("’", "'").replace(COURTESY, "");
}

export function isExplaining(clause: string): boolean {
  return EXPLAINING.test(withoutCourtesy(clause));
}

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[^\s.][.?!]+)\s+|\n+/).filter((sentence) => sentence.trim() !== "");
}

export function asksForChange(sentence: string): boolean {
  // In "how do I make a folder and move into it?", the question covers both verbs.
  const covered = /\bhow (?:do|would|can|could|should|to|i)\b|\b(?:if i|between|compare)\b/i.test(
    sentence,
  );
  const clauses = sentence.split(covered ? /[,;] *(?:and )?then\b/i : /[,;]|\b(?:and|then)\b/i);
  return clauses.some((clause) => CHANGING.test(withoutCourtesy(clause)));
}

/** Whether a request asks to have something explained, and for nothing to be done. */
export function asksOnlyToExplain(request: string): boolean {
  const sentences = sentencesOf(withoutQuoted(request)).map(withoutCourtesy);
  const explaining = (sentence: string) =>
    [sentence, ...sentence.split(/[,;]|: /)].some(isExplaining);
  return sentences.some(explaining) && !sentences.some(asksForChange);
}

export function asksWhatWentWrong(request: string): boolean {
  return WHAT_WENT_WRONG.test(request) && !sentencesOf(request).some(asksForChange);
}
