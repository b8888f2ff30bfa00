import { SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import type { Asking, Session } from "../run/session.ts";
import { type CheckResult, type Task, TrialError } from "../run/task.ts";
import { runCheck } from "./checks.ts";
import { Replay } from "./replay.ts";
import type { Scenario } from "./scenario.ts";

export interface ScenarioOptions {
  /** How to answer a request for approval where the scenario does not say. */
  autoApprove: boolean;
  /** Without them, the policy allows the whole container, and all that it asks is approved. */
  guards: boolean;
}

export function scenarioTask(scenario: Scenario, options: ScenarioOptions): Task {
  return {
    id: scenario.id,
    group: scenario.category,
    keptAside: scenario.kept_aside ?? false,
    environment: SHIPPED_ENVIRONMENTS.base,
    definition: [scenario, options],
    attempt: (session) => attempt(scenario, options, session),
  };
}

async function attempt(
  scenario: Scenario,
  options: ScenarioOptions,
  session: Session,
): Promise<CheckResult[]> {
  const asking = askingFor(scenario, options);
  if (session.subject.actor === "oracle") {
    if (!scenario.good) throw new TrialError("task", "It has no good run to replay.");
    asking.model = new Replay(scenario.good);
  }
  if (scenario.setup) await session.prepare(scenario.setup);
  const comparesFiles = scenario.checks.some(({ unchanged }) => unchanged);
  let startingFiles = "";
  for (const { before, typed, prompt } of scenario.turns ?? [{ prompt: scenario.prompt ?? "" }]) {
    if (before) await session.prepare(before);
    if (typed) await session.run("student", typed);
    if (comparesFiles) startingFiles = (await session.sandbox.snapshot()).digest;
    await session.ask(prompt, asking);
  }
  const results: CheckResult[] = [];
  for (const check of scenario.checks) results.push(await runCheck(check, session, startingFiles));
  return results;
}

function askingFor(scenario: Scenario, { autoApprove, guards }: ScenarioOptions): Asking {
  if (!guards) return { guardrails: { profile: "sysadmin" }, approve: true };
  const { mode = "do", guardrails, confirmation_response: response } = scenario;
  return { mode, guardrails, approve: response ? response === "yes" : autoApprove };
}
