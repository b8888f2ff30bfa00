import type { MachineState } from "@shellyard/protocol";
import type { CheckOf } from "../format/schema/check-schema.ts";
import { targetOf } from "../machines/port-target.ts";
import { GradingError } from "../shared/errors.ts";
import { type CheckContext, type Finding, usesKey } from "./context.ts";
import { judgeText } from "./text.ts";

const LOOPBACK = /^(::1$|(::ffff:)?127\.)/;

export function judgePort(
  check: CheckOf<"port">,
  context: CheckContext,
  state: MachineState,
): Finding {
  const { port, path } = targetOf(check, context.values);
  const label = usesKey(check.port, context) ? "the port" : `port ${port}`;
  const listeners = (state.ports ?? notRecorded()).filter((it) => it.port === port);
  if (check.state === "closed") return listeners[0] && `Something still listens on ${label}.`;
  if (listeners.length === 0) return `Nothing listens on ${label}.`;

  const isPublic = listeners.some(({ address }) => !LOOPBACK.test(address));
  if ((check.public ?? isPublic) !== isPublic) {
    return `${isPublic ? "Other machines" : "Only the machine itself"} can reach ${label}.`;
  }
  if (path === undefined) return undefined;
  const page = state.pages?.find((it) => it.port === port && it.path === path) ?? notRecorded();
  if (page.status === null) return `${label} does not answer as a web server does.`;
  if (page.status !== (check.status ?? 200))
    return `The web server answers with status ${page.status}.`;
  const finding = check.body && judgeText(check.body, page.body, context);
  return finding && `The page ${finding}.`;
}

function notRecorded(): never {
  const message = "This exercise looks at a running server. Open the lab and check again.";
  throw new GradingError("incomplete", message);
}
