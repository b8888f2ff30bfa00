import type { Effect, Span } from "../decision/decision.ts";
import { LIMITS, TooComplex } from "../decision/limits.ts";
import type { Tree } from "../files/tree.ts";
import type { RuleId } from "../rules/rules.ts";
import { type ParsedScript, parseBash, type SyntaxNode, spanOf } from "../syntax/parse.ts";
import { ANY, isKnown, NUMBER } from "../text/unknown.ts";
import type { Analysis, DraftEffect, Invocation } from "./analysis.ts";
import { type Shell, startShell } from "./state.ts";

/** A word after expansion, and where it came from. Parts of its text may be unknown. */
export interface Field {
  readonly text: string;
  readonly span: Span;
  /** For `declare name=(…)`, whose text is only the name: the array's items. */
  readonly items?: readonly string[];
}

interface Located {
  readonly pos: number;
  readonly end: number;
}

/** The surroundings of the command that is being judged. */
export interface Context {
  readonly analysis: Analysis;
  /**
   * Callbacks that judge substitutions, and programs that run others. They are passed in because
   * importing them would make a circle.
   */
  readonly walk: (node: SyntaxNode, shell: Shell, context: Context) => readonly Shell[];
  readonly invoke: (step: Step, words: readonly Field[]) => void;
  readonly depth: number;
  /** The functions that are running, outermost first. */
  readonly calls: readonly string[];
  /** Whether the shell is `sh`, which neither splits nor globs the name in a redirect. */
  readonly plainShell?: boolean;
  /** Whether it runs under `sudo`, on a machine where that works. */
  readonly asRoot?: boolean;
  readonly inLoop: boolean;
  /** Whether this runs beside other commands, in a pipeline or in the background. */
  readonly concurrent: boolean;
  /**
   * For text that was parsed separately, as `bash -c`'s is, the span of the line to report in place
   * of its own positions.
   */
  readonly pin?: Span | undefined;
  /** What arrives on standard input, if it is known. */
  readonly input?: string | undefined;
}

/** The judging of one command in one state of the shell. */
export class Step {
  shell: Shell;
  context: Context;
  /** The program that findings are attributed to. */
  invocation: Invocation | undefined;
  /** Set by a command that can leave the shell in more than one state. */
  outcomes: readonly Shell[] | undefined;

  constructor(shell: Shell, context: Context) {
    this.shell = { ...shell, status: "either", output: undefined };
    this.context = context;
    context.analysis.budget.spend();
  }

  get analysis(): Analysis {
    return this.context.analysis;
  }

  spanOf(node: Located): Span {
    return this.context.pin ?? spanOf(node);
  }

  fieldOf(node: Located & { readonly text: string }): Field {
    return { text: node.text, span: this.spanOf(node) };
  }

  variable(name: string): string {
    const items = this.shell.variables.get(name)?.items;
    if (items?.length === 0 && name === "IFS") return " \t\n";
    return items ? (items[0] ?? "") : ANY;
  }

  flag(rule: RuleId, at: Field, subject = at.text): void {
    const finding = { rule: this.#applicable(rule), subject, span: at.span, by: this.invocation };
    this.analysis.findings.push(finding);
  }

  /** Like `flag`, but a pattern on the allow list cannot dismiss the finding. */
  flagDespiteAllowList(rule: RuleId, at: Field, subject = at.text): void {
    this.analysis.findings.push({ rule, subject, span: at.span });
  }

  /**
   * Entries name the rule for a sandbox with no network and no root. This picks the matching rule
   * where there are companions or `sudo`.
   */
  #applicable(rule: RuleId): RuleId {
    if (rule === "network" && this.analysis.machines) return "unknown-host";
    const needsRoot = rule === "privilege" || rule === "system-control";
    return needsRoot && this.context.asRoot ? "administers" : rule;
  }

  flagPath(rule: RuleId, at: Field, path: string | undefined): void {
    this.flag(rule, at, path === undefined ? at.text : this.analysis.bounds.describe(path));
  }

  record(effect: {
    kind: Effect["kind"];
    path?: string | undefined;
    from?: string | undefined;
    host?: string | undefined;
  }): DraftEffect {
    const { kind, path, from, host } = effect;
    const draft = { kind, ...(path && { path }), ...(from && { from }), ...(host && { host }) };
    this.analysis.effects.push(draft);
    return draft;
  }

  update(changes: Partial<Shell>): void {
    this.shell = { ...this.shell, ...changes };
  }

  changeFiles(change: (tree: Tree) => Tree): void {
    this.update({ tree: change(this.shell.tree) });
  }

  /** Does `work` on separately parsed text, and reports its findings at `span`. */
  pinned<Result>(span: Span, work: () => Result): Result {
    const outer = this.context;
    this.context = this.deeper({ pin: span });
    const result = work();
    this.context = outer;
    return result;
  }

  deeper(changes: Partial<Context> = {}): Context {
    if (this.context.depth >= LIMITS.nesting) throw new TooComplex();
    return { ...this.context, depth: this.context.depth + 1, ...changes };
  }

  /** Judges `$(…)`, backquotes or `<(…)`, and gives what is known of the text that results. */
  substitute(node: Located & { readonly script: ParsedScript | undefined }): string {
    const { script } = node;
    if (!script) throw new TooComplex();
    const pin = script.source === undefined ? this.context.pin : this.spanOf(node);
    const shells = this.context.walk(
      script,
      this.shell,
      this.deeper({ pin, input: undefined, inLoop: false }),
    );
    this.keepFilesOf(shells);
    const numeric = shells.every(({ output }) => output?.trimEnd() === NUMBER);
    return numeric && script.commands.length === 1 ? NUMBER : ANY;
  }

  /** Judges text as bash, starting from `shell`, and gives the states that it can end in. */
  interpret(
    source: Field,
    shell: Shell,
    calls = this.context.calls,
    input?: string,
  ): readonly Shell[] {
    this.analysis.budget.spend(source.text.length / 16);
    const parsed = parseBash(source.text);
    if ("script" in parsed) {
      const context = this.deeper({ pin: source.span, input, inLoop: false, calls });
      return this.context.walk(parsed.script, shell, context);
    }
    this.flag(parsed.fault.rule, source, parsed.fault.message);
    return [shell];
  }

  /** Judges a program that this one starts. Only its changes to files outlast it. */
  spawn(words: readonly Field[], shell = this.shell): void {
    const child = new Step({ ...shell, functions: new Map() }, this.deeper());
    this.context.invoke(child, words);
    this.keepFilesOf(child.outcomes ?? [child.shell]);
  }

  /** Judges text that this program gives to a new shell. */
  spawnShell(source: Field, parameters?: readonly string[], input?: string): void {
    if (!isKnown(source.text)) this.flag("runtime-program", source);
    // Unknown parts could complete the syntax, so a parse error in such text proves nothing.
    if (!isKnown(source.text) && "fault" in parseBash(source.text)) return;
    this.keepFilesOf(this.interpret(source, startShell(this.shell, parameters), [], input));
  }

  keepFilesOf(shells: readonly Shell[]): void {
    const [first = this.shell.tree, ...rest] = shells.map(({ tree }) => tree);
    this.update({ tree: rest.reduce((all, tree) => all.or(tree), first) });
  }
}
