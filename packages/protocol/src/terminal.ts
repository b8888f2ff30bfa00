import { z } from "zod";
import { LIMITS } from "./limits.ts";

/** The text frames that a terminal client may send. None is required. */
export const terminalControl = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("resize"),
    cols: z.number().int().min(2).max(LIMITS.terminalColumns),
    rows: z.number().int().min(1).max(LIMITS.terminalRows),
  }),
  /** Bytes drawn since the last ack. A client that sends one is paced by its acks from then on. */
  z.object({ type: z.literal("ack"), bytes: z.number().int().min(0) }),
]);
export type TerminalControl = z.infer<typeof terminalControl>;
