import { type Attempt, type Db, readTries, referenceUseOf } from "@shellyard/db";
import type { Exercise } from "@shellyard/exercises/format";
import type { Answer } from "@shellyard/protocol";
import { withDrafts } from "@shellyard/rules";

/**
 * What is stored with a new attempt besides its files: the earlier tries with these drafts added,
 * and any use of a reference state. `asOf` leaves out the tries that came after a deadline.
 */
export async function heldWork(
  db: Db,
  { questions }: Exercise,
  workspaceId: string,
  drafts: Record<string, Answer>,
  asOf?: Date,
): Promise<Pick<Attempt, "answers" | "reference">> {
  const written = questions.flatMap((question) => ("written" in question ? question.id : []));
  const [tries, reference] = await Promise.all([
    readTries(db, workspaceId, asOf),
    referenceUseOf(db, workspaceId),
  ]);
  return { answers: withDrafts(tries, drafts, written), reference };
}
