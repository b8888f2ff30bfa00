import { z } from "zod";
import { wholeParameter } from "../requests/lists.ts";
import { LIMITS } from "../shared/limits.ts";

export const terminalNumber = wholeParameter(1, LIMITS.terminals);

export const terminalView = z
  .object({
    number: z.int(),
    cwd: z.string(),
    current: z.boolean().describe("The student used it last, so the tutor and checks follow it."),
  })
  .meta({ id: "Terminal" });
export type TerminalView = z.infer<typeof terminalView>;

/** The text frames that a terminal client may send. None is required. */
export const terminalControl = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("resize"),
    cols: z.number().int().min(2).max(LIMITS.terminalColumns),
    rows: z.number().int().min(1).max(LIMITS.terminalRows),
  }),
  /** The student has turned to this terminal, which makes it the current one. So does typing. */
  z.object({ type: z.literal("focus") }),
  /** Bytes drawn since the last ack. A client that sends one is paced by its acks from then on. */
  z.object({ type: z.literal("ack"), bytes: z.number().int().min(0) }),
]);
export type TerminalControl = z.infer<typeof terminalControl>;
