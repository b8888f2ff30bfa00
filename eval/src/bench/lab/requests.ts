import type { ScriptedReply, ScriptedRequest } from "@shellyard/testing/scripted-model";

/** What the students ask of the tutor, and the command that the scripted model proposes. */
export const LOOK = { text: "List the files in my folder.", command: "ls" };
export const WRITE = {
  text: "Add a line with the time to diary.txt.",
  command: "date +%s.%N >> diary.txt",
};

export function answerAtOnce({ messages }: ScriptedRequest): ScriptedReply {
  const last = messages.at(-1);
  const asked = [LOOK, WRITE].find(
    ({ text }) => last?.role === "user" && last.content?.includes(text),
  );
  return asked ? { command: asked.command } : { reply: "That is what the command gave." };
}
