import { type Answer, type CheckResult, showMark, storable, type Tries } from "@shellyard/protocol";
import { type Choices, questionCredit } from "@shellyard/rules";
import type { CheckContext, Finding } from "../checks/context.ts";
import { judgeText } from "../checks/text.ts";
import type { TextRule } from "../format/schema/check-schema.ts";
import type { Question, QuestionOf } from "../format/schema/question-schema.ts";
import { renderShown, type Values } from "../format/schema/template.ts";

type Row = CheckResult["checks"][number];
type Keyed = Exclude<Question, QuestionOf<"written">>;

/** What answers are compared with. */
export interface Keys extends CheckContext {
  /** What the command of each `prints` question printed, by id. */
  printed: Values;
}

const NOT_ANSWERED = "You have not answered it yet.";
const NOT_RIGHT = "That is not right.";

/** A row of the result for each question. */
export function markQuestions(questions: Question[], tries: Tries, keys: Keys): Row[] {
  const given = new Map(Object.entries(tries));
  return questions.map((question, index) => ({
    name: `Question ${index + 1}`,
    question: question.id,
    maxPoints: question.points,
    ...markQuestion(question, given.get(question.id) ?? [], keys),
  }));
}

function markQuestion(
  question: Question,
  given: Answer[],
  keys: Keys,
): Pick<Row, "passed" | "points" | "feedback" | "byHand"> {
  // An earlier version of the exercise may have offered other choices.
  const tries = given.filter((answer) => fits(question, answer, keys.values));
  const unanswered = { passed: false, points: 0, feedback: NOT_ANSWERED };
  if ("written" in question) {
    return { ...(tries.length > 0 ? { passed: true, points: 0 } : unanswered), byHand: true };
  }
  if (tries.length === 0) return unanswered;

  const findings = tries.map((answer) => judgeAnswer(question, answer, keys));
  const slips = findings.indexOf(undefined);
  if (slips < 0) return { passed: false, points: 0, feedback: storable(findings.at(-1) ?? "") };
  const choices = "choices" in question ? choicesOf(question, keys.values) : undefined;
  const credit = questionCredit(tries.slice(0, slips), choices);
  const feedback = paragraphs(
    renderShown(question.explain ?? "", keys.values),
    credit < 1 ? `After the earlier tries, it earns ${showMark(credit)} of its points.` : "",
  );
  return { passed: true, points: question.points * credit, ...(feedback && { feedback }) };
}

/** Whether an answer is one that could be given to a question. */
export function fits(question: Question, answer: Answer, values: Values): boolean {
  if (!("choices" in question)) return typeof answer === "string";
  const { right, wrong } = choicesOf(question, values);
  return Array.isArray(answer) && answer.every((words) => [...right, ...wrong].includes(words));
}

export function judgeAnswer(question: Keyed, answer: Answer, keys: Keys): Finding {
  if ("choices" in question) return judgeChoices(question, [answer].flat(), keys.values);
  const finding = judgeTyped(question, String(answer), keys);
  const feedback = renderShown(question.feedback ?? "", keys.values);
  return finding && `Your answer ${finding}. ${feedback}`.trim();
}

function judgeTyped(
  question: QuestionOf<"answer"> | QuestionOf<"prints">,
  typed: string,
  keys: Keys,
): Finding {
  if ("prints" in question) {
    // As a value, so that nothing in the output is read as a placeholder.
    const values = new Map([["output", keys.printed.get(question.id) ?? ""]]);
    return judgeText({ equals: "{{output}}", ignore: question.ignore }, typed, { ...keys, values });
  }
  const findings = rulesOf(question).map((rule) => judgeText(rule, typed.trim(), keys));
  return findings.includes(undefined) ? undefined : findings[0];
}

/** The rules of a short answer, any one of which is enough. */
export function rulesOf({ answer }: QuestionOf<"answer">): TextRule[] {
  return [answer]
    .flat()
    .map((rule) => (typeof rule === "string" ? { equals: rule, ignore: ["spacing"] } : rule));
}

function judgeChoices(question: QuestionOf<"choices">, picked: string[], values: Values): Finding {
  const feedback = new Map(
    question.choices.flatMap((choice) =>
      "wrong" in choice ? [[renderShown(choice.wrong, values), choice.feedback] as const] : [],
    ),
  );
  // In the answer's order, which says nothing of the author's.
  const said = picked
    .filter((words) => feedback.has(words))
    .map((words) => renderShown(feedback.get(words) ?? NOT_RIGHT, values));
  if (said.length > 0) return paragraphs(...new Set(said));
  const isWhole = choicesOf(question, values).right.every((words) => picked.includes(words));
  return isWhole ? undefined : "That is only part of the answer.";
}

export function choicesOf({ choices }: QuestionOf<"choices">, values: Values): Choices {
  return {
    right: choices.flatMap((it) => ("right" in it ? renderShown(it.right, values) : [])),
    wrong: choices.flatMap((it) => ("wrong" in it ? renderShown(it.wrong, values) : [])),
  };
}

function paragraphs(...texts: string[]): string {
  return texts.filter(Boolean).join("\n\n");
}
