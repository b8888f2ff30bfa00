import { randomUUID } from "node:crypto";
import { type Decision, POLICY_VERSION, type Preview, preview } from "@shellyard/policy";
import { type Guardrails, type NewEvent, storable } from "@shellyard/protocol";
import { markScreened, outputScreen } from "../blocked/without-blocked.ts";
import { inWorkspace, resolvePath } from "../files/paths.ts";
import type { Secrets } from "../hints/secrets.ts";
import { type Action, pathWord } from "../tools/tools.ts";
import type { Step, StepStatus } from "../turn/trajectory.ts";
import type { Turn, TutorCommand } from "../turn/turn.ts";
import { execute } from "./execute.ts";
import { beyondUndo, judge, onlyLooks, type Restraint, restrain, ruling } from "./judge.ts";
import { previewToShow } from "./preview-to-show.ts";

/** How often the student is asked about one command whose files keep changing. */
const MOST_ASKS = 3;
const NOT_SHOWN = "# not shown";

export interface Ruled {
  decision: Decision;
  guardrails: Guardrails;
  /** Where the command is to run. */
  cwd: string;
}

type Outcome = Pick<Step, "status" | "output"> & Partial<Step>;

/**
 * The one way in which the tutor acts: decide, record the decision, ask if needed, snapshot if it
 * changes files, run, record the result. A gate lasts for one turn.
 */
export class Gate {
  cwd: string;
  /** Whether the turn has gone beyond looking, so that starting it over would repeat something. */
  hasActed = false;
  readonly suggested: string[] = [];
  readonly #turn: Turn;
  readonly #restraint: Restraint | undefined;
  readonly #secrets: Secrets;
  readonly #declined = new Set<string>();
  readonly #finished: NewEvent[] = [];
  /** Not `cwd` while the student's shell is somewhere that the tutor cannot work. */
  #shellCwd: string;

  constructor(turn: Turn, cwd: string, secrets: Secrets, restraint?: Restraint) {
    this.#turn = turn;
    this.cwd = cwd;
    this.#shellCwd = turn.cwd;
    this.#secrets = secrets;
    this.#restraint = restraint;
  }

