const QUESTION =
  /^(?:please )?(?:explain|what (?:does|would|will|happens)|how (?:do|does|would|can|could|should|to))\b/i;
const MORE_THAN_ONE_PART = /[.?!]\s+\S|\n|[,;]? (?:and )?then\b/;

/**
 * Whether a request is one question about how something works. It is a guess, and so it only has
 * the student asked before a change.
 */
export function readsLikeQuestion(request: string): boolean {
  const said = request.replace(/`[^`]*`/g, "X").trim();
  return QUESTION.test(said) && !MORE_THAN_ONE_PART.test(said);
}
