import { type Db, readDrafts, readTries } from "@shellyard/db";
import { type Answer, type AskedQuestion, LabError, type QuestionView } from "@shellyard/protocol";

/** Refuses an answer that is not of the form that its question asks for. */
export function requireAnswerable(questions: AskedQuestion[], id: string, answer: Answer): void {
  const question = questions.find((asked) => asked.id === id);
  if (!question) throw new LabError("not_found", `This exercise has no question "${id}".`);
  const fault = answerFault(question, answer);
  if (fault) throw new LabError("invalid", `The answer to "${id}" ${fault}.`);
}

function answerFault({ kind, choices }: AskedQuestion, answer: Answer): string | undefined {
  if (choices.length === 0) return typeof answer === "string" ? undefined : "must be text";
  if (typeof answer === "string" || !answer.every((words) => choices.includes(words))) {
    return "must be a list of its choices. Reload the page if they have changed";
  }
  return kind === "one" && answer.length > 1 ? "must be one choice" : undefined;
}

/** The questions with their student's answers, but for any that an earlier version left behind. */
export async function withAnswers(
  db: Db,
  workspaceId: string,
  questions: AskedQuestion[],
): Promise<QuestionView[]> {
  if (questions.length === 0) return [];
  const [drafts, tries] = await Promise.all([
    readDrafts(db, workspaceId),
    readTries(db, workspaceId),
  ]);
  const [draftOf, triesOf] = [new Map(Object.entries(drafts)), new Map(Object.entries(tries))];
  return questions.map((question) => {
    const fitting = (answer: Answer | undefined): Answer | null =>
      answer === undefined || answerFault(question, answer) ? null : answer;
    const { id } = question;
    return {
      ...question,
      draft: fitting(draftOf.get(id)),
      checked: fitting(triesOf.get(id)?.at(-1)),
    };
  });
}
