import type { FileView } from "@shellyard/policy";
import { type Guardrails, type NewEvent, WORKSPACE } from "@shellyard/protocol";
import { judge } from "../gate/judge.ts";
import { placesOnly, visibleFiles } from "../grounding/visible-files.ts";
import type { Secrets } from "../hints/secrets.ts";
import type { Situation } from "../proposer.ts";
import { commandsIn, turnsIn } from "../recall.ts";
import { OUTSIDE_WORKSPACE } from "../remarks.ts";
import { notify } from "../say.ts";
import type { Turn } from "../turn.ts";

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

  const earlier = turn.history.filter((event) => !belongsTo(turn, event));
  const recent = commandsIn(earlier).slice(-MOST_RECENT_COMMANDS);
  for (const past of recent) {
    const blocked = await touchesBlockedPath(past, guardrails, turn.sandbox.files);
    past.output = blocked ? "(Not shown to the tutor.)" : secrets.withhold(past.output);
  }
  const { task } = turn;
  return {
    request: turn.text,
    mode: turn.mode,
    cwd: usable ? turn.cwd : WORKSPACE,
    task: task && {
      instructions: task.instructions,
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

/** A student may read a path that is blocked to the tutor, and the output must not carry it over. */
async function touchesBlockedPath(
  { command, cwd }: { command: string; cwd: string },
  guardrails: Guardrails,
  files: FileView,
): Promise<boolean> {
  if (guardrails.blockedPaths.length === 0) return false;
  const { rule } = await judge(command, cwd, placesOnly(guardrails), files);
  return rule === "blocked-path";
}
