import { setTimeout as sleep } from "node:timers/promises";
import { GaveUp, pick, type Scene, type Strike } from "./scene.ts";

const MOST_TRIES = 10;

const everyone = ({ students }: Scene) => ({ hit: students.map(({ sessionId }) => sessionId) });

export const killApi: Strike = async (scene, fault) => {
  const { process } = pick(scene.lab.apis, fault);
  const struck = await scene.strike(fault, everyone(scene), () => process.stop("SIGKILL"));
  await Promise.all([scene.recovery(struck), process.start()]);
};

export const restartRedis: Strike = async (scene, fault) => {
  const { redis } = scene.lab;
  const struck = await scene.strike(fault, everyone(scene), () => redis.stop("crash"));
  await sleep(fault.pauseMs);
  await redis.start();
  await scene.recovery(struck);
};

export const restartPostgres: Strike = async (scene, fault) => {
  const { postgres } = scene.lab;
  const stop = () => postgres.stop(fault.variant ? "crash" : "orderly");
  const struck = await scene.strike(fault, everyone(scene), stop);
  await postgres.start();
  await scene.recovery(struck);
  // Terminals need no Postgres, so only the tutor shows that it is back in use.
  const student = pick(scene.students, fault);
  await scene.until(
    "the tutor after Postgres was back",
    async () => (await student.ask("quick")) === "answered",
  );
};

export const hangModel: Strike = async (scene, fault) => {
  const student = pick(scene.students, fault);
  const ask = () => student.ask(fault.variant ? "silent" : "stalling");
  // It counts only if the lab itself gave up on the model, and no other fault ended the turn first.
  await scene.strike(fault, { hit: [] }, async () => {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      if ((await scene.until("a turn to end while the model hung", ask)) === "answered") return;
    }
    throw new GaveUp(`the built-in tutor stood in for none of ${MOST_TRIES} hung models`);
  });
};
