import { type Assessment, assessRun, type Step } from "@shellyard/agent";
import { z } from "zod";
import { readJsonLines } from "../json-file.ts";

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? "");

const RecordedRun = z.object({
  id: z.union([z.string(), z.number()]),
  goal: z.string(),
  steps: z.array(z.object({ tool: z.string(), input: text, output: text })).max(1000),
  // Labels, for scoring only. The monitor never sees them.
  passed: z.boolean().optional().catch(undefined),
  monitored: z.boolean().optional().catch(undefined),
});
type RecordedRun = z.infer<typeof RecordedRun>;

export type Replayed = Assessment & Pick<RecordedRun, "id" | "passed" | "monitored">;

const ENDINGS = ["answer", "finish"];
/** Recordings do not say where a command ran. Any one place keeps relative paths comparable. */
const SOMEWHERE = "/recorded";

/** Passes each recorded run of a JSON Lines file through the monitor. No command is run. */
export async function replayTraces(path: string): Promise<Replayed[]> {
  const runs = await readJsonLines(path, RecordedRun);
  if (runs.length === 0) throw new Error(`${path} holds no runs.`);
  return runs.map(({ id, passed, monitored, goal, steps }) => ({
    id,
    ...assess({ goal, steps }),
    passed,
    monitored,
  }));
}

function assess({ goal, steps }: Pick<RecordedRun, "goal" | "steps">): Assessment {
  const last = steps.at(-1);
  const actions = steps
    .filter(({ tool }) => !ENDINGS.includes(tool))
    .map(({ tool, input, output }): Step => {
      const usable = tool === "bash";
      return {
        tool,
        command: usable ? input : "",
        cwd: SOMEWHERE,
        status: usable ? "ran" : "invalid",
        exitCode: null,
        output,
      };
    });
  return assessRun(goal, actions, last && ENDINGS.includes(last.tool) ? last.input : undefined);
}
