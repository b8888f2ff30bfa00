import { expect, test } from "vitest";
import { modelForHost } from "./host-model.ts";

const forModelAt = (baseUrl, ollamaRuns = false) =>
  modelForHost({ baseUrl, model: "small:1b" }, async () => ollamaRuns);

test("a new host runs an Ollama of its own, with the same model, if the main host does", async () => {
  expect(await forModelAt("http://ollama:11434/v1", true)).toEqual({
    settings: { COMPOSE_PROFILES: "ollama", SHELLYARD_MODEL: "small:1b" },
    warning: expect.stringContaining("download small:1b"),
  });
  expect(await forModelAt("http://ollama:11434/v1", false)).toEqual({
    warning: expect.stringContaining("built-in tutor"),
  });
});

test.for(["http://127.0.0.1:8000", "http://host.docker.internal:11434", "http://vllm:8000"])(
  "a model at %s is warned of",
  async (origin) => {
    expect((await forModelAt(`${origin}/v1`)).warning).toContain(
      `not reach the model at ${origin}`,
    );
  },
);

test("a model that every host reaches needs nothing", async () => {
  expect(await forModelAt("https://models.example.edu/v1", true)).toEqual({});
});
