import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { seeded } from "../shared/random.ts";
import { sum } from "../shared/sum.ts";
import { type Benchmark, type Figure, timed, timing } from "./benchmark.ts";
import { type Lab, startLab } from "./lab/lab.ts";
import { type Activity, lostEvents } from "./lab/lost-events.ts";
import { LOOK, WRITE } from "./lab/requests.ts";
import type { Terminal } from "./lab/terminal.ts";
import { typeSlowly } from "./lab/typist.ts";
import { openTtyd } from "./peers/ttyd.ts";
import { watchProcessors } from "./processor-use.ts";

const STUDENTS = 600;
const LESSON_MS = 300_000;
const DRILL_MS = 30_000;
const COMMAND_MS = 10_000;
const TURN_MS = 60_000;
const KEY_PAUSE_MS = 150;
/** In the lesson, the rest of a command comes at once, as from Tab, the history or a paste. */
const TYPED_KEYS = 3;
const COMMANDS = ["ls -l", "date >> log", "wc -l log", "pwd", "cat missing", "sort log | uniq"];

/** A class at work: each student runs a command every 10 s, and asks the tutor every minute. */
export const hall: Benchmark = async ({ sized, cleanUp }) => {
  const ttyd = await openTtyd(cleanUp);
  const count = sized(STUDENTS);
  const lab = await startLab(cleanUp, { SHELLYARD_CAPACITY: `${count}` });
  const students = await pLimit(8).map(
    await lab.people(count),
    async (student): Promise<Activity> => {
      return { session: cleanUp.use(await student.sitDown()), commands: 1, turns: 0 };
    },
  );
  await lab.poolHolds(3);

  const classroom = { lab, students, ttyd };
  const lesson = await work(classroom, {
    name: "Lesson",
    ms: sized(LESSON_MS),
    typedKeys: TYPED_KEYS,
  });
  const drill = await work(classroom, { name: "Drill", ms: sized(DRILL_MS), typedKeys: Infinity });
  await sleep(2_000);
  const events = sum(students.map(({ session }) => session.events.length));
  return {
    figures: [...lesson.figures, ...drill.figures, { name: "Events", unit: "", value: events }],
    targets: [
      { name: `keystroke p99 among ${count} students, ms`, measured: lesson.echo.p99, atMost: 100 },
      { name: "lost events", measured: sum(await pLimit(4).map(students, lostEvents)), atMost: 0 },
      { name: "errors", measured: lab.errors.length, atMost: 0 },
    ],
  };
};

async function work(
  { lab, students, ttyd }: { lab: Lab; students: Activity[]; ttyd: Terminal },
  { name, ms, typedKeys }: { name: string; ms: number; typedKeys: number },
) {
  const draw = seeded(name);
  const began = performance.now();
  /** By the clock, and not from the end of the last, so that a slow lab gets no less to do. */
  const every = async (periodMs: number, act: (round: number) => Promise<void>) => {
    let round = draw(COMMANDS.length);
    for (let due = began + draw(periodMs); due < began + ms; due += periodMs) {
      await sleep(Math.max(0, due - performance.now()));
      await act(round++).catch(lab.onError);
    }
  };

  const keys: number[] = [];
  const prompts: number[] = [];
  const turns: number[] = [];
  const peerKeys: number[] = [];
  const routine = (activity: Activity) => [
    every(COMMAND_MS, async (round) => {
      const { terminal } = activity.session;
      const line = COMMANDS[round % COMMANDS.length] ?? "";
      keys.push(...(await typeSlowly(terminal, line.slice(0, typedKeys), KEY_PAUSE_MS)));
      activity.commands++;
      prompts.push(await terminal.enter(line.slice(typedKeys)));
    }),
    every(TURN_MS, async (round) => {
      activity.turns++;
      turns.push(await timed(() => activity.session.ask((round % 2 ? LOOK : WRITE).text)));
    }),
  ];
  const peer = every(2_000, async () => {
    peerKeys.push(...(await typeSlowly(ttyd, "true false", KEY_PAUSE_MS)));
    await ttyd.enter();
  });
  const processorUse = watchProcessors(lab);
  await Promise.all([peer, ...students.flatMap(routine)]);

  const echo = timing(`${name}: keystroke to echo`, keys);
  const figures: Figure[] = [
    echo,
    timing(`${name}: ttyd, meanwhile`, peerKeys),
    timing(`${name}: Enter to the next prompt`, prompts),
    timing(`${name}: a whole turn of the tutor`, turns),
    ...processorUse().map((figure) => ({ ...figure, name: `${name}: ${figure.name}` })),
  ];
  return { echo, figures };
}
