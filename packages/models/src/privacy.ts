import type { ModelSettings } from "@shellyard/model-client";
import type { Finding } from "@shellyard/protocol";
import { isCloudModel, isOnThisMachine } from "./ollama.ts";

const DATA = "Students' messages, and the files that the tutor reads,";

/** Where the data goes, as far as the endpoint's address and the model's name tell. */
export function checkPrivacy({
  baseUrl,
  model,
}: Pick<ModelSettings, "baseUrl" | "model">): Finding {
  const { hostname, protocol } = new URL(baseUrl);
  const say = (status: Finding["status"], message: string): Finding => ({
    check: "privacy",
    status,
    message,
  });
  if (isCloudModel(model)) {
    return say("warning", `Data leaves this machine. ${DATA} are sent to Ollama's cloud.`);
  }
  if (isOnThisMachine(baseUrl) || hostname === "host.docker.internal") {
    return say("ok", `Data stays on this machine. ${DATA} go to a local server.`);
  }
  // A name with no dot may be a container beside the lab, as under Compose, or a machine nearby.
  if (/^[\w-]+$/.test(hostname)) {
    const unless = `unless ${hostname} is a container on it`;
    return say("warning", `Data leaves this machine, ${unless}. ${DATA} are sent there.`);
  }
  const how = protocol === "http:" ? ", unencrypted" : "";
  return say("warning", `Data leaves this machine. ${DATA} are sent to ${hostname}${how}.`);
}
