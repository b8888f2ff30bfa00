import { setTimeout as sleep } from "node:timers/promises";
import { type Benchmark, timing } from "./benchmark.ts";
import { startLab } from "./lab/lab.ts";
import type { Terminal } from "./lab/terminal.ts";
import { typeSlowly } from "./lab/typist.ts";
import { openTtyd } from "./peers/ttyd.ts";

const LINE = "true the quick brown fox jumps over dogs";
const LINES = 15;
const WARM_UP_LINES = 25;
/** Long enough for every process on the way to fall asleep again, as between a person's keys. */
const PAUSE_MS = 10;

/** From a key sent down the WebSocket to its echo, at bash's prompt. */
export const echo: Benchmark = async ({ sized, cleanUp }) => {
  const ttyd = await openTtyd(cleanUp);
  const lab = await startLab(cleanUp);
  const typist = cleanUp.use(await (await lab.person()).sitDown());
  const neighbour = cleanUp.use(await (await lab.person()).sitDown());
  await lab.poolHolds(3);

  /** A line on each in turn, so that whatever else the machine does slows both alike. */
  const typeOnBoth = async (lines: number, pauseMs: number) => {
    const echoes = { ours: [] as number[], theirs: [] as number[] };
    const type = async (terminal: Terminal, into: number[]) => {
      into.push(...(await typeSlowly(terminal, LINE, pauseMs)));
      await terminal.enter();
      await sleep(2 * pauseMs);
    };
    for (let line = 0; line < lines; line++) {
      await type(typist.terminal, echoes.ours);
      await type(ttyd, echoes.theirs);
    }
    return echoes;
  };

  await typeOnBoth(WARM_UP_LINES, 0);
  const held = await typeOnBoth(sized(LINES), 0);
  const quiet = await typeOnBoth(sized(LINES), PAUSE_MS);
  const floodBegan = performance.now();
  neighbour.terminal.send("yes\r");
  const noisy = await typeOnBoth(sized(LINES), PAUSE_MS);
  const flood = neighbour.terminal.received / 1024 / ((performance.now() - floodBegan) / 1_000);

  const ours = timing("Shellyard", quiet.ours);
  const theirs = timing("ttyd", quiet.theirs);
  const oursHeld = timing("Shellyard, with no pause between keys", held.ours);
  const theirsHeld = timing("ttyd, with no pause", held.theirs);
  const beside = timing("Shellyard, beside a student running yes", noisy.ours);
  return {
    figures: [
      ours,
      theirs,
      oursHeld,
      theirsHeld,
      beside,
      timing("ttyd, meanwhile", noisy.theirs),
      { name: "Output of yes", unit: "KiB/s", value: flood },
    ],
    targets: [
      { name: "ms above ttyd, p50", measured: ours.p50 - theirs.p50, atMost: 1 },
      {
        name: "ms above ttyd with no pause, p50",
        measured: oursHeld.p50 - theirsHeld.p50,
        atMost: 1,
      },
      { name: "beside yes ÷ quiet, p99", measured: beside.p99 / ours.p99, atMost: 5 },
      { name: "errors", measured: lab.errors.length, atMost: 0 },
    ],
  };
};
