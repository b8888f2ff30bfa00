import { setTimeout as sleep } from "node:timers/promises";
import { type Benchmark, timed, timing } from "./benchmark.ts";
import { startLab } from "./lab/lab.ts";
import type { Person } from "./lab/person.ts";
import { dockerPeer } from "./peers/docker.ts";

const ROUNDS = 25;
const WARM_UPS = 3;
/** The pool's replacement and the last removal are over by then, so they slow neither side. */
const SETTLE_MS = 750;

/** From `POST /sessions` to the output of a command typed at the first prompt. */
export const start: Benchmark = async ({ sized, cleanUp }) => {
  const lab = await startLab(cleanUp);
  const peer = await dockerPeer(cleanUp);
  await lab.poolHolds(3);

  const visit = async (student: Person): Promise<number> => {
    const began = performance.now();
    const session = await student.sitDown();
    const elapsed = performance.now() - began;
    await session.terminal.enter("mkdir -p notes && seq 1000 | tee notes/{1..10}.txt >/dev/null");
    await session.end();
    await sleep(SETTLE_MS);
    return elapsed;
  };
  const coldRun = async (): Promise<number> => {
    const elapsed = await timed(async () => peer.exec(await peer.run(), "echo", "42"));
    await peer.removeAll();
    return elapsed;
  };

  const rounds = [];
  for (const student of await lab.people(WARM_UPS + sized(ROUNDS))) {
    rounds.push({
      first: await visit(student),
      again: await visit(student),
      cold: await coldRun(),
    });
  }
  const kept = rounds.slice(WARM_UPS);
  const column = (name: string, key: "first" | "again" | "cold") =>
    timing(
      name,
      kept.map((round) => round[key]),
    );
  const first = column("A first session", "first");
  const again = column("A later session, with ten saved files", "again");
  const cold = column("Cold docker run and first exec", "cold");
  return {
    figures: [first, again, cold],
    targets: [
      { name: "first session ÷ docker, p50", measured: first.p50 / cold.p50, atMost: 1 / 5 },
      { name: "later session ÷ docker, p50", measured: again.p50 / cold.p50, atMost: 1 / 5 },
      { name: "errors", measured: lab.errors.length, atMost: 0 },
    ],
  };
};