  async pass(action: Action): Promise<Step> {
    const step = { tool: action.tool, command: action.command, cwd: this.cwd, exitCode: null };
    return { ...step, ...(await this.#pass(action)) };
  }

  async #pass(action: Action): Promise<Outcome> {
    const turn = this.#turn;
    // The student sees each command, so one that solves the exercise is as bad as a reply that does.
    const givesAway = await this.#secrets.givenAwayBy(`~~~~~\n${action.command}\n~~~~~`);
    const id = { commandId: randomUUID(), command: givesAway ? NOT_SHOWN : action.command };
    const stop = (status: StepStatus, output: string): Outcome => ({ status, output });
    if (this.#declined.has(action.command)) return stop("declined", "The student already said no.");

    let approved: string | undefined;
    let earlier: Preview | undefined;
    for (let asks = 0; ; asks++) {
      turn.signal.throwIfAborted();
      const ruled = await this.#decide(action, givesAway);
      const { decision } = ruled;
      const asking = decision.decision === "ask" && turn.mode !== "show";
      const foreseen = asking ? await preview(decision, turn.sandbox.files) : undefined;
      // An approval is good for the decision and the state of the files that the student was shown.
      const state = foreseen && `${decision.rule} ${ruled.cwd} ${foreseen.fingerprint}`;
      if (approved && approved === state) return this.#run(action, id, ruled);

      await this.#recordDecision(id, ruled);
      if (decision.decision === "refuse") {
        const why = [decision.reason, decision.safer].filter(Boolean).join(" ");
        return { ...stop("refused", why), rule: decision.rule };
      }
      if (turn.mode === "show") return this.#suggest(id, action);
      if (!foreseen) return this.#run(action, id, ruled);
      if (asks === MOST_ASKS)
        return stop("declined", "The files kept changing after each approval.");

      this.hasActed = true;
      const shown = await previewToShow({ ...action, ...ruled }, { now: foreseen, earlier }, turn);
      turn.signal.throwIfAborted();
      const answer = await turn.askApproval({ ...id, preview: shown });
      turn.signal.throwIfAborted();
      if (answer !== "approved") {
        this.#declined.add(action.command);
        const why = answer === "expired" ? "did not answer in time" : "declined";
        return stop("declined", `The student ${why}, so the command was not run.`);
      }
      approved = state;
      earlier = foreseen;
    }
  }

  async #decide({ command, workingDir, historyLimit }: Action, givesAway: boolean): Promise<Ruled> {
    const guardrails = await this.#turn.guardrails();
    const ruled = (decision: Decision, cwd = this.cwd) => ({ decision, guardrails, cwd });
    if (givesAway) {
      return ruled(ruling("refuse", "holds-answer", "That command would give the answer away."));
    }
    if (historyLimit) return ruled(ruling("run", "own-history", "It lists your own commands."));

    let cwd = this.cwd;
    if (workingDir !== undefined) {
      cwd = resolvePath(this.cwd, workingDir);
      const entering = await judge(`cd ${pathWord(workingDir)}`, this.cwd, guardrails, this.#turn);
      if (entering.decision === "refuse") return ruled(entering);
      cwd = entering.effects.find(({ kind }) => kind === "enter")?.path ?? cwd;
    }
    return ruled(restrain(await judge(command, cwd, guardrails, this.#turn), this.#restraint), cwd);
  }

  #recordDecision(id: TutorCommand, { decision: ruledAs, cwd }: Ruled): Promise<unknown> {
    const { decision, rule, safer } = ruledAs;
    const reason = this.#secrets.mask(ruledAs.reason);
    const fragment = ruledAs.fragment && this.#secrets.mask(ruledAs.fragment);
    const verdict = { decision, rule, reason, fragment, safer, policyVersion: POLICY_VERSION };
    const data = { turnId: this.#turn.turnId, ...id, cwd, ...verdict };
    return this.#turn.record({ type: "policy.decision", data });
  }

  async #suggest(id: TutorCommand, { command, workingDir }: Action): Promise<Outcome> {
    const line = workingDir ? `cd ${pathWord(workingDir)} && ${command}` : command;
    const data = { turnId: this.#turn.turnId, ...id, command: line };
    await this.#turn.record({ type: "command.suggested", data });
    this.suggested.push(line);
    this.hasActed = true;
    return { status: "suggested", output: "Not run: the chat tells the student how to run it." };
  }

  async #run(action: Action, id: TutorCommand, ruled: Ruled): Promise<Outcome> {
    const turn = this.#turn;
    const { cwd, guardrails } = ruled;
    const earlier = [...turn.history, ...this.#finished];
    const show = await outputScreen({ ...action, cwd }, earlier, guardrails, turn.sandbox);
    const mayChange = !onlyLooks(ruled.decision);
    this.hasActed ||= mayChange;
    if (mayChange) await turn.beforeChange?.(id, ruled.decision);
    turn.signal.throwIfAborted();

    const { changes, cwd: endedIn, ...result } = await execute(action, ruled, turn);
    const output = this.#secrets.withhold(show(storable(result.output)));
    const data = { actor: "tutor", turnId: turn.turnId, ...id, cwd, ...result, output } as const;
    const finished = markScreened(
      { type: "command.finished", data: { ...data, ...beyondUndo(ruled.decision) } },
      guardrails,
    );
    await turn.record(finished);
    this.#finished.push(finished);
    if (mayChange) await turn.afterChange?.(id);
    // An approved script can end anywhere, but the tutor does not follow it out.
    const mayStay = inWorkspace(endedIn) || guardrails.profile === "sysadmin";
    // `cd ~` ends where it began, and must still fetch a shell that is elsewhere.
    const entered = ruled.decision.effects.findLast(({ kind }) => kind === "enter")?.path;
    const hasMoved = endedIn !== cwd || (entered === endedIn && endedIn !== this.#shellCwd);
    const movedTo = hasMoved && mayStay ? endedIn : undefined;
    if (movedTo) await this.#move(movedTo);
    const ending = result.timedOut ? "\n(It took too long, and was stopped.)" : "";
    const { exitCode } = result;
    return { status: "ran", cwd, exitCode, output: output + ending, changes, movedTo };
  }

  async #move(cwd: string): Promise<void> {
    this.cwd = cwd;
    // Getting there may be the exercise, so a tutor that only looks leaves the student's shell be.
    if (this.#restraint === "hints-only") return;
    this.hasActed = true;
    this.#shellCwd = cwd;
    await this.#turn.moved?.(cwd);
  }
}
