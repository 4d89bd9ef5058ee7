import type { Recipe } from '../../images/recipes/recipe.ts';
import type { Execution } from '../../images/sandbox/command.ts';
import type { Sandboxes } from '../../images/sandboxes.ts';
import type { Program } from '../../oracle/execute.ts';
import type { Brief, Example, TargetGuide } from '../../specs/brief.ts';
import type { Port } from '../../specs/port.ts';
import type { Diagnosis, Rule } from '../../specs/results/attempt.ts';
import type { Languages } from '../../specs/suite/read.ts';
import type { FunctionTask, Input, Limits, ScriptTask } from '../../specs/suite/task.ts';
import type { PortGraph } from './graph.ts';

export interface Build {
  /** What the judge's container gets at `PORT_ROOT`. It is absent if the port does not build. */
  product?: Port;
  /** The compiler's messages, for a person. */
  log: string;
  /** The same messages as the compiler gave them, for the diagnosis. */
  diagnostics: string;
}

/** How the files of a port are found and parsed. */
export interface Reader {
  /** The usual entry file. */
  entry: string;
  /** Matches the paths of source files. */
  sourceFile: RegExp;
  /** Adds all that the entry reaches. No content of a port may make it throw. */
  fillGraph(port: Port, graph: PortGraph): Promise<void>;
}

/** What the judge needs to build a port, run it and explain its failure. */
export interface Toolchain extends Reader {
  images: { workspace: Recipe; judge: Recipe; build?: Recipe };
  /** Whether the build's product is a program that the kernel must execute. */
  isCompiled: boolean;
  /** Every file that can serve as the entry. Messages name them, and a folder that holds one is taken for a port. */
  entryFiles: string[];
  hasEntry(port: Port): boolean;
  /** `task` is the id that labels the build's container. */
  build(port: Port, sandboxes: Sandboxes, task: string): Promise<Build>;
  program(port: Port, task: { limits: Limits; forbid: string[] }): Program;
  /** Matches what the runtime prints when it gives up for want of memory before the limit stops it. */
  outOfMemory: RegExp;
  /** Matches what the runtime prints when recursion goes too deep. */
  stackOverflow: RegExp;
  /** Matches where a source file's own tests begin, once its whitespace is removed. `null` if tests lie apart. */
  inlineTests: RegExp | null;
  /** Explains a failed build. A build sees no case, so the compiler may be quoted. */
  diagnoseBuild(graph: PortGraph, diagnostics: string): Diagnosis;
  /** Names a fault of the source that the runtime's words point to, if any. Those words must never be quoted. */
  diagnoseRun(graph: PortGraph, stderr: string, unexpectedOutput: string): Diagnosis | undefined;
  /** The path and line that one line of a stack trace names, if it is a frame. */
  stackFrame: (text: string) => { path: string; line: number } | undefined;
}

/** Built-ins that no port may use. */
export interface Ban {
  rule: Rule;
  names: string[];
  /** Ends the sentence "uses NAME, …". */
  reason: string;
}

/** What a target does otherwise on another release of its runtime. */
export type Runtime = Pick<Toolchain, 'images' | 'program'>;

/** A language that port tasks are written in. */
export interface Target extends Toolchain {
  guide: TargetGuide;
  /** The releases that `--runtime` can name, if there is a choice. The default one is `null`. */
  runtimes?: Record<string, Runtime | null>;
  bans: Ban[];
  /** Whether an entry of a task's `forbid` names a built-in of this language. */
  isBuiltIn(entry: string): boolean;
  /** Whether a ban or an entry of `forbid` takes in the built-in that a port uses. */
  covers(entry: string, used: string): boolean;
  /** The repository's path of a Bash file that defines `build_port` for an exported Harbor task. */
  harborScript: string;
  /** How a port in the layout of RepoZero's runners is read. */
  upstream: {
    /** The file that upstream would run for the task of this name. `undefined` means the usual entry. */
    entryOf(port: Port, task: string): string | undefined;
    /** For an entry that may lie apart in `testfiles/`: its extension, and the paths that a file names. */
    testFiles: { extension: string; pathsNamedIn(path: string, code: Buffer): string[] } | null;
  };
}

/** A candidate function, put into its check script and ready to run. */
export interface LoadedScript {
  build: Build;
  /** Runs the script's opening and then each input's stdin, all in one process. Without a product it gives nothing. */
  execute(steps: readonly Input[]): Promise<Execution[]>;
}

/** Which steps follow a check script's opening: its hidden tests, or the examples in the function's docstring. */
export type ScriptSteps = 'tests' | 'examples';

/** The language that function tasks are written in. A port of such a task is one file with a candidate function. */
export interface FunctionTarget {
  read: Languages['readFunction'];
  toolchain(task: FunctionTask): Toolchain;
  /** The interpreter alone, and the interpreter with the task's whole library. */
  images(task: FunctionTask): { interpreter: Recipe; repository: Recipe };
  brief(task: FunctionTask, examples: Example[]): Brief;
  /** The original function as a port, which must pass. */
  originalPort(task: FunctionTask): Port;
  /** A function that ends its process at once, which must fail. */
  exitingPort(task: FunctionTask): Port;
  /** The candidate in a chat model's reply. The port is empty if there is none. */
  portInReply(task: FunctionTask, reply: string): Port;
  /** The same for a base model's text, which holds the prompt and then its completion. */
  portInCompletion(task: FunctionTask, completion: string): Port;
  dependencyInvocationRate(task: FunctionTask, port: Port): number | undefined;
  /** A step that passes if the module loads, and the steps that the function's docstring gives as examples. */
  exampleSteps(task: ScriptTask): { loads: Input; docstring: Input[] };
  /** What a test of a check script gives as its output when it passes. */
  passedOutput: Buffer;
  withScript<T>(
    sandboxes: Sandboxes,
    task: ScriptTask,
    steps: ScriptSteps,
    port: Port,
    work: (script: LoadedScript) => Promise<T>,
  ): Promise<T>;
}
