import {
  type ScriptedModel,
  type ScriptedReply,
  type ScriptedRequest,
  startScriptedModel,
} from "@shellyard/testing/scripted-model";

/** Each run of a job's command adds a line here that no other run would: `job7.NANOSECONDS`. */
export const STAMPS = "stamps.txt";

const stamp = (job: string): string => `date +${job}.%N >> ${STAMPS}`;

const REPLIES = {
  quick: (job) => ({ command: stamp(job) }),
  slow: (job) => ({ command: `${stamp(job)}; sleep 4` }),
  /** The policy asks about this one. */
  risky: (job) => ({ command: `${stamp(job)}; chmod 600 ${STAMPS}` }),
  silent: () => new Promise(() => {}),
  stalling: () => ({ deltas: [{ content: "Let me" }], ending: "stall" }),
} satisfies Record<string, (job: string) => ScriptedReply | Promise<ScriptedReply>>;

export type JobKind = keyof typeof REPLIES;

export function askFor(job: string, kind: JobKind): string {
  return `Run ${job} of the ${kind} kind.`;
}

/** The job that a command or a stamp belongs to. */
export function jobOf(text: string): string | undefined {
  return /job\d+(?=\.)/.exec(text)?.[0];
}

/** A model that does the job named in a message. It has no memory, so would gladly do it twice. */
export function startJobModel(): Promise<ScriptedModel> {
  return startScriptedModel({ otherwise: answer });
}

function answer({ messages }: ScriptedRequest): ScriptedReply | Promise<ScriptedReply> {
  const asked = messages.flatMap(({ role, content }) =>
    role === "user" ? [...String(content).matchAll(/Run (job\d+) of the (\w+) kind/g)] : [],
  );
  const [, job, kind] = asked.at(-1) ?? [];
  const isDone = messages.some(({ tool_calls }) => jobOf(JSON.stringify(tool_calls ?? "")) === job);
  return job && !isDone ? REPLIES[kind as JobKind](job) : { reply: "That is all." };
}
