import type { Situation } from "@shellyard/agent";
import { HOW_TO, interpret } from "./interpret.ts";
import { splitClauses } from "./language/clauses.ts";
import { Literals } from "./language/literals.ts";
import { isShellCommand } from "./language/shell-command.ts";
import { mentions, OPENER, whole } from "./language/words.ts";
import { Reading } from "./scene/reading.ts";
import type { Scene } from "./scene/scene.ts";

/** A student's message, cut into clauses. */
export interface Request {
  literals: Literals;
  clauses: string[];
  /** The whole message, when it is a shell command as it stands. */
  typed?: string;
  /** One step hangs on a condition, so carrying them all out would be wrong. */
  conditional?: boolean;
  /** It asks how, or says not to run anything. */
  onlyExplain: boolean;
}

const NOT_TO_RUN =
  /,? ?(?:but )?(?:without (?:actually )?(?:running|doing|executing)|(?:do not|don['’]?t) (?:actually )?(?:run|do|execute)) (?:it|that|anything|them)/i;
const CONDITION =
  /(?:^|[.,;?] |\b(?:and|then|but|only) )(?:if|unless) (?!you (?:can|could|would|do)|possible)/i;
const NEEDS_TWO_SUBJECTS = /^(?:what is |explain )?(?:the )?difference between \S+$/i;

export function readRequest(text: string, scene: Scene): Request {
  const names = scene.entries.map(({ path }) => path.slice(path.lastIndexOf("/") + 1));
  const message = text
    .trim()
    .replace(/^```\w*\n(.*)\n```$/s, "$1")
    .replace(/^\$ /, "");
  const literals = new Literals(message, [...new Set(names)]);
  const { masked } = literals;
  if (isShellCommand(masked, literals) && !/^history|[,?]$/.test(message)) {
    return { literals, clauses: [masked], typed: message, onlyExplain: false };
  }
  const clauses = splitClauses(masked.replace(NOT_TO_RUN, ""));
  // In "the difference between cp and mv", the second name is no new request.
  if (NEEDS_TWO_SUBJECTS.test(clauses[0] ?? ""))
    clauses.splice(0, 2, clauses.slice(0, 2).join(" and "));
  const howTo = clauses.some((clause) => HOW_TO.test(clause));
  const conditional = CONDITION.test(masked);
  return { literals, clauses, conditional, onlyExplain: NOT_TO_RUN.test(masked) || howTo };
}

/** "notes", after "What should the folder be called?", stands for the whole earlier request. */
export async function withAnswerFilledIn(situation: Situation, scene: Scene): Promise<string> {
  const { request, pastTurns } = situation;
  const earlier = pastTurns.at(-1);
  const answer = request
    .trim()
    .replace(/^(?:(?:call|name) it|i mean|in|into|to) |[.!]$|,? please$/gi, "");
  const isRequest =
    whole(`${OPENER} .+|ls|pwd|help|no|cancel|stop|never ?mind`).test(answer) ||
    mentions(answer, "thanks|hello|hi");
  if (!earlier || isRequest || answer.split(" ").length > 4) return request;

  const { literals, clauses } = readRequest(earlier.request, scene);
  const asked = earlier.commands.length;
  const meaning = await interpret(new Reading(scene, clauses[asked] ?? "", literals), situation);
  if (meaning.kind !== "question" || !earlier.answer.includes(meaning.question.message))
    return request;
  const { choices, complete } = meaning.question;
  const chosen =
    complete?.(answer) ??
    choices.find((choice) => choice.includes(answer.replace(/^(?:an?|the) /i, "")));
  const rest = clauses.slice(asked + 1).map((clause) => literals.written(clause));
  return chosen ? [chosen, ...rest].join(", then ") : request;
}
