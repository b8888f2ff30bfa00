import { type Db, namedEnvironment, sessionRules } from "@shellyard/db";
import type { Environment, ProfileName } from "@shellyard/protocol";
import { defaultEnvironment } from "@shellyard/rules";

/** What a session's next sandbox is to be. */
export async function environmentOf(db: Db, sessionId: string): Promise<Environment> {
  const [named, { guardrails }] = await Promise.all([
    namedEnvironment(db, sessionId),
    sessionRules(db, sessionId),
  ]);
  return named ?? defaultEnvironment(guardrails.profile);
}

/**
 * Whether a change of profile needs a sandbox with another user. That can happen only where no
 * environment is named.
 */
export async function needsAnotherUser(
  db: Db,
  sessionId: string,
  profile: ProfileName,
  running: Environment,
): Promise<boolean> {
  if (defaultEnvironment(profile).user === running.user) return false;
  return (await namedEnvironment(db, sessionId)) === undefined;
}
