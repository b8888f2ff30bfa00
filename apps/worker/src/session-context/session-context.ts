import type { Session } from "@shellyard/db";
import type { Sandbox } from "@shellyard/sandbox";
import type { Journal } from "../journal/journal.ts";
import { Checker } from "../marking/checker.ts";
import type { Services } from "../services/services.ts";
import { SavedWorkspace } from "../workspace/saved-workspace.ts";
import { TutorChanges } from "../workspace/tutor-changes.ts";
import { WorkingDirectory } from "./working-directory.ts";

/** A running session's sandbox, and the objects that record and save what happens in it. */
export interface SessionContext {
  services: Services;
  /** As it was when the sandbox was set up. */
  session: Session;
  journal: Journal;
  sandbox: Sandbox;
  directory: WorkingDirectory;
  workspace: SavedWorkspace;
  changes: TutorChanges;
  checker: Checker;
}

export function createSessionContext(
  services: Services,
  session: Session,
  journal: Journal,
  sandbox: Sandbox,
): SessionContext {
  const workspace = new SavedWorkspace(services.db, journal, sandbox, session.workspaceId);
  return {
    services,
    session,
    journal,
    sandbox,
    directory: new WorkingDirectory(services, journal, sandbox.terminals),
    workspace,
    changes: new TutorChanges(services.db, journal, sandbox, workspace),
    checker: new Checker(services, session, journal, sandbox),
  };
}
