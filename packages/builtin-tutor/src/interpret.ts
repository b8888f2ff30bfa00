import { ABILITIES, type Answer, anyAnswer, generalTask } from "./answers/index.ts";
import { Question } from "./grammar/question.ts";
import {
  beginning,
  type Context,
  oneOf,
  optional,
  phrase,
  type Reader,
  type Result,
  rule,
} from "./grammar/rule.ts";
import { CALLED, FILE, FOLDER, IN } from "./grammar/vocabulary.ts";
import type { Words } from "./grammar/words.ts";
import { fileOrFolder } from "./phrases/one-path.ts";
import type { Action } from "./skills/action.ts";
import { anySkill } from "./skills/index.ts";

/** What one step of a request means. */
export type Meaning =
  /** `isAsked`: the student asks how it is done, and not to have it done. */
  | { kind: "action"; action: Action; isAsked?: boolean }
  | { kind: "answer"; answer: Answer }
  /** It asks for nothing. `ifAlone` is the reply when the rest of the request does not either. */
  | { kind: "remark"; about?: string; forbids?: "changes" | "commands"; ifAlone?: string };

const HOW_TO =
  "(how ((do|can|could|would|should|does) (i|you|one|we)|(i|you) can|to)|is there a (way|command) to|" +
  "(what|which) [is the] command [(do|can|would|should) i use|is used] to|what (do|should) i type to)";

function acting(wording: string, isAsked = false): Reader<Meaning> {
  return rule(
    { action: anySkill },
    [wording],
    ({ action }) => ({ kind: "action", action, isAsked }) as const,
  );
}

function answering(answer: Reader<Answer>, wording: string): Reader<Meaning> {
  return rule({ answer }, [wording], (said): Meaning => ({ kind: "answer", ...said }));
}

const action = acting("<action>");

/** "in docs, create a.txt" is read as "create a.txt in docs". */
const placeFirst: Reader<Meaning> = async (words, context) => {
  const end = words.findIndex(({ punctuation }) => punctuation === ",") + 1;
  const [place, rest] = [words.slice(0, end), words.slice(end)];
  const isPlace = (await placePhrase(place, context)) !== undefined;
  const result =
    isPlace && rest.length > 0 ? await action([...rest, ...place], context) : undefined;
  // The words are no longer in their order, so an answer cannot be put in the place of any.
  return result instanceof Question
    ? new Question(result.text, { next: result.details.next ?? [] })
    : result;
};
const placePhrase = phrase(fileOrFolder, `(${IN}|from) <it>`);

const howTo = oneOf(
  answering(generalTask, `${HOW_TO} <answer> [in (linux|unix|bash|the (shell|terminal))]`),
  acting(`(${HOW_TO}|what happens (if|when) i) <action>`, true),
);

const REMARKS: [string, Omit<Meaning & { kind: "remark" }, "kind">][] = [
  [
    "(hi|hello|hey) [there|tutor]|good (morning|afternoon|evening)",
    { ifAlone: `Hello! ${ABILITIES}` },
  ],
  ["(thanks|thank you|cheers) [a lot|so much|very much]", { ifAlone: "You are welcome." }],
  ["i am (lost|new [here])|how are you", { ifAlone: ABILITIES }],
  ["ok|okay|great|cool|nice|oops|sorry|yes", {}],
  ["no [thanks]|nope|never mind|nevermind|cancel|stop|forget it", { forbids: "changes" }],
  [`(i have|there is) [a (${FILE}|${FOLDER}) ${CALLED}] <subject> [here]`, {}],
  ["(do not|without) [actually] (run|do|running|doing) (it|anything)", { forbids: "commands" }],
  ["do not (delete|remove|change|touch|move|edit) (<subject>|anything)", { forbids: "changes" }],
];

const remarks = REMARKS.map(([wording, details]) =>
  rule(
    { subject: optional(fileOrFolder) },
    [wording],
    ({ subject }): Meaning => ({ kind: "remark", about: subject?.first.path, ...details }),
  ),
);

const LEAD_IN =
  "(please|kindly|hey|hi|hello|ok|okay|so|well|oh|now|just|also|and|then|but|first|next|finally|lastly|" +
  "afterwards|after that|actually|quickly|simply|tutor|(can|could|would|will|may) (you|i|we)|possibly|mind|" +
  "is it possible to|(i|we) (want|need|would like|am trying) [you] to|let (us|me)|go ahead|try to|help me [to])*";
const TELL_ME =
  "((tell|show|remind) me|show|see|know|do you know|find out|check|print [out]|list|explain|say)";
const AFTERTHOUGHT = "(please|thanks|thank you|for me|[right] now|again|at the moment|if you can)*";

const plain = oneOf(...remarks, answering(anyAnswer, "<answer>"), howTo, action, placeFirst);
const indirectQuestion = beginning(/^(?:what|where|which|who|why|how|if|whether)$/, plain);
// After "check", "if" asks a question. At the start of a step, it sets a condition.
const direct = beginning(/^(?!if$|whether$)/, plain);

const polite = oneOf(
  phrase(indirectQuestion, `${LEAD_IN} ${TELL_ME} <it> ${AFTERTHOUGHT}`),
  phrase(direct, `${LEAD_IN} <it> ${AFTERTHOUGHT}`),
);

export function changesFiles({ effects }: Action): boolean {
  return effects !== undefined && effects.enters === undefined;
}

/** The meaning of all the words, taken as one step. */
export async function interpret(words: Words, context: Context): Promise<Result<Meaning>> {
  const meaning = await polite(words, context);
  const isChange = meaning && "action" in meaning && changesFiles(meaning.action);
  return isChange ? polite(words, { ...context, strict: true }) : meaning;
}
