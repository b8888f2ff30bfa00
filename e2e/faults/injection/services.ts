import { setTimeout as sleep } from "node:timers/promises";
import { type FaultInjector, GaveUp, type InjectFault, pick } from "./injector.ts";

const MOST_TRIES = 10;

const everyone = ({ students }: FaultInjector) => ({
  hit: students.map(({ sessionId }) => sessionId),
});

export const killApi: InjectFault = async (injector, fault) => {
  const { process } = pick(injector.lab.apis, fault);
  const injected = await injector.inject(fault, everyone(injector), () => process.stop("SIGKILL"));
  await Promise.all([injector.recovery(injected), process.start()]);
};

export const restartRedis: InjectFault = async (injector, fault) => {
  const { redis } = injector.lab;
  const injected = await injector.inject(fault, everyone(injector), () => redis.stop("crash"));
  await sleep(fault.pauseMs);
  await redis.start();
  await injector.recovery(injected);
};

export const restartPostgres: InjectFault = async (injector, fault) => {
  const { postgres } = injector.lab;
  const stop = () => postgres.stop(fault.variant ? "crash" : "orderly");
  const injected = await injector.inject(fault, everyone(injector), stop);
  await postgres.start();
  await injector.recovery(injected);
  // Terminals need no Postgres, so only the tutor shows that it is back in use.
  const student = pick(injector.students, fault);
  await injector.until(
    "the tutor after Postgres was back",
    async () => (await student.ask("quick")) === "answered",
  );
};

export const hangModel: InjectFault = async (injector, fault) => {
  const student = pick(injector.students, fault);
  const ask = () => student.ask(fault.variant ? "silent" : "stalling");
  // It counts only if the lab itself gave up on the model, and no other fault ended the turn first.
  await injector.inject(fault, { hit: [] }, async () => {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      if ((await injector.until("a turn to end while the model hung", ask)) === "answered") return;
    }
    throw new GaveUp(`the built-in tutor stood in for none of ${MOST_TRIES} hung models`);
  });
};
