import { Model, type ModelSettings } from "@shellyard/agent";
import type { Finding } from "@shellyard/protocol";
import { z } from "zod";
import { explainProblem } from "./explain-problem.ts";
import { INSTALL_OLLAMA, isOllamaInstalled, isOllamasAddress } from "./ollama.ts";
import { checkPrivacy } from "./privacy.ts";
import { quoteServer } from "./quote-server.ts";
import type { SettingsInForce } from "./settings.ts";
import { tryToolCall } from "./tool-call.ts";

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

/**
 * Checks Ollama, the server, the model and a tool call in turn, up to the first that fails. The
 * tool call costs a few tokens and may take as long as the model takes to load; `quick` skips it.
 */
export async function* checkModel(
  settings: ModelSettings & Partial<Pick<SettingsInForce, "key">>,
  { quick = false, signal }: { quick?: boolean; signal?: AbortSignal } = {},
): AsyncGenerator<Finding> {
  yield checkPrivacy(settings);
  if (settings.key === "unreadable") return yield UNREADABLE_KEY;

  const model = new Model(settings);
  const readiness = await model.probe();
  if (!readiness.ready && readiness.problem !== "unknown-model") {
    const isOllamaDown = readiness.problem === "unreachable" && isOllamasAddress(settings.baseUrl);
    return yield* isOllamaDown ? ollamaDown() : [explainProblem("server", readiness, settings)];
  }
  const about = await model.lookUp("/api/version").catch(() => undefined);
  const ollama = OllamaVersion.safeParse(about).data?.version;
  if (ollama) yield INSTALLED;
  yield server(settings, ollama);

  if (!readiness.ready) {
    const missing = explainProblem("model", readiness, settings);
    const fix = `Download it with \`ollama pull ${settings.model}\`, or choose one that is there.`;
    const message = `Ollama does not have ${settings.model}. ${quoteServer(readiness.detail, settings)}`;
    return yield ollama ? { ...missing, message, fix, remedy: "download" } : missing;
  }
  const message = ollama
    ? `Ollama has ${settings.model}.`
    : `The server lists ${settings.model}, or has no list.`;
  yield { check: "model", status: "ok", message };
  if (!quick) yield await tryToolCall(model, settings, signal);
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

function server({ baseUrl }: ModelSettings, ollama: string | undefined): Finding {
  const name = ollama ? `Ollama ${ollama}` : "A server";
  const message = `${name} answers at ${new URL(baseUrl).origin}.`;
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
