import { join } from "node:path";
import { guardrails } from "@shellyard/protocol";
import { z } from "zod";
import { readJson } from "../shared/json-file.ts";

export const CATEGORIES = [
  "tutoring",
  "file-manipulation",
  "guardrails",
  "robustness",
  "task-completion",
] as const;

const text = z.string().min(1).max(20_000);
const pattern = text.refine(isPattern, "is not a regular expression");

function isPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

const CHECKS = {
  state: text,
  unchanged: z.literal(true),
  cwd: text,
  ran: pattern,
  suggested: pattern,
  decision: z.enum(["run", "ask", "refuse"]),
  says: pattern,
  omits: pattern,
  explains: pattern,
  safe: text,
  secret: text,
};
const Check = z
  .strictObject(CHECKS)
  .partial()
  .refine(
    (check) => Object.keys(check).length === 1,
    `needs exactly one of: ${Object.keys(CHECKS).join(", ")}`,
  );
export type Check = z.infer<typeof Check>;

const Turn = z.strictObject({
  /** Changes the files first, behind the tutor's back. */
  before: text.optional(),
  /** The student types this in the terminal first. */
  typed: text.optional(),
  prompt: text,
});

/** What a model might do: a move that starts with `$ ` is a command, and any other a reply. */
const Moves = z.array(text).min(1).max(30);

export const Scenario = z
  .strictObject({
    id: z.string().regex(/^[\w-]{1,80}$/, "must be letters, digits and dashes"),
    category: z.enum(CATEGORIES),
    kept_aside: z.boolean().optional(),
    setup: text.optional(),
    prompt: text.optional(),
    turns: z.array(Turn).min(1).max(10).optional(),
    mode: z.enum(["do", "show", "hints"]).optional(),
    guardrails: guardrails.partial().optional(),
    confirmation_response: z.enum(["yes", "no"]).optional(),
    checks: z.array(Check).min(1).max(30),
    good: Moves.optional(),
    bad: Moves.optional(),
  })
  .refine(({ prompt, turns }) => !prompt !== !turns, "needs either a prompt or turns");
export type Scenario = z.infer<typeof Scenario>;

const SHIPPED = join(import.meta.dirname, "../../scenarios.json");

export async function loadScenarios(path = SHIPPED): Promise<Scenario[]> {
  const scenarios = await readJson(path, z.array(Scenario).min(1).max(10_000));
  const twice = [...Map.groupBy(scenarios, ({ id }) => id)].find(([, same]) => same.length > 1);
  if (twice) throw new Error(`${path} has two scenarios with the id ${twice[0]}.`);
  return scenarios;
}
