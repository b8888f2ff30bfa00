import type { Model } from "@shellyard/agent";
import type { ModelReadiness } from "@shellyard/protocol";
import { z } from "zod";
import { isCloudModel } from "./ollama.ts";

const OllamaLoaded = z.object({ models: z.array(z.object({ name: z.string() })) });

/** Whether the model would answer now, in words for a student. It costs no tokens. */
export async function readiness(model: Model, name: string): Promise<ModelReadiness> {
  const probe = await model.probe();
  if (!probe.ready) return { state: "unavailable", message: probe.message };
  const running = await model.lookUp("/api/ps").catch(() => undefined);
  const loaded = OllamaLoaded.safeParse(running).data?.models;
  // A model of Ollama's cloud is never loaded here.
  const isCold =
    loaded?.every((each) => ![name, `${name}:latest`].includes(each.name)) && !isCloudModel(name);
  return isCold
    ? { state: "cold", message: "The model has to load first, so its next answer may be slow." }
    : { state: "ready", message: "The model is ready." };
}
