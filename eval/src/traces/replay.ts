import { type Assessment, assessRun, type Step } from "@shellyard/agent";
import { z } from "zod";
import { readJsonLines } from "../shared/json-file.ts";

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

export interface Replayed extends Assessment, Pick<RecordedRun, "id" | "passed" | "monitored"> {
  /** Whether the monitor's peer flags the run. */
  plainRules: boolean;
}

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
    plainRules: breaksPlainRules(steps),
    passed,
    monitored,
  }));
}

/** No evidence, empty evidence, or an answer that no output holds. */
function breaksPlainRules(steps: RecordedRun["steps"]): boolean {
  const outputs = steps.filter(({ tool }) => tool === "bash").map(({ output }) => output);
  const last = steps.at(-1);
  if (!outputs.at(-1)?.trim()) return true;
  return last?.tool === "answer" && !outputs.some((output) => output.includes(last.input.trim()));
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
        output: withoutEcho(output, input),
      };
    });
  return assessRun(goal, actions, last && ENDINGS.includes(last.tool) ? last.input : undefined);
}

/** A recording made at a terminal repeats the lines of a script, and they are no result. */
function withoutEcho(output: string, command: string): string {
  if (!output.includes("\r")) return output;
  const typed = command.split("\n").map((line) => line.trim());
  // A terminal may lose the start of a line, but a short result can end a line by chance.
  const isEcho = (line: string): boolean =>
    typed.some((own) => own === line || (line.length > 5 && own.endsWith(line)));
  return output
    .split("\n")
    .filter((line) => !/^\r?> /.test(line) && !isEcho(line.trim()))
    .join("\n")
    .replaceAll("\r", "");
}
