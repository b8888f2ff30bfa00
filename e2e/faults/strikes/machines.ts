import { setTimeout as sleep } from "node:timers/promises";
import { OWN_HOST } from "@shellyard/protocol";
import { LABELS } from "../../../packages/sandbox/src/docker/specification.ts";
import type { Struck } from "../checks/record.ts";
import type { Machine } from "../lab/lab.ts";
import type { Fault } from "../plan.ts";
import type { Student } from "../students/student.ts";
import { pick, type Scene, type Strike } from "./scene.ts";

/** Longer than the slowest of a worker's timers that write: it saves recordings every 2 s. */
const THAW_MS = 2_500;

type Moment = "command" | "approval";

const momentOf = ({ variant }: Fault): Moment => (variant ? "command" : "approval");

export function killAndRestart(moment: Moment): Strike {
  return async (scene, fault) => {
    const kill = ({ worker }: Machine) => worker.stop("SIGKILL");
    const { machine, sessions, struck } = await strikeMidway(scene, fault, moment, false, kill);
    await machine.worker.start();
    await scene.recovery(struck);
    const containers = (await scene.sessions()).map(({ containerId }) => containerId);
    struck.displaced = sessions.flatMap((s) => (containers.includes(s.containerId) ? [] : s.id));
  };
}

export const killForGood: Strike = async (scene, fault) => {
  const kill = ({ worker }: Machine) => worker.stop("SIGKILL");
  const { machine, struck } = await strikeMidway(scene, fault, momentOf(fault), true, kill);
  await scene.recovery(struck);
  await machine.worker.start();
};

export const freeze: Strike = async (scene, fault) => {
  const stop = ({ worker }: Machine) => worker.signal("SIGSTOP");
  const { machine, sessions, struck } = await strikeMidway(
    scene,
    fault,
    momentOf(fault),
    true,
    stop,
  );
  const { worker, engine, name } = machine;
  await scene.recovery(struck).finally(() => {
    struck.thaw = { worker: name, from: Date.now(), to: Infinity };
    worker.signal("SIGCONT");
  });
  const isCleared = async (): Promise<boolean> => {
    const left = await engine.docker.listContainers({ all: true });
    return !left.some(({ Id }) => sessions.some(({ containerId }) => containerId === Id));
  };
  await Promise.all([scene.until("a thawed worker to clear up", isCleared), sleep(THAW_MS)]);
  if (struck.thaw) struck.thaw.to = Date.now();
};

export const restartEngine: Strike = async (scene, fault) => {
  const stop = ({ engine }: Machine) => engine.stop(fault.variant ? "crash" : "orderly");
  const { machine, struck } = await strikeMidway(scene, fault, "command", true, stop);
  await machine.engine.start();
  await scene.recovery(struck);
};

export const killContainer: Strike = (scene, fault) =>
  killHost(scene, fault, pick(scene.students, fault), OWN_HOST);

export const killCompanion: Strike = (scene, fault) =>
  killHost(scene, fault, pick(withCompanions(scene), fault), "server");

async function killHost(scene: Scene, fault: Fault, student: Student, host: string): Promise<void> {
  const { machine, sessions } = await scene.whereIs(student);
  const own = sessions.find((session) => session.id === student.sessionId)?.containerId;
  const { docker } = machine.engine;
  const containers = await docker.listContainers();
  const sandbox = containers.find(({ Id }) => Id === own)?.Labels[LABELS.sandbox];
  const target = containers.find(
    ({ Labels }) => Labels[LABELS.sandbox] === sandbox && Labels[LABELS.host] === host,
  );
  if (!target) throw new Error(`${student.name} has no running host named ${host}.`);
  const kill = () => docker.getContainer(target.Id).kill();
  await scene.recovery(
    await scene.strike(fault, { hit: [student.sessionId], displacing: true }, kill),
  );
}

function withCompanions({ students }: Scene): Student[] {
  return students.filter(({ typist }) => typist.hasServer);
}

/** Strikes a student's machine while the tutor runs their command, or waits for their approval. */
async function strikeMidway(
  scene: Scene,
  fault: Fault,
  moment: Moment,
  displacing: boolean,
  blow: (machine: Machine) => unknown,
) {
  // A sandbox of several containers and a network is the harder one to take back or clear up.
  const student = pick(withCompanions(scene), fault);
  const { machine, sessions } = await scene.whereIs(student);
  const hit = sessions.map(({ id }) => id);
  const attempt = () =>
    new Promise<Struck | undefined>((resolve, reject) => {
      const midway = async () =>
        resolve(await scene.strike(fault, { hit, displacing }, () => blow(machine)));
      student
        .ask(moment === "command" ? "slow" : "risky", midway)
        .then(() => resolve(undefined), reject);
    });
  // A fault in another lane can end a turn before it is midway.
  const struck = await scene.until(`${student.name} to be in mid-${moment}`, attempt);
  return { machine, sessions, struck };
}
