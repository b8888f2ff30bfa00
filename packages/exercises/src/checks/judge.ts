import type { Dataset } from "../datasets/setup.ts";
import { type Exercise, scriptOf } from "../format/exercise/exercise.ts";
import type { Check } from "../format/schema/check-schema.ts";
import { runsAnswer } from "../format/variants/guessable.ts";
import type { LiveState } from "../machines/live-state.ts";
import type { LoadSandbox } from "../sandboxes/reusable-sandbox.ts";
import { isOpenCommand, judgeOnFreshData, judgeOnOwnData } from "./commands.ts";
import type { CheckContext, Verdict } from "./context.ts";
import { wrongContent } from "./files.ts";
import { judgeCwd } from "./live.ts";
import { judgeProcess } from "./processes.ts";
import { judgeScript } from "./script.ts";
import { judgeState } from "./state.ts";
import { judgeText } from "./text.ts";

export const NOTHING_SUBMITTED = "You have not submitted anything yet.";

interface Given {
  answer: string;
  fresh: Dataset[];
  live: LiveState | undefined;
  /** Plays the right solutions, and gives what each leaves running. */
  solved(): Promise<(LiveState | undefined)[]>;
}

/**
 * Judges each check. The commands that feedback may quote run first: code of the student's that has
 * met a key or fresh data could otherwise hide it in the container, and print it in a later check.
 */
export async function judgeChecks(
  exercise: Exercise,
  context: CheckContext,
  loadSandbox: LoadSandbox,
  given: Given,
): Promise<ReadonlyMap<Check, Verdict>> {
  const open = exercise.checks.filter(
    (check) => ("run" in check || "rerun" in check) && isOpenCommand(check, context),
  );
  const verdicts = new Map<Check, Verdict>();
  for (const check of new Set([...open, ...exercise.checks])) {
    verdicts.set(check, await judge(check, exercise, context, loadSandbox, given));
  }
  for (const [check, { finding }] of verdicts) {
    if (!("rerun" in check) || finding !== undefined) continue;
    verdicts.set(check, { finding: await judgeOnFreshData(check, context, loadSandbox, given) });
  }
  return verdicts;
}

async function judge(
  check: Check,
  exercise: Exercise,
  context: CheckContext,
  loadSandbox: LoadSandbox,
  { answer, live, solved }: Given,
): Promise<Verdict> {
  if (!answer && ("answer" in check || runsAnswer(check))) return { finding: NOTHING_SUBMITTED };
  if ("answer" in check) {
    const finding = judgeText(check.answer, answer, context);
    return { finding: finding && `Your answer ${finding}.` };
  }
  if ("cwd" in check) return { finding: judgeCwd(check, context, live) };
  if ("process" in check) return { finding: await judgeProcess(check, context, live, solved) };
  if ("run" in check || "rerun" in check)
    return judgeOnOwnData(check, context, loadSandbox, answer);
  if ("script" in check) {
    const script = scriptOf(exercise, check.script);
    return { finding: await judgeScript(check, context, loadSandbox, { script, answer }) };
  }
  const finding = judgeState(check, context, live);
  return {
    finding,
    output: finding && "content" in check ? wrongContent(check, context) : undefined,
  };
}
