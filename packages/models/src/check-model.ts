import { Model, type ModelSettings, type ServerFacts } from "@shellyard/model-client";
import { type Finding, normalizeBaseUrl, serverRoot } from "@shellyard/protocol";
import { distance } from "fastest-levenshtein";
import { z } from "zod";
import { explainProblem } from "./explain-problem.ts";
import { INSTALL_OLLAMA, isOllamaInstalled, isOllamasAddress } from "./ollama.ts";
import { checkPrivacy } from "./privacy.ts";
import { quoteServer } from "./quote-server.ts";
import { obstacle } from "./readiness.ts";
import type { SettingsInForce } from "./settings.ts";
import { tryToolCall } from "./tool-call.ts";

const MOST_NAMES = 8;
const OllamaVersion = z.object({ version: z.string() });
// The first release that can hold a reply to a JSON schema.
const OLDEST_OLLAMA = "0.5.0";

const INSTALLED: Finding = { check: "installed", status: "ok", message: "Ollama is installed." };
const UNREADABLE_KEY: Finding = {
  check: "key",
  status: "failed",
  message: "The saved key cannot be read, because SHELLYARD_SECRET has changed.",
  fix: "Enter the key again, or put the old secret back.",
};

interface CheckOptions {
  /** Leaves out the chat, which costs a few tokens and waits for the model to load. */
  quick?: boolean;
  /** The lab's own client, if the outcome of the chat is to count towards readiness. */
  model?: Model | undefined;
  signal?: AbortSignal;
}

/** Checks Ollama, the server, the model, a chat and a tool call, up to the first that fails. */
export async function* checkModel(
  settings: ModelSettings & Partial<Pick<SettingsInForce, "key">>,
  { quick = false, model = new Model(settings), signal }: CheckOptions = {},
): AsyncGenerator<Finding> {
  yield checkPrivacy(settings);
  if (settings.key === "unreadable") return yield UNREADABLE_KEY;

  const facts = await model.askServer();
  const fault = obstacle(facts);
  if (fault && fault.problem !== "unknown-model") {
    const isOllamaDown = fault.problem === "unreachable" && isOllamasAddress(settings.baseUrl);
    return yield* isOllamaDown ? ollamaDown() : [explainProblem("server", fault, settings)];
  }
  const isOllama = facts.kind.startsWith("ollama");
  if (isOllama) yield INSTALLED;
  yield server(settings, facts, isOllama ? await ollamaVersion(settings) : undefined);
  yield listing(settings, facts);
  if (!fault && !quick) yield* await tryToolCall(model, settings, signal);
}

function ollamaVersion({ baseUrl }: ModelSettings): Promise<string | undefined> {
  return fetch(`${serverRoot(baseUrl)}/api/version`, { signal: AbortSignal.timeout(2000) })
    .then(async (response) => OllamaVersion.parse(await response.json()).version)
    .catch(() => undefined);
}

function listing({ model }: ModelSettings, { kind, list, error }: ServerFacts): Finding {
  const check = "model";
  const server = kind === "ollama" ? "Ollama" : "The server";
  if (list?.hasModel) return { check, status: "ok", message: `${server} has ${model}.` };
  if (!list) {
    const message = "The server gives no list of its models, so only a chat request can tell.";
    const isOrdinary = !error || error.problem === "wrong-address";
    if (isOrdinary) return { check, status: "ok", message };
    return { check, status: "warning", message: `${message} (${quoteServer(error.detail)})` };
  }
  const nearest = list.names.toSorted((a, b) => distance(a, model) - distance(b, model));
  const more = nearest.length > MOST_NAMES ? ` and ${nearest.length - MOST_NAMES} more` : "";
  const names = quoteServer(nearest.slice(0, MOST_NAMES).join(", ")) || "no models";
  const message = `${server} does not list ${model}. It has: ${names}${more}.`;
  if (kind !== "ollama") {
    const fix = "Check the name. If the chat below works, the server knows it all the same.";
    return { check, status: "warning", message, fix };
  }
  const fix = `Download it with \`ollama pull ${model}\`, or choose one that is there.`;
  return { check, status: "failed", message, fix, remedy: "download" };
}

async function* ollamaDown(): AsyncGenerator<Finding> {
  if (!(await isOllamaInstalled())) {
    const fix = `To install it, ${INSTALL_OLLAMA}. Or use another server's endpoint.`;
    return yield { ...INSTALLED, status: "failed", message: "Ollama is not installed.", fix };
  }
  yield INSTALLED;
  yield {
    check: "server",
    status: "failed",
    message: "Ollama is not running.",
    fix: "Start it with `ollama serve`.",
    remedy: "start",
  };
}

function server(
  { baseUrl }: ModelSettings,
  { list, error }: ServerFacts,
  ollama?: string,
): Finding {
  const { origin, pathname } = new URL(list?.baseUrl ?? baseUrl);
  if (!list && !error) {
    const message = `Nothing that could be read came from ${origin} within 2 s. Chat may still work.`;
    return { check: "server", status: "warning", message };
  }
  const name = ollama ? `Ollama ${ollama}` : "A server";
  const isMended = list && list.baseUrl !== normalizeBaseUrl(baseUrl);
  const message = `${name} answers at ${origin}${isMended ? `${pathname}, so that address is used` : ""}.`;
  // A build from source calls itself 0.0.0.
  const isOld =
    ollama &&
    ollama !== "0.0.0" &&
    ollama.localeCompare(OLDEST_OLLAMA, "en", { numeric: true }) < 0;
  if (!isOld) return { check: "server", status: "ok", message };
  return {
    check: "server",
    status: "warning",
    message: `${message} Small models need ${OLDEST_OLLAMA} or later.`,
    fix: `To update it, ${INSTALL_OLLAMA}.`,
  };
}
