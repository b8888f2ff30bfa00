import {
  listSittings,
  requireStillOpen,
  requireVariant,
  saveDraft,
  useHint,
  workLimits,
} from "@shellyard/db";
import {
  plainText,
  readAnswer,
  taskText,
  unpackExercise,
  type Variant,
  variantOf,
} from "@shellyard/exercises/format";
import {
  LabError,
  LIMITS,
  type MarkedResult,
  reportResult,
  showTimeLeft,
  storable,
} from "@shellyard/protocol";
import { requireHints } from "@shellyard/rules";
import type { HandIn } from "../marking/checker.ts";
import type { SessionContext } from "../session-context/session-context.ts";

interface Reply {
  text: string;
  exitCode: number;
}

const EXIT = { ok: 0, notYet: 1, misuse: 2, noMark: 3 };

const USAGE = `usage: lab task            show the instructions
       lab check           mark your work as it is now
       lab submit ANSWER   hand in an answer or a 'command', and check
       lab answer N TEXT   save the answer to a question, for the next check
       lab hint            show the next hint
       lab time            show the time left on your clock`;

/** Answers `lab` in a session's terminal. Every use gets a reply, as the command waits for one. */
export function serveLabCommand(context: SessionContext): void {
  context.sandbox.on("lab", async ({ args, signal, reply }) => {
    const handIn = { at: new Date(), signal };
    const { text, exitCode } = await answer(context, args, handIn).catch((error: unknown) => {
      if (error instanceof LabError) {
        return {
          text: error.message,
          exitCode: error.code === "invalid" ? EXIT.misuse : EXIT.noMark,
        };
      }
      context.services.report(error);
      return { text: "Shellyard had a fault on its side. Try again.", exitCode: EXIT.noMark };
    });
    // Feedback can quote file names, which must not be able to drive the terminal.
    reply({ text: `${text.replace(/(?![\t\n])\p{Cc}/gu, "?")}\n`, exitCode });
  });
}

async function answer(
  context: SessionContext,
  [verb = "", ...words]: string[],
  handIn: HandIn,
): Promise<Reply> {
  if (["help", "--help", "-h"].includes(verb)) return { text: USAGE, exitCode: EXIT.ok };
  const stored = await requireVariant(context.services.db, context.session.workspaceId);
  const variant = variantOf(unpackExercise(stored.version), stored.seed);
  const show = (markdown: string): Reply => ({
    text: plainText(markdown, context.sandbox.terminal.size.cols),
    exitCode: EXIT.ok,
  });
  switch (verb) {
    case "task":
      await requireStillOpen(context.services.db, context.session);
      return show(
        taskText(context.session.practice ? { ...variant, chargesGuesses: false } : variant),
      );
    case "hint":
      await requireStillOpen(context.services.db, context.session);
      requireHints(await workLimits(context.services.db, context.session.workspaceId));
      return show(await hints(context, variant, stored.hintsUsed));
    case "time":
      return show(await timeLeft(context));
    case "answer": {
      await requireStillOpen(context.services.db, context.session);
      const given = readAnswer(variant.questions, words.map(storable));
      await saveDraft(context.services.db, context.session.workspaceId, given.id, given.answer);
      return { text: "Saved. `lab check` marks it.", exitCode: EXIT.ok };
    }
    case "check":
      return report(await context.checker.check(handIn));
    case "submit":
      return submit(context, variant, storable(words.join(" ")), handIn);
    default:
      return { text: USAGE, exitCode: EXIT.misuse };
  }
}

/** Succeeds once the answer is handed in, right or wrong, so that a script can go on from it. */
async function submit(
  { checker }: SessionContext,
  { asks }: Variant,
  given: string,
  handIn: HandIn,
): Promise<Reply> {
  const misuse = (text: string): Reply => ({ text, exitCode: EXIT.misuse });
  if (!given.trim() && asks === "answer") return misuse("usage: lab submit ANSWER");
  if (!given.trim() && asks === "command") return misuse("usage: lab submit 'COMMAND'");
  if (given.length > LIMITS.answerChars) {
    return misuse(`An answer may be at most ${LIMITS.answerChars} characters long.`);
  }
  const { text } = report(await checker.check({ ...handIn, answer: given || undefined }));
  return { text: given ? `Your answer: ${given}\n${text}` : text, exitCode: EXIT.ok };
}

async function hints(
  { services, journal }: SessionContext,
  { hints: all }: Variant,
  used: number,
): Promise<string> {
  const numbered = all.map((hint, index) => `Hint ${index + 1} of ${all.length}: ${hint}`);
  const next = numbered[used];
  if (!next) return [...numbered, "There are no more hints."].join("\n\n");
  await journal.write(() => useHint(services.db, journal.lease, used + 1));
  return next;
}

async function timeLeft({ services, session }: SessionContext): Promise<string> {
  const { assignmentId, userId } = session;
  const [own] = assignmentId ? await listSittings(services.db, assignmentId, { userId }) : [];
  const seconds = own?.secondsLeft ?? null;
  return seconds === null ? "You have no clock here." : `You have ${showTimeLeft(seconds)} left.`;
}

function report(result: MarkedResult): Reply {
  const exitCode = result.passed || result.held ? EXIT.ok : EXIT.notYet;
  return { text: reportResult(result), exitCode };
}
