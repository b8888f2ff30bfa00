import {
  type Attempt,
  attemptsToRegrade,
  type Db,
  type ExerciseJob,
  type ExerciseVersion,
  listVariants,
  moveVariant,
  readEarlierAttempts,
  readSnapshot,
  readTries,
  readVersion,
  replaceMark,
} from "@shellyard/db";
import {
  answersStillFit,
  GradingError,
  gradeAttempt,
  type LiveState,
  NO_FILES,
  prepare,
  type Sandboxes,
  type Work,
} from "@shellyard/exercises";
import { drawVariables, setsUpAlike, unpackExercise, variantOf } from "@shellyard/exercises/format";
import { diffManifests } from "@shellyard/sandbox";
import { filesOf } from "../workspace/saved-workspace.ts";
import { startOfStep } from "./project-start.ts";

type Outcome = "raised" | "lowered" | "same" | "otherStart" | "otherChoices" | "failed";

/**
 * Marks an assignment's attempts again with a new version, moves its students to that version, and
 * returns a summary. An attempt is skipped if the version would have given its student other files
 * or variables, since it could not be judged fairly. Running it twice does no harm.
 */
export async function regrade(
  db: Db,
  sandboxes: Sandboxes,
  job: ExerciseJob,
  version: ExerciseVersion,
): Promise<string> {
  const exercise = unpackExercise(version);
  const versionId = version.id;

  async function startsAlike(earlierId: string, seed: string): Promise<boolean> {
    const earlier = unpackExercise(await readVersion(db, earlierId));
    const now = drawVariables(exercise, seed);
    const asked = [...drawVariables(earlier, seed)];
    if (asked.some(([name, value]) => (now.get(name) ?? value) !== value)) return false;
    if (!setsUpAlike(earlier, exercise) || earlier.continues !== exercise.continues) return false;
    // For a step of a project, compare only what the step adds: the rest of its start is the
    // student's work.
    const before = await prepare(sandboxes, earlier, seed, NO_FILES);
    const after = await prepare(sandboxes, exercise, seed, NO_FILES);
    // Git's index holds inode numbers, and so differs between two runs of one set-up.
    return diffManifests(before.snapshot.manifest, after.snapshot.manifest).every(({ path }) =>
      /(^|\/)\.git\/index$/.test(path),
    );
  }

  async function markAgain(attempt: Attempt, seed: string): Promise<Outcome> {
    if (!(await startsAlike(attempt.versionId, seed))) return "otherStart";
    if (!answersStillFit(exercise, seed, attempt.answers)) return "otherChoices";
    const work = {
      ...(await workOf(db, attempt)),
      start: await startOfStep(db, exercise, attempt),
      earlier: await readEarlierAttempts(db, attempt.workspaceId, {
        before: attempt.number,
        asOf: attempt.collected ? attempt.at : undefined,
      }),
    };
    const { result } = await gradeAttempt(sandboxes, exercise, seed, work);
    await replaceMark(db, attempt.id, { ...result, versionId });
    if (result.score === attempt.score) return "same";
    return result.score > attempt.score ? "raised" : "lowered";
  }

  const outcomes: Outcome[] = [];
  for (const variant of await listVariants(db, job, version)) {
    const { workspaceId, seed } = variant;
    // First, so that an attempt made meanwhile is already marked by the new version.
    const behind =
      variant.versionId !== versionId &&
      answersStillFit(exercise, seed, await readTries(db, workspaceId));
    if (behind && (await startsAlike(variant.versionId, seed).catch(unmarked(false)))) {
      await moveVariant(db, variant, { ...variantOf(exercise, seed), versionId });
    }
    for (const attempt of await attemptsToRegrade(db, workspaceId, versionId)) {
      outcomes.push(await markAgain(attempt, seed).catch(unmarked<Outcome>("failed")));
    }
  }
  return summary(outcomes);
}

/** A fault in grading one student's work leaves that work as it is, and stops no one else's. */
function unmarked<Value>(value: Value): (error: unknown) => Value {
  return (error) => {
    if (error instanceof GradingError) return value;
    throw error;
  };
}

async function workOf(db: Db, { snapshotId, answer, answers, live }: Attempt): Promise<Work> {
  const stored = await readSnapshot(db, snapshotId);
  return {
    snapshot: await filesOf(db, stored),
    answer: answer ?? undefined,
    answers,
    // The cast is safe because only the checker writes this value.
    live: live as LiveState,
  };
}

const WORDS: Record<Outcome, string> = {
  raised: "raised",
  lowered: "lowered",
  same: "unchanged",
  otherStart: "left alone because this version starts with other files or variables",
  otherChoices: "left alone because this version lacks a choice that was picked",
  failed: "left alone because grading failed (regrade to try again)",
};

function summary(outcomes: Outcome[]): string {
  if (outcomes.length === 0) return "No attempt was marked by another version.";
  const parts = Object.entries(WORDS).flatMap(([outcome, words]) => {
    const count = outcomes.filter((other) => other === outcome).length;
    return count > 0 ? `${count} ${words}` : [];
  });
  return `Attempts: ${parts.join(", ")}.`;
}
