import {
  type ChatRequest,
  type ChosenToolMode,
  type Model,
  ModelError,
} from "@shellyard/model-client";
import { readProposal } from "./asking/read-proposal.ts";
import { requestFields } from "./asking/request-fields.ts";
import { fit } from "./prompt/fit.ts";
import { EXAMPLES } from "./small-model/examples.ts";
import { readCall } from "./tools/read-call.ts";

const FILES = ["'field notes.txt'", "seeds.csv", "shed/", "shed/tools.txt"];

/** Each request, with the name that its first command must use. The last needs no command. */
const TRIALS = [
  { request: "what does my tools file say?", name: /shed\/tools\.txt/ },
  { request: "rename my field notes to diary.txt", name: /field(?: |\\ )notes\.txt/ },
  { request: "how many rows does seeds.csv have?", name: /seeds\.csv/ },
  { request: "what is an exit code?", name: undefined },
];

/** Settles the tool mode, and has a local server read the fixed start of the prompt. */
export async function prepareModel(model: Model, signal: AbortSignal): Promise<void> {
  const options = { signal, background: true };
  let toolMode = await model.toolMode();
  if (!toolMode) {
    toolMode = await chooseToolMode(model, signal);
    await model.rememberToolMode(toolMode);
  }
  if (!(await model.isLocalServer())) return;
  await model.complete({ ...chatRequest(toolMode, "Hello."), max_tokens: 1 }, options);
}

/** Native tool calls, unless the model slips with them and does at least as well with help. */
async function chooseToolMode(model: Model, signal: AbortSignal): Promise<ChosenToolMode> {
  const native = await score(model, "native", signal);
  if (native === TRIALS.length) return "native";
  const json = await score(model, "json", signal);
  return json > native || (json === native && json > 1) ? "json" : "native";
}

/** How many trials the model passes, or -1 if the server will not take this mode. */
async function score(model: Model, toolMode: ChosenToolMode, signal: AbortSignal): Promise<number> {
  let passed = 0;
  try {
    for (const { request, name } of TRIALS) {
      const options = { signal, background: true };
      const proposal = readProposal(await model.complete(chatRequest(toolMode, request), options));
      const [call] = proposal.kind === "calls" ? proposal.calls : [];
      const action = call && readCall(call);
      const command = action && "command" in action ? action.command : "";
      if (name ? name.test(command) : proposal.kind === "reply") passed++;
    }
  } catch (error) {
    if (error instanceof ModelError && ["no-tools", "rejected"].includes(error.problem)) return -1;
    throw error;
  }
  return passed;
}

function chatRequest(toolMode: ChosenToolMode, request: string): ChatRequest {
  const prompt = {
    examples: toolMode === "json" ? EXAMPLES : [],
    pastTurns: [],
    instructions: [],
    typed: "",
    place: { directory: "~", meant: [], others: FILES, hasMore: false },
    request,
    partSize: Number.POSITIVE_INFINITY,
  };
  const { messages } = fit({ toolMode, prompt, rounds: [] }, Number.POSITIVE_INFINITY);
  return { messages, ...requestFields(toolMode) };
}
