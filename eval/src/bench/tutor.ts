import { type Benchmark, timed, timing } from "./benchmark.ts";
import { startLab } from "./lab/lab.ts";
import { answerAtOnce, LOOK, WRITE } from "./lab/requests.ts";
import { dockerPeer } from "./peers/docker.ts";

const ROUNDS = 100;

/**
 * From the moment that the model has its tool call, to the moment that it has the result. The lab has
 * just started, and every round counts.
 */
export const tutor: Benchmark = async ({ sized, cleanUp }) => {
  const lab = await startLab(cleanUp);
  const peer = await dockerPeer(cleanUp);
  const container = await peer.run();
  const session = cleanUp.use(await (await lab.person()).sitDown());
  await session.terminal.enter("touch diary.txt notes.txt todo.txt");
  await lab.poolHolds(3);

  const command = async ({ text, command }: typeof LOOK): Promise<number> => {
    const receivedAt: number[] = [];
    const answer: typeof answerAtOnce = (request) => {
      receivedAt.push(performance.now());
      return answerAtOnce(request);
    };
    lab.model.script(answer, answer);
    const before = session.events.length;
    await session.ask(text);
    const ran = session.events.slice(before).find((event) => event.type === "command.finished");
    if (ran?.data.command !== command || ran.data.exitCode !== 0) {
      throw new Error(`The tutor did not run ${command}.`);
    }
    const [called = Number.NaN, answered = Number.NaN] = receivedAt;
    return answered - called;
  };

  const [looks, writes, execs, calls]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (let round = 0; round < sized(ROUNDS); round++) {
    looks.push(await command(LOOK));
    execs.push(await timed(() => peer.execByProgram(container, "ls")));
    writes.push(await command(WRITE));
    calls.push(await timed(() => peer.exec(container, "ls")));
  }
  const look = timing("The tutor runs ls", looks);
  const write = timing("The tutor changes a file, with undo's snapshots", writes);
  const exec = timing("docker exec ls", execs);
  const call = timing("The same by the Engine API", calls);
  return {
    figures: [look, write, exec, call],
    targets: [
      { name: "ls ÷ docker exec, p50", measured: look.p50 / exec.p50, atMost: 1 / 4 },
      { name: "errors", measured: lab.errors.length, atMost: 0 },
    ],
  };
};
