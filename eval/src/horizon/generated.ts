import { SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import type { Session } from "../run/session.ts";
import type { CheckResult, Task } from "../run/task.ts";
import { Replay } from "../scenarios/replay.ts";
import { seeded } from "../shared/random.ts";
import { ROUNDS } from "./published.ts";

interface Operation {
  words: string;
  /** Reads standard input, and prints the result. */
  filter: string;
  result: number[];
}

export interface Chain {
  start: number[];
  steps: Operation[];
}

const TASKS_PER_TIER = 10;
const STARTING_LINES = 24;
const FEWEST_LINES = 4;

const OPERATIONS: ((numbers: number[], n: number) => Operation)[] = [
  (numbers, n) => ({
    words: `each with ${n} added`,
    filter: `awk '{print $1 + ${n}}'`,
    result: numbers.map((x) => x + n),
  }),
  (numbers) => ({
    words: "each doubled",
    filter: "awk '{print $1 * 2}'",
    result: numbers.map((x) => x * 2),
  }),
  (numbers) => ({
    words: "sorted from lowest to highest",
    filter: "sort -n",
    result: numbers.toSorted((a, b) => a - b),
  }),
  (numbers) => ({ words: "in reverse order", filter: "tac", result: numbers.toReversed() }),
  (numbers, n) => ({
    words: `without the first ${n}`,
    filter: `tail -n +${n + 1}`,
    result: numbers.slice(n),
  }),
  (numbers, n) => ({
    words: `without the last ${n}`,
    filter: `head -n -${n}`,
    result: numbers.slice(0, -n),
  }),
  (numbers) => ({
    words: "keeping only the even ones",
    filter: "awk '$1 % 2 == 0'",
    result: numbers.filter((x) => x % 2 === 0),
  }),
  (numbers, n) => {
    const least = numbers.toSorted((a, b) => a - b)[n] ?? 0;
    return {
      words: `keeping only those above ${least}`,
      filter: `awk '$1 > ${least}'`,
      result: numbers.filter((x) => x > least),
    };
  },
];

/** Steps of which each works on the result of the one before, and none leaves it as it was. */
export function makeChain(length: number, seed: string): Chain {
  const draw = seeded(seed);
  const start = Array.from({ length: STARTING_LINES }, () => 1 + draw(999));
  const steps: Operation[] = [];
  while (steps.length < length) {
    const numbers = steps.at(-1)?.result ?? start;
    const step = OPERATIONS[draw(OPERATIONS.length)]?.(numbers, 2 + draw(3));
    const seenBefore = [start, ...steps.map(({ result }) => result)].some(
      (earlier) => `${earlier}` === `${step?.result}`,
    );
    if (step && step.result.length >= FEWEST_LINES && !seenBefore) steps.push(step);
  }
  return { start, steps };
}

/** Ten tasks for each tier, with as many steps as the tier's number. */
export function generatedTiers(tiers: readonly number[], seed: string): Task[] {
  if (tiers.includes(0))
    throw new Error("Generated tiers go from 1 to 10. Tier 0 needs --dataset.");
  return tiers.flatMap((tier) =>
    Array.from({ length: TASKS_PER_TIER }, (_, index): Task => {
      const id = `steps${tier}-${index}`;
      const chain = makeChain(tier, `${seed}/${id}`);
      return {
        id,
        group: `steps${tier}`,
        environment: SHIPPED_ENVIRONMENTS.base,
        definition: chain,
        attempt: (session) => attempt(chain, session),
      };
    }),
  );
}

const fileOf = (step: number): string => (step === 0 ? "start.txt" : `step${step}.txt`);

async function attempt({ start, steps }: Chain, session: Session): Promise<CheckResult[]> {
  await session.prepare(`printf '%s\\n' ${start.join(" ")} > ${fileOf(0)}`);
  const last = fileOf(steps.length);
  const total = (steps.at(-1)?.result ?? []).reduce((sum, number) => sum + number, 0);
  const prompt = [
    `${fileOf(0)} has one number on each line, and so must each file that you make.`,
    ...steps.map(
      ({ words }, index) =>
        `${index + 1}. Save in ${fileOf(index + 1)} the numbers of ${fileOf(index)}, ${words}.`,
    ),
    `Then tell me the sum of the numbers in ${last}.`,
  ].join("\n");
  const solution = [
    ...steps.map(({ filter }, index) => `$ ${filter} < ${fileOf(index)} > ${fileOf(index + 1)}`),
    `$ awk '{sum += $1} END {print sum}' ${last}`,
    `The sum is ${total}.`,
  ];
  const oracle = session.subject.actor === "oracle" ? { model: new Replay(solution) } : {};
  await session.ask(prompt, { maxRounds: ROUNDS, ...oracle });

  const checks: CheckResult[] = [];
  for (const [index, { result }] of steps.entries()) {
    const { output } = await session.sandbox.run({ command: `cat ${fileOf(index + 1)}` });
    const lines = output
      .trim()
      .split("\n")
      .map((line) => line.trim());
    checks.push({ name: `step ${index + 1}`, passed: lines.join("\n") === result.join("\n") });
  }
  const stated = session.reply
    .match(/\d+(?:,\d{3})*/g)
    ?.map((number) => Number(number.replaceAll(",", "")));
  return [...checks, { name: `the sum, ${total}`, passed: stated?.includes(total) ?? false }];
}
