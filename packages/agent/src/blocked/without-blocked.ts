import { hash } from "node:crypto";
import { setImmediate as letOthersRun } from "node:timers/promises";
import { type Guardrails, type NewEvent, WORKSPACE } from "@shellyard/protocol";
import type { TutorSandbox } from "../turn/tutor-sandbox.ts";
import { Screen, WITHHELD } from "./screen.ts";

type PastEvent = NewEvent & { at?: string };

const digestOf = ({ blockedPaths }: Guardrails): string =>
  hash("sha256", JSON.stringify(blockedPaths.toSorted())).slice(0, 16);

/** Notes on what the tutor did or said that these blocked paths were kept from it at the time. */
export function markScreened(event: NewEvent, guardrails: Guardrails): NewEvent {
  const isMarked = event.type === "command.finished" || event.type === "tutor.message";
  if (!isMarked || guardrails.blockedPaths.length === 0) return event;
  return { ...event, data: { ...event.data, screened: digestOf(guardrails) } } as NewEvent;
}

/** A session's events with all that comes from blocked paths withheld. Students' messages stay. */
export async function withoutBlocked(
  events: readonly PastEvent[],
  guardrails: Guardrails,
  sandbox: TutorSandbox,
): Promise<NewEvent[]> {
  if (guardrails.blockedPaths.length === 0) return [...events];
  return screenEvents(events, guardrails, await Screen.open(guardrails, sandbox));
}

/** Gives what may be shown of the output of a command that the tutor is about to run. */
export async function outputScreen(
  { command, cwd }: { command: string; cwd: string },
  earlier: readonly PastEvent[],
  guardrails: Guardrails,
  sandbox: TutorSandbox,
): Promise<(output: string) => string> {
  if (guardrails.blockedPaths.length === 0) return (output) => output;
  const screen = await Screen.open(guardrails, sandbox);
  await screenEvents(earlier, guardrails, screen);
  // The kernel closes nothing to root.
  const guarded = guardrails.profile !== "sysadmin";
  return (await screen.judge({ command, cwd, guarded, at: Number.MAX_VALUE })).show;
}

async function screenEvents(
  events: readonly PastEvent[],
  guardrails: Guardrails,
  screen: Screen,
): Promise<NewEvent[]> {
  const digest = digestOf(guardrails);
  const shown: NewEvent[] = [];
  // A model that has seen blocked text may have put it in its own words ever since.
  let mayHaveSeen = false;
  for (const { type, data, at } of events) {
    await letOthersRun();
    const guarded = "screened" in data && data.screened === digest;
    if (type === "command.finished") {
      const ran = { ...data, guarded, at: at && !guarded ? Date.parse(at) : Number.MAX_VALUE };
      const { blocked, show } = await screen.judge(ran);
      const hidden: boolean = blocked || (mayHaveSeen && !guarded && data.actor === "tutor");
      const output: string = hidden ? WITHHELD : show(data.output);
      mayHaveSeen ||= hidden || output !== data.output;
      const place = hidden && { command: WITHHELD, cwd: WORKSPACE };
      shown.push({ type, data: { ...data, ...place, output } });
    } else if (type === "tutor.message") {
      const text: string = mayHaveSeen && !guarded ? WITHHELD : screen.lines(data.text);
      mayHaveSeen ||= text !== data.text;
      shown.push({ type, data: { ...data, text, suggestions: undefined } });
    } else {
      const text = Object.values(data).join("\n");
      const isOpen = type === "student.message" || screen.lines(text) === text;
      if (isOpen) shown.push({ type, data } as NewEvent);
    }
  }
  return shown;
}
