import { posix } from "node:path";
import { type MachineState, OWN_HOST, WORKSPACE } from "@shellyard/protocol";
import type { CheckOf } from "../format/schema/check-schema.ts";
import { render } from "../format/schema/template.ts";
import type { LiveState } from "../machines/live-state.ts";
import { hostOf } from "../machines/named-paths.ts";
import { GradingError } from "../shared/errors.ts";
import { absolutePath } from "../shared/tree.ts";
import { type CheckContext, code, type Finding } from "./context.ts";

/** What ran on the machine that a check is about. */
export function stateOf(check: object, live: LiveState | undefined): MachineState {
  const host = hostOf(check);
  return required(host === OWN_HOST ? live : live?.hosts?.[host]);
}

export function shellDirectory(live: LiveState | undefined): string {
  const { processes, cwd: reported } = required(live);
  return posix.resolve("/", processes.find(({ isShell }) => isShell)?.cwd || reported);
}

export function judgeCwd(check: CheckOf<"cwd">, context: CheckContext, live?: LiveState): Finding {
  const cwd = shellDirectory(live);
  if (cwd === absolutePath(render(check.cwd, context.values))) return undefined;
  return `Your shell is in ${code(cwd.replace(WORKSPACE, "~"))}.`;
}

function required<State>(live: State | undefined): State {
  if (live) return live;
  const message = "This exercise looks at your running shell. Open the lab and check again.";
  throw new GradingError("incomplete", message);
}
