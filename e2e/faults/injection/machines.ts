import { setTimeout as sleep } from "node:timers/promises";
import { OWN_HOST } from "@shellyard/protocol";
import { LABELS } from "../../../packages/sandbox/src/docker/specification.ts";
import type { InjectedFault } from "../checks/record.ts";
import type { Machine } from "../lab/lab.ts";
import type { Fault } from "../plan.ts";
import type { Student } from "../students/student.ts";
import { type FaultInjector, type InjectFault, pick } from "./injector.ts";

/** Longer than the slowest of a worker's timers that write: it saves recordings every 2 s. */
const THAW_MS = 2_500;

type Moment = "command" | "approval";

const momentOf = ({ variant }: Fault): Moment => (variant ? "command" : "approval");

export function killAndRestart(moment: Moment): InjectFault {
  return async (injector, fault) => {
    const kill = ({ worker }: Machine) => worker.stop("SIGKILL");
    const { machine, sessions, injected } = await injectMidway(
      injector,
      fault,
      moment,
      false,
      kill,
    );
    await machine.worker.start();
    await injector.recovery(injected);
    const containers = (await injector.sessions()).map(({ containerId }) => containerId);
    injected.displaced = sessions.flatMap((s) => (containers.includes(s.containerId) ? [] : s.id));
  };
}

export const killForGood: InjectFault = async (injector, fault) => {
  const kill = ({ worker }: Machine) => worker.stop("SIGKILL");
  const { machine, injected } = await injectMidway(injector, fault, momentOf(fault), true, kill);
  await injector.recovery(injected);
  await machine.worker.start();
};

export const freeze: InjectFault = async (injector, fault) => {
  const stop = ({ worker }: Machine) => worker.signal("SIGSTOP");
  const { machine, sessions, injected } = await injectMidway(
    injector,
    fault,
    momentOf(fault),
    true,
    stop,
  );
  const { worker, engine, name } = machine;
  await injector.recovery(injected).finally(() => {
    injected.thaw = { worker: name, from: Date.now(), to: Infinity };
    worker.signal("SIGCONT");
  });
  const isCleared = async (): Promise<boolean> => {
    const left = await engine.docker.listContainers({ all: true });
    return !left.some(({ Id }) => sessions.some(({ containerId }) => containerId === Id));
  };
  await Promise.all([injector.until("a thawed worker to clear up", isCleared), sleep(THAW_MS)]);
  if (injected.thaw) injected.thaw.to = Date.now();
};

export const restartEngine: InjectFault = async (injector, fault) => {
  const stop = ({ engine }: Machine) => engine.stop(fault.variant ? "crash" : "orderly");
  const { machine, injected } = await injectMidway(injector, fault, "command", true, stop);
  await machine.engine.start();
  await injector.recovery(injected);
};

export const killContainer: InjectFault = (injector, fault) =>
  killHost(injector, fault, pick(injector.students, fault), OWN_HOST);

export const killCompanion: InjectFault = (injector, fault) =>
  killHost(injector, fault, pick(withCompanions(injector), fault), "server");

async function killHost(
  injector: FaultInjector,
  fault: Fault,
  student: Student,
  host: string,
): Promise<void> {
  const { machine, sessions } = await injector.whereIs(student);
  const own = sessions.find((session) => session.id === student.sessionId)?.containerId;
  const { docker } = machine.engine;
  const containers = await docker.listContainers();
  const sandbox = containers.find(({ Id }) => Id === own)?.Labels[LABELS.sandbox];
  const target = containers.find(
    ({ Labels }) => Labels[LABELS.sandbox] === sandbox && Labels[LABELS.host] === host,
  );
  if (!target) throw new Error(`${student.name} has no running host named ${host}.`);
  const kill = () => docker.getContainer(target.Id).kill();
  await injector.recovery(
    await injector.inject(fault, { hit: [student.sessionId], displacing: true }, kill),
  );
}

function withCompanions({ students }: FaultInjector): Student[] {
  return students.filter(({ typist }) => typist.hasServer);
}

/** Injects a fault into a student's machine while the tutor runs their command, or waits for their approval. */
async function injectMidway(
  injector: FaultInjector,
  fault: Fault,
  moment: Moment,
  displacing: boolean,
  cause: (machine: Machine) => unknown,
) {
  // A sandbox of several containers and a network is the harder one to take back or clear up.
  const student = pick(withCompanions(injector), fault);
  const { machine, sessions } = await injector.whereIs(student);
  const hit = sessions.map(({ id }) => id);
  const attempt = () =>
    new Promise<InjectedFault | undefined>((resolve, reject) => {
      const midway = async () =>
        resolve(await injector.inject(fault, { hit, displacing }, () => cause(machine)));
      student
        .ask(moment === "command" ? "slow" : "risky", midway)
        .then(() => resolve(undefined), reject);
    });
  // A fault in another lane can end a turn before it is midway.
  const injected = await injector.until(`${student.name} to be in mid-${moment}`, attempt);
  return { machine, sessions, injected };
}
