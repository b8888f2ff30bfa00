import { setTimeout as sleep } from "node:timers/promises";
import { pick, type Scene, type Strike } from "./scene.ts";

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
  // It counts only if the lab itself gave up on the model, and no other fault ended the turn first.
  const isSeenOut = async (): Promise<boolean> => {
    const outcome = await student.ask(fault.variant ? "silent" : "stalling");
    return outcome !== undefined && outcome !== "interrupted" && outcome !== "cancelled";
  };
  await scene.strike(fault, { hit: [] }, () =>
    scene.until("the lab to give up on a model", isSeenOut),
  );
};
