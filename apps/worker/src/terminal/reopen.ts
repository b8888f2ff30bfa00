import { type StoredTerminals, terminalsOf } from "@shellyard/db";
import { FIRST_TERMINAL, WORKSPACE } from "@shellyard/protocol";
import type { Terminals } from "@shellyard/sandbox";

/** The directory that a session's first terminal was in. */
export function firstDirectory(session: StoredTerminals): string {
  return terminalsOf(session)[0]?.cwd ?? WORKSPACE;
}

/** Gives a new sandbox the further terminals that a session had, where they were or in `directory`. */
export async function reopenTerminals(
  terminals: Terminals,
  session: StoredTerminals,
  directory?: string,
): Promise<void> {
  const further = terminalsOf(session).filter(({ number }) => number !== FIRST_TERMINAL);
  await Promise.all(
    further.map(({ number, cwd }) => terminals.open({ number, cwd: directory ?? cwd })),
  );
  terminals.select(session.terminal);
}
