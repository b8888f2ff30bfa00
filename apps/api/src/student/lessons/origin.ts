import {
  chooseOrigin,
  type Db,
  giveUpSteps,
  readReferenceTerms,
  requireStillOpen,
  requireVariant,
  type Session,
} from "@shellyard/db";
import { type Exercise, earlierTasksOf, unpackExercise } from "@shellyard/exercises/format";
import { type ExerciseView, LabError, type StepOrigin } from "@shellyard/protocol";

interface StartOver {
  keepFiles: boolean;
  from: StepOrigin;
  /** The earlier steps that the student agrees to give up. */
  giveUp: string[];
}

/** Records whether a project's step restarts from the student's own files or the reference's. */
export async function startNextFrom(
  db: Db,
  session: Session,
  { keepFiles, from, giveUp }: StartOver,
): Promise<void> {
  if (keepFiles) throw new LabError("invalid", "`from` needs `keepFiles: false`.");
  await requireStillOpen(db, session);
  const exercise = unpackExercise((await requireVariant(db, session.workspaceId)).version);
  if (!exercise.before) {
    throw new LabError("conflict", "This exercise continues no other, so it has only one start.");
  }
  if (from === "reference") await acceptTerms(db, session, exercise, giveUp);
  await chooseOrigin(db, session.workspaceId, from);
}

async function acceptTerms(
  db: Db,
  session: Session,
  exercise: Exercise,
  agreed: string[],
): Promise<void> {
  const { offered, givesUp } = await readReferenceTerms(db, session, earlierTasksOf(exercise));
  if (!offered) {
    const why = "it would give away work that is still to be marked";
    throw new LabError("conflict", `The reference state is not offered yet, since ${why}.`);
  }
  const unagreed = givesUp.find((step) => !agreed.includes(step.exercise));
  if (unagreed) {
    const cost = `The reference state solves "${unagreed.title}", so it ends your work there.`;
    throw new LabError("conflict", `${cost} To agree, list "${unagreed.exercise}" in \`giveUp\`.`);
  }
  await giveUpSteps(db, session.userId, givesUp);
}

/** What a student is told of the project that their exercise is a step of. */
export async function stepView(
  db: Db,
  session: Session,
  exercise: Exercise,
  origin: StepOrigin | null,
): Promise<ExerciseView["step"]> {
  if (!exercise.before || session.practice) return null;
  const terms = await readReferenceTerms(db, session, earlierTasksOf(exercise));
  const givesUp = terms.givesUp.map(({ exercise: slug, title }) => ({ slug, title }));
  const reference = { offered: terms.offered, givesUp };
  return { continues: exercise.before.title, origin, reference };
}
