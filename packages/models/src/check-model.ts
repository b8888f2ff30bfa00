import { Model, type ModelSettings } from "@shellyard/agent";
import { z } from "zod";
import { explainProblem } from "./explain-problem.ts";
import type { Finding } from "./finding.ts";
import { INSTALL_OLLAMA, isOllamaInstalled, isOllamasAddress, isOnThisMachine } from "./ollama.ts";
import { tryToolCall } from "./tool-call.ts";

const OllamaVersion = z.object({ version: z.string() });
// The first release that can hold a reply to a JSON schema.
const OLDEST_OLLAMA = "0.5.0";

/**
 * Checks the server, the model and a tool call in turn, up to the first that fails. The last step
 * costs a few tokens and may take as long as the model takes to load.
 */
export async function* checkModel(
  settings: ModelSettings,
  signal?: AbortSignal,
): AsyncGenerator<Finding> {
  yield privacy(settings);

  const model = new Model(settings);
  const readiness = await model.probe();
  if (!readiness.ready && readiness.problem !== "unknown-model") {
    const isOllamaDown = readiness.problem === "unreachable" && isOllamasAddress(settings.baseUrl);
    yield isOllamaDown ? await ollamaDown() : explainProblem("server", readiness, settings);
    return;
  }
  const about = await model.endpoint.lookUp("/api/version").catch(() => undefined);
  const ollama = OllamaVersion.safeParse(about).data?.version;
  yield server(settings, ollama);

  if (readiness.ready) {
    yield await tryToolCall(model.endpoint, settings, signal);
  } else if (ollama) {
    yield {
      check: "model",
      status: "failed",
      message: `Ollama does not have ${settings.model}. ${readiness.detail}`,
      fix: `Download it with \`ollama pull ${settings.model}\`, or choose one that is there.`,
      remedy: "download",
    };
  } else {
    yield explainProblem("model", readiness, settings);
  }
}

function privacy({ baseUrl, model }: ModelSettings): Finding {
  // Ollama passes the requests for its "cloud" models on to its makers.
  const elsewhere = isOnThisMachine(baseUrl)
    ? /[:-]cloud$/.test(model) && "Ollama's cloud"
    : new URL(baseUrl).hostname;
  const destination = elsewhere ? `are sent to ${elsewhere}` : "go to a server on this machine";
  const message = `Students' messages, and the files that the tutor reads, ${destination}.`;
  return { check: "privacy", status: "ok", message };
}

async function ollamaDown(): Promise<Finding> {
  const failed = { check: "server", status: "failed" } as const;
  if (await isOllamaInstalled()) {
    const message = "Ollama is installed, but not running.";
    return { ...failed, message, fix: "Start it with `ollama serve`.", remedy: "start" };
  }
  const fix = `To install it, ${INSTALL_OLLAMA}. Or point OPENAI_BASE_URL at another server.`;
  return { ...failed, message: "Ollama is not installed.", fix };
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
