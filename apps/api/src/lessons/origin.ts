import { chooseOrigin, type Db, requireVariant, type Session } from "@shellyard/db";
import { LabError, type StepOrigin } from "@shellyard/protocol";

/** Sets whose files a step of a project is about to start over from. */
export async function startNextFrom(
  db: Db,
  { workspaceId }: Session,
  { keepFiles, from }: { keepFiles: boolean; from: StepOrigin },
): Promise<void> {
  if (keepFiles) throw new LabError("invalid", "`from` needs `keepFiles: false`.");
  const { version } = await requireVariant(db, workspaceId);
  if (version.earlierSteps.length === 0) {
    throw new LabError("conflict", "This exercise continues no other, so it has only one start.");
  }
  await chooseOrigin(db, workspaceId, from);
}
