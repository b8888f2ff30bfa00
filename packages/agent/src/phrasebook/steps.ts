const VERBS =
  "add|append|back|cd|change|check|compress|copy|count|create|delete|display|enter|execute|extract|find|get rid|give|go|gzip|how many|list|lock|make|move|open|pack|print|put|read|remove|rename|replace|run|say|search|see|set|shift|show|sort|start|switch|take|tell|unpack|unzip|what|write|zip";
/** In "can read, write and run", the verbs are permissions, not steps. */
const NOT_A_RIGHT = "(?<!\\b(?:read|write|edit|open))";
const NEXT_STEP = new RegExp(
  `${NOT_A_RIGHT}[,.;?]? (?:(?:and|then|also|after that|afterwards|once there),? )+(?=(?:${VERBS})\\b)`,
  "i",
);
/** It asks only to be told what the step before it printed. */
const ASKS_FOR_OUTPUT =
  /^(?:(?:tell|show) me|say|see) (?:what (?:(?:it|that|this) (?:prints|outputs|printed|finds)|comes out)|(?:their|its|the) (?:names?|paths?|total|sum|number|answer))\W*$/i;

/** The steps of a request, in the student's words. */
export function stepsOf(request: string): string[] {
  return request.split(NEXT_STEP).filter((step, at) => at === 0 || !ASKS_FOR_OUTPUT.test(step));
}

/** A later step, with a kind in place of each thing that it takes over from an earlier one. */
export function withThingsNamed(step: string): string {
  const asFile = /^(?:move|copy|put|delete|remove|rename)\b/i.test(step);
  return step
    .replace(/\bthe (?:whole |new )?(?:file|copy|script|original)\b(?! \$)/gi, "$$file")
    .replace(/\bthe zip(?: file)?\b/gi, asFile ? "$$file" : "$$zip")
    .replace(/\bthe (?:archive|tarball)\b/gi, asFile ? "$$file" : "$$tgz");
}
