import { asRoot, SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import type { Session } from "../run/session.ts";
import { type CheckResult, type Sandboxes, type Task, TrialError } from "../run/task.ts";
import { sample } from "../shared/random.ts";
import type { Printed } from "./compare-text.ts";
import { type Problem, readProblems } from "./dataset.ts";
import { departure } from "./judge.ts";
import { type ReadyMachine, setUp } from "./machine.ts";
import { References } from "./references.ts";

const ROUNDS = 8;
const KEPT_ASIDE = 30;

/** The tasks of InterCode-ALFA. */
export async function nl2shTasks(checkout: string): Promise<Task[]> {
  const problems = await readProblems(checkout);
  const keptAside = new Set(sample(problems, KEPT_ASIDE, "kept-aside"));
  return problems.map((problem) => {
    const references = new References(problem);
    return {
      id: problem.id,
      group: problem.group,
      keptAside: keptAside.has(problem),
      environment: asRoot(SHIPPED_ENVIRONMENTS.base),
      definition: [problem, ROUNDS],
      attempt: (session, sandboxes) => attempt(problem, references, session, sandboxes),
    };
  });
}

async function attempt(
  { query, machine: definition }: Problem,
  references: References,
  session: Session,
  sandboxes: Sandboxes,
): Promise<CheckResult[]> {
  // A task that could not be judged must not cost a model's time first.
  const { done, value: solution } = await references.usable(sandboxes).next();
  if (done) {
    const why = references.faults.join(", or ");
    throw new TrialError("task", `It cannot be judged here: its reference ${why}.`);
  }
  const machine = await setUp(definition, session.sandbox);
  session.cwd = "/";
  if (session.subject.actor === "oracle") {
    session.events.push({ type: "student.message", data: { turnId: "oracle", text: query } });
    await session.run("tutor", solution.first.command, machine);
  } else {
    const guardrails = { profile: "sysadmin" as const };
    await session.ask(query, { sandbox: machine, guardrails, maxRounds: ROUNDS });
  }

  const changes = await machine.changes();
  if (!changes) return [{ name: "the sandbox was left broken", passed: false }];
  const outcome = { ...lastPrinted(session, machine), changes };
  const departures: string[] = [];
  for await (const reference of references.usable(sandboxes)) {
    const fault = departure(outcome, reference, query);
    const name = `against \`${reference.first.command}\``;
    if (!fault) return [{ name, passed: true }];
    departures.push(`${fault}, ${name}`);
  }
  return departures.map((name) => ({ name, passed: false }));
}

/** The exit code does not say whether a command worked: `diff` and `find` answer and exit with 1. */
function lastPrinted(session: Session, { results }: ReadyMachine): Printed {
  const printed = session
    .all("command.finished")
    .map(({ command }) => ({ command, text: results.get(command)?.output ?? "" }));
  return printed.findLast(({ text }) => text.trim() !== "") ?? { command: "", text: "" };
}
