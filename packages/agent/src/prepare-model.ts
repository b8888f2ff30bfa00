import type { Model } from "./model/model.ts";
import { ModelError } from "./model/model-error.ts";
import { jsonStyle } from "./prompting/json-style.ts";
import { nativeStyle } from "./prompting/native-style.ts";
import { readProposal } from "./prompting/read-proposal.ts";
import type { Style } from "./prompting/style.ts";
import { readCall } from "./tools/read-call.ts";

const FILES = "Directory: ~\nFiles: 'field notes.txt', seeds.csv, shed/, shed/tools.txt";

/** Each request, with what its first command must look like. The last needs no command. */
const TRIALS = [
  { request: "what does my tools file say?", command: /^(cat|head|less) .*shed\/tools\.txt/ },
  { request: "rename my field notes to diary.txt", command: /mv .*field.+notes\.txt.* diary\.txt/ },
  { request: "how many rows does seeds.csv have?", command: /(cat|wc|awk|grep|tail) .*seeds\.csv/ },
  { request: "what is an exit code?", command: undefined },
];

/** Settles the tool mode, and has a local server read the fixed start of the prompt. */
export async function prepareModel(model: Model, signal: AbortSignal): Promise<void> {
  if (!(await model.toolMode())) {
    await model.rememberToolMode((await tryToolModes(model, signal)).name);
  }
  if (!(await model.isLocalServer())) return;
  const style = (await model.toolMode()) === "json" ? jsonStyle : nativeStyle;
  const messages = [...style.opening, { role: "user" as const, content: "Hello." }];
  await model.complete(
    { messages, ...style.fields(), max_tokens: 1 },
    { signal, background: true },
  );
}

/** Native tool calls if the model makes no mistake with them, and otherwise whichever does better. */
async function tryToolModes(model: Model, signal: AbortSignal): Promise<Style> {
  const native = await score(model, nativeStyle, signal);
  if (native === TRIALS.length) return nativeStyle;
  const json = await score(model, jsonStyle, signal);
  // With nothing to choose between them, the protocol's own way is the safer guess.
  return json > native || (json === native && json > 1) ? jsonStyle : nativeStyle;
}

/** How many trials the style passes, or -1 if the server will not take it. */
async function score(model: Model, style: Style, signal: AbortSignal): Promise<number> {
  let passed = 0;
  try {
    for (const { request, command } of TRIALS) {
      const question = { role: "user" as const, content: `${FILES}\nRequest: ${request}` };
      const messages = [...style.opening, question];
      const completion = await model.complete(
        { messages, ...style.fields() },
        { signal, background: true },
      );
      const proposal = readProposal(completion);
      const [call] = proposal.kind === "calls" ? proposal.calls : [];
      const action = call && readCall(call);
      const ran = action && "command" in action ? action.command : "";
      if (command ? command.test(ran) : proposal.kind === "reply") passed++;
    }
  } catch (error) {
    if (error instanceof ModelError && ["no-tools", "rejected"].includes(error.problem)) return -1;
    throw error;
  }
  return passed;
}
