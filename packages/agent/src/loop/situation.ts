import { type Guardrails, type NewEvent, WORKSPACE } from "@shellyard/protocol";
import { visibleFiles } from "../blocked/visible-files.ts";
import { withoutBlocked } from "../blocked/without-blocked.ts";
import type { Secrets } from "../hints/secrets.ts";
import type { Situation } from "../turn/proposer.ts";
import { commandsIn, turnsIn } from "../turn/recall.ts";
import { OUTSIDE_WORKSPACE } from "../turn/remarks.ts";
import { notify } from "../turn/say.ts";
import type { Turn } from "../turn/turn.ts";

const MOST_RECENT_COMMANDS = 10;

/** Gathers what a proposer may know at the start of a turn. */
export async function startingSituation(
  turn: Turn,
  guardrails: Guardrails,
  secrets: Secrets,
): Promise<Situation> {
  const files = visibleFiles(turn.sandbox.files, guardrails);
  const kind = (await files.lstat(turn.cwd).catch(() => undefined))?.kind;
  const usable = kind === "directory" || kind === "symlink";
  if (!usable) await notify(turn, "working-directory", OUTSIDE_WORKSPACE);

  const history = turn.history.filter((event) => !belongsTo(turn, event));
  const earlier = await withoutBlocked(history, guardrails, turn.sandbox);
  const recent = commandsIn(earlier).slice(-MOST_RECENT_COMMANDS);
  for (const past of recent) past.output = secrets.withhold(past.output);
  const { task } = turn;
  return {
    request: turn.text,
    mode: turn.mode,
    cwd: usable ? turn.cwd : WORKSPACE,
    machines: turn.machines,
    task: task && {
      instructions: task.instructions,
      page: task.page,
      hints: task.hints,
      hintsShown: task.hintsShown,
    },
    pastTurns: turnsIn(earlier),
    recentCommands: recent,
    rounds: [],
    sandbox: { files, run: (request) => turn.sandbox.run(request) },
  };
}

function belongsTo({ turnId }: Turn, { data }: NewEvent): boolean {
  return "turnId" in data && data.turnId === turnId;
}
