import { join } from "node:path";
import { quote } from "@shellyard/policy";
import { asRoot, SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import type { RunResult } from "@shellyard/sandbox";
import type { Session } from "../run/session.ts";
import { type CheckResult, type Task, TrialError } from "../run/task.ts";
import { codeOf, type Problem, readProblems, type Script } from "./format.ts";
import { matcherFor } from "./matchers.ts";
import { type BenchmarkShell, ENVIRONMENT, HOME, openShell } from "./shell.ts";

const ROUNDS = 8;
const SCRIPT_TIMEOUT_MS = 120_000;
const GUIDANCE = [
  "This is an exam, not a lesson: the whole machine is yours to work on, and nobody can answer a question.",
  "Your reply is graded as it stands. Give only the number, word or path that is asked for.",
];

/** The `os-std` tasks of an AgentBench checkout. */
export async function agentBenchTasks(checkout: string): Promise<Task[]> {
  const root = join(checkout, "data/os_interaction");
  const problems = await readProblems(join(root, "data"), join(root, "scripts"));
  if (problems.length === 0) {
    throw new Error(
      `${checkout} has no tasks in data/os_interaction/data. Give the root of an AgentBench checkout.`,
    );
  }
  return problems.map((problem, index) =>
    problemTask(
      problem,
      {
        id: `os-std-${String(index).padStart(3, "0")}`,
        group: `set ${problem.scripts.split("/").at(-1)}`,
      },
      ROUNDS,
    ),
  );
}

export function problemTask(
  problem: Problem,
  name: Pick<Task, "id" | "group">,
  rounds: number,
): Task {
  return {
    ...name,
    environment: asRoot(SHIPPED_ENVIRONMENTS.base),
    definition: [{ ...problem, scripts: undefined }, rounds],
    async attempt(session) {
      const shell = await setUp(problem, session);
      if (session.subject.actor === "oracle")
        return grade(await solve(problem, session, shell), problem, session);
      const guardrails = { profile: "sysadmin" as const, notes: GUIDANCE };
      await session.ask(problem.description, { sandbox: shell, guardrails, maxRounds: rounds });
      if (session.reply === "")
        return [{ name: `an answer within ${rounds} rounds`, passed: false }];
      return grade(session.reply, problem, session);
    },
  };
}

async function commandOf(script: Script, problem: Problem, args: string[] = []): Promise<string> {
  const code = quote(await codeOf(script, problem));
  const words = args.map((arg) => quote(arg.replaceAll("\0", "")));
  return (
    script.language === "python"
      ? ["python3 -c", code, ...words]
      : ["bash -c", code, "--", ...words]
  ).join(" ");
}

/** Runs a script in a process of its own, as the benchmark does for set-up and checks. */
async function execute(
  script: Script,
  problem: Problem,
  { sandbox }: Session,
  args?: string[],
): Promise<RunResult> {
  const command = await commandOf(script, problem, args);
  return sandbox.run({
    command,
    cwd: HOME,
    env: ENVIRONMENT,
    splitOutput: true,
    timeoutMs: SCRIPT_TIMEOUT_MS,
    keepBackground: true,
  });
}

function lastWords({ stderr, output, timedOut, exitCode }: RunResult): string {
  return timedOut
    ? "it ran out of time"
    : (stderr.trim() || output.trim()).split("\n").at(-1) || `exit code ${exitCode}`;
}

async function setUp(problem: Problem, session: Session): Promise<BenchmarkShell> {
  const { create, start, evaluation } = problem;
  // A task that could not be graded must not cost a model's time first.
  for (const script of evaluation.check ?? [])
    if (script && !matcherFor(script)) await codeOf(script, problem);
  for (const script of create?.init ?? []) {
    const result = await execute(script, problem, session);
    if (result.exitCode !== 0)
      throw new TrialError("task", `Its set-up failed: ${lastWords(result)}`);
  }
  const shell = await openShell(session.sandbox, start && (await codeOf(start, problem)));
  session.cwd = shell.cwd;
  return shell;
}

/** Runs the task's own solution in the agent's shell. What it prints is the answer. */
async function solve(problem: Problem, session: Session, shell: BenchmarkShell): Promise<string> {
  const example = problem.evaluation.example ?? problem.example;
  if (!example) throw new TrialError("task", "It has no example solution.");
  const code =
    example.language === "bash"
      ? await codeOf(example, problem)
      : await commandOf(example, problem);
  session.events.push({
    type: "student.message",
    data: { turnId: "oracle", text: problem.description },
  });
  return (await session.run("tutor", `{\n${code}\n} 2>/dev/null`, shell)).trim();
}

async function grade(answer: string, problem: Problem, session: Session): Promise<CheckResult[]> {
  const { match, check = [], example } = problem.evaluation;
  const shown = (text: string) => JSON.stringify(text.trim().slice(0, 60));
  if (match) {
    const passed =
      "answer" in match
        ? answer.trim() === match.answer
        : new RegExp(match.regex).test(answer.trim());
    return [
      {
        name: `the answer ${shown(answer)} against ${shown("answer" in match ? match.answer : match.regex)}`,
        passed,
      },
    ];
  }
  const args = [answer];
  const results: CheckResult[] = [];
  for (const entry of check) {
    const script = entry ?? example;
    if (!script)
      throw new TrialError("task", "Its check needs an example solution, and it has none.");
    const [matcher, expected = ""] = [matcherFor(script), args[1]];
    if (matcher) {
      const unreadable = matcher(expected, expected) ? "" : ", which its own check cannot read";
      results.push({
        name: `the answer ${shown(answer)} against the example's ${shown(expected)}${unreadable}`,
        passed: matcher(answer, expected),
      });
      args.push("");
    } else {
      const result = await execute(script, problem, session, args);
      const passed = result.exitCode === 0;
      if (entry || !passed)
        results.push({
          name: `the ${entry ? "check script" : "example"}${passed ? "" : ` failed: ${lastWords(result)}`}`,
          passed,
        });
      args.push(result.output);
    }
    if (results.some(({ passed }) => !passed)) break;
  }
  return results;
}
