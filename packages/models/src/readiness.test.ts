import { ModelError } from "@shellyard/model-client";
import { expect, test } from "vitest";
import { isWorthTrying, readiness } from "./readiness.ts";

const WORKED = { worked: true };
const failed = (problem, at = "2020-01-01T00:00:00Z") => ({ worked: false, problem, at });
const hosted = (problem) => ({ kind: "other", error: problem && new ModelError(problem) });
const unlisted = (kind) => ({ kind, list: { names: [], hasModel: false } });

test.each([
  ["untried", "a server that has had no request", hosted(), undefined],
  ["untried", "one whose list fails", hosted("server-fault"), undefined],
  ["ready", "one whose list needs other rights, where chat works", hosted("bad-key"), WORKED],
  ["ready", "one that answers to a name that it does not list", unlisted("other"), WORKED],
  ["unavailable", "one whose last request failed", hosted(), failed("no-credit")],
  ["unavailable", "one that has since gone away", hosted("unreachable"), WORKED],
  ["unavailable", "an Ollama that has lost the model", unlisted("ollama"), WORKED],
  ["cold", "an Ollama that has unloaded it", { kind: "ollama", isLoaded: false }, WORKED],
])("%s is the state of %s", (state, _, facts, last) => {
  expect(readiness(facts, last).state).toBe(state);
});

test.each([
  [true, "nothing is known", hosted(), undefined, "native"],
  [true, "a fault may have passed", hosted(), failed("server-fault"), "native"],
  [false, "the fault is fresh", hosted(), failed("server-fault", "2999-01-01"), "native"],
  [false, "the fault was one conversation's", hosted(), failed("rejected"), "native"],
  [false, "the last request worked", hosted(), WORKED, "native"],
  [false, "a worker has yet to run the trial", hosted(), undefined, undefined],
  [false, "a worker will warm the server", { kind: "llama.cpp" }, undefined, "json"],
])("a request is worth its tokens (%s) when %s", (expected, _, facts, last, toolMode) => {
  expect(isWorthTrying(facts, last, toolMode)).toBe(expected);
});
