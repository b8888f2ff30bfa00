import { printedOn } from "../datasets/printed.ts";
import type { Datasets } from "../datasets/setup.ts";
import type { Exercise } from "../format/exercise/exercise.ts";
import type { Question } from "../format/schema/question-schema.ts";
import { render } from "../format/schema/template.ts";
import type { LoadSandbox } from "../sandboxes/reusable-sandbox.ts";
import { choicesOf, judgeAnswer, type Keys, rulesOf } from "./judge.ts";

/** Why a student with this data could not answer a question, for each that has such a fault. */
export async function questionProblems(
  loadSandbox: LoadSandbox,
  exercise: Exercise,
  { own, printed }: Datasets,
): Promise<string[]> {
  const { snapshot, values } = own;
  const directory = render(exercise.directory, values);
  const keys = { start: snapshot, now: snapshot, values, keys: exercise.keys, directory, printed };
  const again = await printedOn(loadSandbox, exercise, own);
  return exercise.questions.flatMap((question) => {
    const { id } = question;
    const drifts = again.get(id) !== printed.get(id);
    const problem = drifts ? "prints something else each time" : problemOf(question, keys);
    return problem ? `the question "${id}" ${problem}.` : [];
  });
}

function problemOf(question: Question, keys: Keys): string | undefined {
  if ("written" in question) return undefined;
  if ("choices" in question) {
    const all = Object.values(choicesOf(question, keys.values)).flat();
    return new Set(all).size < all.length ? "has two choices with the same words" : undefined;
  }
  if ("prints" in question) {
    const output = keys.printed.get(question.id)?.trim();
    const [unknown] = /^bash: .*: command not found$/m.exec(output ?? "") ?? [];
    if (unknown) return `cannot be run (${unknown})`;
    return output ? undefined : "prints nothing, so there is nothing to type";
  }
  const examples = [question.example ?? [], rulesOf(question).flatMap((it) => it.equals ?? [])]
    .flat()
    .map((example) => render(example, keys.values));
  if (examples.some((example) => !example.trim())) return "has a blank answer";
  const refused = examples.find((example) => judgeAnswer(question, example, keys));
  return refused && `refuses its own answer, ${JSON.stringify(refused)}`;
}
