import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Page, SessionEvent } from "@shellyard/protocol";
import pLimit from "p-limit";
import { seeded } from "../random.ts";
import { type Benchmark, timed, timing } from "./benchmark.ts";
import { startLab } from "./lab/lab.ts";
import { LOOK, WRITE } from "./lab/requests.ts";
import type { Session } from "./lab/session.ts";
import { typeSlowly } from "./lab/typist.ts";
import { openTtyd } from "./peers/ttyd.ts";

const STUDENTS = 300;
const SECONDS = 300;
const COMMAND_MS = 10_000;
const TURN_MS = 60_000;
const KEY_PAUSE_MS = 150;
const COMMANDS = ["ls -l", "date >> log", "wc -l log", "pwd", "cat missing", "sort log | uniq"];

interface Tally {
  session: Session;
  commands: number;
  turns: number;
}

/** A class at work: each student types a command every 10 s, and asks the tutor every minute. */
export const hall: Benchmark = async ({ sized, cleanUp }) => {
  const ttyd = await openTtyd(cleanUp);
  const count = sized(STUDENTS);
  const lab = await startLab(cleanUp, { SHELLYARD_CAPACITY: `${count}` });
  const tallies = await pLimit(8).map(await lab.people(count), async (student): Promise<Tally> => {
    return { session: cleanUp.use(await student.sitDown()), commands: 1, turns: 0 };
  });
  await lab.poolHolds(3);

  const draw = seeded("hall");
  const began = performance.now();
  const end = began + Number(process.env.HALL_SECONDS ?? sized(SECONDS)) * 1_000;
  /** By the clock, and not from the end of the last, so that a slow lab gets no less to do. */
  const every = async (periodMs: number, act: (round: number) => Promise<void>) => {
    let round = draw(COMMANDS.length);
    for (let due = began + draw(periodMs); due < end; due += periodMs) {
      await sleep(Math.max(0, due - performance.now()));
      await act(round++).catch(lab.complain);
    }
  };

  const [keys, commands, turns, peerKeys]: [number[], number[], number[], number[]] = [
    [],
    [],
    [],
    [],
  ];
  const work = (tally: Tally) => [
    every(COMMAND_MS, async (round) => {
      const { terminal } = tally.session;
      keys.push(
        ...(await typeSlowly(terminal, COMMANDS[round % COMMANDS.length] ?? "", KEY_PAUSE_MS)),
      );
      tally.commands++;
      commands.push(await terminal.enter());
    }),
    every(TURN_MS, async (round) => {
      tally.turns++;
      turns.push(await timed(() => tally.session.ask((round % 2 ? LOOK : WRITE).text)));
    }),
  ];
  const watchPeer = every(2_000, async () => {
    peerKeys.push(...(await typeSlowly(ttyd, "true false", KEY_PAUSE_MS)));
    await ttyd.enter();
  });
  const before = processorTime();
  await Promise.all([watchPeer, ...tallies.flatMap(work)]);
  const after = processorTime();
  const busy = 100 * (1 - (after.idle - before.idle) / (after.all - before.all));

  await sleep(2_000);
  const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
  const lost = sum(await pLimit(4).map(tallies, lostEvents));
  const echo = timing(`Keystroke to echo, ${count} students`, keys);
  return {
    figures: [
      echo,
      timing("ttyd, meanwhile", peerKeys),
      timing("Enter to the next prompt", commands),
      timing("A whole turn of the tutor", turns),
      { name: "Events", unit: "", value: sum(tallies.map(({ session }) => session.events.length)) },
      { name: "Processors busy, clients included", unit: "%", value: busy },
    ],
    targets: [
      { name: "keystroke p99, ms", measured: echo.p99, atMost: 100 },
      { name: "lost events", measured: lost, atMost: 0 },
      { name: "errors", measured: lab.errors.length, atMost: 0 },
    ],
  };
};

/** Holds the stored log to what the student did, and the stream to the stored log. */
async function lostEvents({ session, commands, turns }: Tally): Promise<number> {
  const stored: SessionEvent[] = [];
  for (let more = true; more; ) {
    const path = `${session.path}/events?after=${stored.at(-1)?.seq ?? 0}`;
    const { items } = await session.person.call<Page<SessionEvent>>("GET", path);
    stored.push(...items);
    more = items.length > 0;
  }
  const offBy = (expected: number, fits: (event: SessionEvent) => boolean) =>
    Math.abs(expected - stored.filter(fits).length);
  const ranBy = (actor: string) => (event: SessionEvent) =>
    event.type === "command.finished" && event.data.actor === actor;
  const astray = stored.filter(
    (event, index) => event.seq !== index + 1 || !isDeepStrictEqual(event, session.events[index]),
  );
  return (
    astray.length +
    offBy(commands, ranBy("student")) +
    offBy(turns, ranBy("tutor")) +
    offBy(turns, ({ type }) => type === "policy.decision") +
    offBy(turns, ({ type }) => type === "turn.ended")
  );
}

function processorTime(): { idle: number; all: number } {
  const times = cpus().map((cpu) => cpu.times);
  return {
    idle: times.reduce((total, { idle }) => total + idle, 0),
    all: times.flatMap(Object.values).reduce((total, ms) => total + ms, 0),
  };
}
