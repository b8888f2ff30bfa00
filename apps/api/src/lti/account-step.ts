import {
  admitLmsPerson,
  connectLmsPerson,
  findNamesake,
  keepApart,
  type LmsPerson,
  mayHaveOtherAccount,
  replaceMessage,
  requestStop,
  SandboxesRunning,
} from "@shellyard/db";
import { LabError, type LaunchStep, type UserView } from "@shellyard/protocol";
import type { Lab } from "../shared/lab/lab.ts";
import { reread } from "../shared/sessions/waiting.ts";
import { afterStop, announce } from "../shared/sessions/worker.ts";
import { redeemCode } from "./connection-codes.ts";
import type { Launch } from "./launch.ts";

/** The account that a launch opens, or the question that must be answered first. */
export async function resolveAccount(
  launch: Launch,
  courseId: string | undefined,
): Promise<UserView | LaunchStep> {
  const { lab, platform, message, caller, answer } = launch;
  const { db } = lab;
  const person = { ...message.person, issuer: platform.issuer };
  if (message.userId) return admitLmsPerson(db, person, courseId);

  let user: UserView;
  if (answer?.kind === "connect") {
    const ownId = answer.code === undefined ? caller?.id : await redeemCode(lab, answer.code);
    if (!ownId) throw new LabError("unauthenticated", "Log in to the account first.");
    user = await connect(lab, ownId, person);
    await lab.viewers.review();
  } else if (answer?.kind === "keep-apart") {
    user = await keepApart(db, person, courseId);
  } else if (await mayHaveOtherAccount(db, person, caller?.id)) {
    return {
      step: "account",
      lms: platform.name,
      person: person.name ?? person.email ?? "someone whom it does not name",
      namesake: (await findNamesake(db, person))?.login ?? null,
      loggedInAs: caller?.login ?? null,
    };
  } else {
    user = await admitLmsPerson(db, person, courseId);
  }
  await replaceMessage(db, launch.id, { ...message, userId: user.id });
  return user;
}

/** Merges two accounts, first suspending any running sandboxes, which resume with their files. */
async function connect(lab: Lab, ownId: string, person: LmsPerson): Promise<UserView> {
  const merge = () => connectLmsPerson(lab.db, ownId, person);
  try {
    return await merge();
  } catch (error) {
    if (!(error instanceof SandboxesRunning)) throw error;
    await Promise.all(error.sessionIds.map((id) => suspend(lab, id)));
    return merge();
  }
}

async function suspend(lab: Lab, id: string): Promise<void> {
  await requestStop(lab.db, id, "suspended");
  const stopping = await reread(lab, { id });
  announce(lab, stopping);
  await afterStop(lab, stopping);
}
