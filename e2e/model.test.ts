import { createUser } from "@shellyard/db";
import { startScriptedModel } from "@shellyard/testing/scripted-model";
import { startStandInOllama } from "@shellyard/testing/stand-in-ollama";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { accessibilityFaults } from "./pages/accessibility.ts";
import { shows, startPages } from "./pages/visitor.ts";

let pages: Awaited<ReturnType<typeof startPages>>;
const account = { login: "admin", password: "the administrator's password" };
beforeAll(async () => {
  pages = await startPages({ env: { SHELLYARD_MODEL_CONCURRENCY: "1" } });
  await createUser(pages.stack.db, { ...account, name: "Administrator", isAdmin: true });
});
afterAll(() => pages.stop());

async function openModelPage() {
  const page = await pages.visit({ account }, "/model");
  onTestFinished(async () => {
    await page.request.delete("/api/v1/model", { headers: { origin: pages.stack.url } });
  });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const save = async () => {
    await press("Save");
    await page.getByText("Saved", { exact: true }).waitFor();
  };
  return { page, press, save, checks: page.getByRole("list", { name: "Checks" }) };
}

test("an administrator downloads a missing model, while students are told that it is not ready", async () => {
  await using ollama = await startStandInOllama();
  const { page, press, save, checks } = await openModelPage();
  await page.getByLabel("Endpoint").fill(ollama.baseUrl);
  await page.getByLabel("Model name").fill("tiny");
  await save();
  await shows(page.getByRole("region", { name: "Privacy" }), "Data stays on this machine");
  await shows(checks, "ollama pull tiny");

  const { lab } = await pages.openLab();
  const notice = lab.page.getByText("The model is not ready");
  await notice.waitFor();
  await lab.type("echo $((6 * 7))");
  await shows(lab.terminal, "42");

  await press("Download tiny");
  await expect.poll(() => ollama.pulls.length).toBe(1);
  ollama.pulls[0].send({ error: "no space left on device" });
  await shows(checks, "The disk that holds Ollama's models is full");
  await press("Download tiny");
  await expect.poll(() => ollama.pulls.length).toBe(2);
  ollama.pulls[1].send({ status: "pulling", digest: "a", completed: 1e9, total: 4e9 });
  await page.reload();
  await shows(checks, "1.0 of 4.0 GB");
  expect(await page.getByRole("progressbar").evaluate((bar) => bar.position)).toBe(0.25);
  expect(await accessibilityFaults(page)).toEqual([]);

  ollama.loaded.push("tiny");
  ollama.pulls[1].finish();
  await press("Try a tool call");
  await shows(checks, "tiny makes tool calls.");
  await notice.waitFor({ state: "hidden" });
});

test("a running worker follows the page to another server, and back to the environment's", async () => {
  const other = await startScriptedModel({ otherwise: () => ({ command: "ls" }) });
  onTestFinished(other.close);
  const { page, press, save, checks } = await openModelPage();
  await page.getByLabel("Service").selectOption("Mistral");
  expect(await page.getByLabel("Endpoint").inputValue()).toBe("https://api.mistral.ai/v1");
  await page.getByLabel("Endpoint").fill(new URL(other.baseUrl).host);
  await page.getByLabel("Model name").fill("hosted");
  await page.getByLabel("Key", { exact: true }).fill("sk-wrong");
  other.script({ status: 401, error: "Incorrect key: sk-wrong" });
  await press("Test without saving");
  await shows(page.getByRole("list", { name: "Test results" }), "did not accept the key");
  await page.getByLabel("Key", { exact: true }).fill("sk-right");
  await page.getByRole("radio", { name: /^JSON/ }).check();
  await save();
  expect(await page.getByLabel("Key", { exact: true }).inputValue()).toBe("");
  await page.getByText("The model is ready.").waitFor();

  const { lab } = await pages.openLab();
  other.script({ reply: "From the other server." });
  await lab.say("what is a pipe?");
  await shows(lab.log, "From the other server.");
  expect(other.requests.at(-1)).toMatchObject({
    model: "hosted",
    headers: { authorization: "Bearer sk-right" },
    response_format: { type: "json_schema" },
  });

  other.script({ status: 402, error: "Pay up, owner of sk-right." });
  await lab.say("what is a shell?");
  await shows(lab.log, /run out of credit.*Built-in tutor/s);
  await page.reload();
  await shows(checks, "402 Pay up, owner of [key].");
  expect(await page.getByText("The model is ready.").count()).toBe(0);
  await press("Try again");
  await page.getByText("The model is ready.").waitFor();

  const { model: first } = pages.stack;
  const asked = first.requests.length;
  first.script({ command: "ls" });
  await press("Use the environment");
  await press("Forget these settings");
  await page.getByText("These come from the environment").waitFor();
  await expect.poll(() => first.requests.length).toBe(asked + 1);
  first.script({ reply: "From the first server." });
  await lab.say("what is a glob?");
  await shows(lab.log, "From the first server.");
  expect(JSON.stringify(first.requests)).not.toContain("sk-right");
});

test("a student sees their place in line and their quota, and who answers when the model cannot", async () => {
  const { stack } = pages;
  const instructor = await stack.person("instructor");
  await instructor.call("PATCH", `/courses/${stack.courseId}`, { dailyMessages: 2 });
  const { lab, page, person, session } = await pages.openLab();
  await page.getByText("2 messages to the model left today").waitFor();

  const [asked, answer] = [Promise.withResolvers(), Promise.withResolvers()];
  stack.model.script(() => asked.resolve() ?? answer.promise, { reply: "Your turn." });
  const classmate = await stack.person();
  const { id } = await classmate.session();
  await classmate.call("POST", `/sessions/${id}/messages`, { text: "what is a pipe?" });
  await asked.promise;
  await lab.say("what is a glob?");
  await page.getByText("you are number 1 in line").waitFor();
  answer.resolve({ reply: "First come." });
  await page.getByText("1 message to the model left today").waitFor();
  const { items } = await person.call("GET", `/sessions/${session.id}/events`);
  const ended = items.find(({ type }) => type === "turn.ended");
  expect(ended.data.tokens).toEqual({ input: 100, output: 10 });

  stack.model.script({ status: 401, error: "No." });
  await lab.say("where am I?");
  await shows(lab.log, /did not accept the key.*Built-in tutor/s);

  stack.model.script({ reply: "The outage cost you nothing." });
  await lab.say("what is a shell?");
  await shows(lab.log, "The outage cost you nothing.");
  await page.getByText("0 messages to the model left today").waitFor();
  const calls = stack.model.requests.length;
  await lab.say("list my files");
  await shows(lab.log, /cost you nothing.*today.*Built-in tutor/s);
  expect(stack.model.requests).toHaveLength(calls);
});
