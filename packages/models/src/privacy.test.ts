import { expect, test } from "vitest";
import { checkPrivacy } from "./privacy.ts";

test.each([
  ["http://127.0.0.1:11434/v1", "tiny", /^Data stays on/],
  ["http://[::1]/v1", "tiny", /^Data stays on/],
  ["http://localhost/v1", "big:120b-cloud", /^Data leaves.*Ollama's cloud/],
  ["http://ollama:11434/v1", "tiny", /^Data leaves.*unless ollama is a container/],
  ["https://localhost.example.edu/v1", "tiny", /^Data leaves.*to localhost.example.edu\.$/],
  ["http://192.0.2.7/v1", "tiny", /^Data leaves.*unencrypted/],
])("%s with %s says where the data goes", (baseUrl, model, message) => {
  expect(checkPrivacy({ baseUrl, model }).message).toMatch(message);
});
