import { setTimeout as sleep } from "node:timers/promises";
import { type Benchmark, timed, timing } from "./benchmark.ts";
import { startLab } from "./lab/lab.ts";
import { dockerPeer } from "./peers/docker.ts";

const ROUNDS = 25;
const WARM_UPS = 3;
/** A replacement with its network, and the last removal, are over by then. */
const SETTLE_MS = 2_500;

/** From `POST /sessions` in `network` to the output of a command that `ssh server` has run. */
export const network: Benchmark = async ({ sized, cleanUp }) => {
  const lab = await startLab(cleanUp);
  const peer = await dockerPeer(cleanUp);
  await lab.choose("network");

  const visits = [];
  const colds = [];
  for (const student of await lab.people(WARM_UPS + sized(ROUNDS))) {
    const began = performance.now();
    const session = await student.sitDown("server");
    visits.push(performance.now() - began);
    await session.end();
    await sleep(SETTLE_MS);

    colds.push(await timed(() => peer.run().then(peer.run)));
    await peer.removeAll();
  }
  const ours = timing("A session, and a command by ssh", visits.slice(WARM_UPS));
  const cold = timing("Two cold docker runs", colds.slice(WARM_UPS));
  return {
    figures: [ours, cold],
    targets: [
      { name: "session and ssh ÷ docker, p50", measured: ours.p50 / cold.p50, atMost: 1 / 2 },
      { name: "errors", measured: lab.errors.length, atMost: 0 },
    ],
  };
};
