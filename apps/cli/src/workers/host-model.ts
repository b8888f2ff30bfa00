import { isOnThisMachine } from "@shellyard/models";

interface HostModel {
  settings?: Record<string, string>;
  warning?: string;
}

const SHARE = "To share one model server, give the lab an address that every host reaches.";

/** What another host needs when the model's address means something only on this one. */
export async function modelForHost(
  { baseUrl, model }: { baseUrl: string; model: string },
  ollamaRuns: () => Promise<boolean>,
): Promise<HostModel> {
  const { hostname, origin } = new URL(baseUrl);
  if (hostname === "ollama" && (await ollamaRuns())) {
    return {
      settings: { COMPOSE_PROFILES: "ollama", SHELLYARD_MODEL: model },
      warning: `Other hosts cannot reach this one's Ollama, so the new host will run its own, and download ${model}. ${SHARE}`,
    };
  }
  if (hostname === "ollama") {
    return {
      warning: `No Ollama runs here, so the new host gets none. Its students have the built-in tutor until there is a model. ${SHARE}`,
    };
  }
  if (isOnThisMachine(baseUrl) || /^[\w-]+$|\.docker\.internal$/.test(hostname)) {
    return {
      warning: `The new host may not reach the model at ${origin}, and its students would then have the built-in tutor. ${SHARE}`,
    };
  }
  return {};
}
