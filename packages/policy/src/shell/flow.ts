import { isAlike, merge, type Shell, widen } from "../state/state.ts";

export type Run = (shell: Shell) => readonly Shell[];
type Status = "ok" | "failed";

/**
 * Splits the states into those whose last command had `status`, and the rest. A state whose status
 * is unknown goes in both.
 */
export function branch(shells: readonly Shell[], status: Status): [Shell[], Shell[]] {
  const other = status === "ok" ? "failed" : "ok";
  return [
    shells.filter((shell) => !shell.jump && shell.status !== other),
    shells
      .filter((shell) => shell.jump || shell.status !== status)
      .map((shell) => (shell.jump ? shell : { ...shell, status: other })),
  ];
}

/**
 * Judges a command in each state that reaches it. An unreachable command is still judged, from the
 * states around it, so that `true || sudo ls` does not run unasked.
 */
export function enter(reaching: readonly Shell[], around: readonly Shell[], run: Run): Shell[] {
  if (reaching.length > 0) {
    return merge(reaching.map((shell) => ({ ...shell, status: "either" }))).flatMap(run);
  }
  for (const shell of around.slice(0, 1)) run({ ...shell, jump: undefined });
  return [];
}

/** Runs a command next, however the last one went. */
export function proceed(shells: readonly Shell[], run: Run): readonly Shell[] {
  const jumped = shells.filter((shell) => shell.jump);
  const reaching = shells.filter((shell) => !shell.jump);
  return merge([...jumped, ...enter(reaching, shells, run)]);
}

/** One iteration of a loop: the states that repeat it, and those that leave. */
export function turn(shells: readonly Shell[]): [Shell[], Shell[]] {
  const resumed = (shell: Shell): Shell =>
    shell.jump === "break" || shell.jump === "continue" ? { ...shell, jump: undefined } : shell;
  const repeats = (shell: Shell): boolean => !shell.jump || shell.jump === "continue";
  return [
    shells.filter(repeats).map(resumed),
    shells.filter((shell) => !repeats(shell)).map(resumed),
  ];
}

/**
 * A loop with an unknown number of iterations. The body is judged twice, so that the second pass
 * sees the first one's files, and then again with whatever keeps changing made unknown.
 */
export function repeat(start: Shell, body: Run): readonly Shell[] {
  const leaving: Shell[] = [];
  let state = start;
  for (let turns = 1; ; turns++) {
    const [again, left] = turn(body(state));
    leaving.push(state, ...left);
    const [first, ...rest] = again;
    if (!first) break;
    const after = rest.reduce(widen, first);
    const next = turns === 1 ? after : widen(state, after);
    if (turns > 1 && isAlike(next, state)) {
      leaving.push(next);
      break;
    }
    state = next;
  }
  return merge(leaving.map((shell) => ({ ...shell, status: "either", output: undefined })));
}
