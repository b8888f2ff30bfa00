import type { NewEvent } from "@shellyard/protocol";
import type { PastCommand, PastTurn } from "./proposer.ts";

export function commandsIn(events: readonly NewEvent[]): PastCommand[] {
  return events.flatMap(({ type, data }) => {
    if (type !== "command.finished") return [];
    const { actor, command, cwd, exitCode, output } = data;
    return [{ actor, command, cwd, exitCode, output }];
  });
}

/** The conversation so far: each request that got an answer, with the commands that it led to. */
export function turnsIn(events: readonly NewEvent[]): PastTurn[] {
  const turns = new Map<string | undefined, PastTurn>();
  for (const event of events) {
    if (event.type === "student.message") {
      turns.set(event.data.turnId, { request: event.data.text, commands: [], answer: "" });
    } else if (event.type === "command.finished") {
      turns.get(event.data.turnId)?.commands.push(...commandsIn([event]));
    } else if (event.type === "tutor.message") {
      const turn = turns.get(event.data.turnId);
      if (turn) turn.answer = event.data.text;
    }
  }
  return [...turns.values()].filter(({ answer }) => answer !== "");
}
