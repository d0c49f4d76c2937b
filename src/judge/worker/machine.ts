import type { Program } from "../../protocol/program";
import {
  type Execution,
  type Heartbeat,
  type LoadRequest,
  type MemoryImage,
  type RunRequest,
  type RuntimeFiles,
  startOf,
} from "../execution";
import { importedModules } from "../imported-modules";
import { Recent } from "../recent";
import { Uncompiled } from "./bytecode-cache";
import { Devices } from "./devices";
import { capFileSpace, checkpointFiles, checkpointOpenFiles, writeFiles } from "./file-system";
import { Halt, haltFrom } from "./halt";
import {
  checkPasses,
  HARNESS_FILES,
  parseCoverage,
  parseReport,
  runValues,
  statements,
} from "./harness";
import { type Interpreter, startInterpreter } from "./interpreter";
import { cachePackageFile, LIBRARY_FILES, sharedImports, suitePasses } from "./libraries";
import { OutputMeter } from "./output-meter";
import type { PreparedCall } from "./prepared-call";
import { StallWatch } from "./stall-watch";
import { PACKAGES, WheelFiles } from "./wheel-files";

const SETUP_STEPS = 1e9;
/** The size of CPython's own. */
const OUTPUT_BUFFER = 2 ** 17;

interface Checkpoint {
  memory: MemoryImage;
  restoreFiles: () => void;
  /** Where the run goes on from an earlier one, and so has its streams already. */
  restoreDevices?: () => void;
}

/** One interpreter, put back as it was before every program and every test. */
export class Machine {
  private loaded: Checkpoint | Halt = new Halt("unsupported", "No program is loaded.");
  private readonly resetFileSpace: () => void;
  /** Holds each program's image in turn: fresh pages would cost more than the copy. */
  private spare?: MemoryImage;
  readonly base: Checkpoint;
  /** The base with packages or a tool's modules imported, by the statement that did it. */
  private readonly shared = new Recent<MemoryImage>(6);
  /** What the loaded program was built on: the base, or one of those. */
  private origin: MemoryImage;
  /** Set while a test file runs, whose tests may compare a file's time with the clock's. */
  fileTime?: () => number;
  private suite: LoadRequest["suite"];
  /** The loaded program, with one file of its tests collected; or why that failed. */
  private collected?: { key: string; start: Checkpoint | Execution };
  /** Of the loaded program. */
  private runCall!: PreparedCall;
  /** Whose files were put back last. */
  private filesOf?: Checkpoint;

  static async boot(
    files: RuntimeFiles,
    image: MemoryImage | undefined,
    onBeat: (heartbeat: Heartbeat) => void,
  ): Promise<Machine> {
    const [devices, wheels] = [new Devices(), new WheelFiles()];
    const python = await startInterpreter({
      wasm: files.wasm,
      initialise: !image,
      fillRandom: devices.fillRandom,
      clock: devices.clock,
      onFileCall: devices.noteFileCall,
      findExtension: wheels.findExtension,
      hasAddedWheels: () => wheels.showsAdded,
      onBeat: (stepsTaken) => onBeat({ stepsTaken }),
      prepareFiles(fs) {
        for (const path of ["/work", "/lib/python3.14/lib-dynload"]) fs.mkdirTree(path);
        writeFiles(fs, "/lib", { "python314.zip": files.stdlib });
        writeFiles(fs, "/lib/python3.14/site-packages", { ...HARNESS_FILES, ...LIBRARY_FILES });
        wheels.mount(fs);
        devices.mount(fs);
        devices.open(fs, "");
      },
    });
    return new Machine(python, devices, wheels, onBeat, image);
  }

  private constructor(
    private readonly python: Interpreter,
    private readonly devices: Devices,
    private readonly wheels: WheelFiles,
    private readonly onBeat: (heartbeat: Heartbeat) => void,
    image: MemoryImage | undefined,
  ) {
    this.resetFileSpace = capFileSpace(python.FS);
    if (image) python.restore(image);
    devices.bytecode.fill(() => {
      if (!python.run(image ? "pass" : statements.install, SETUP_STEPS)) {
        throw new Error("The judge's harness did not start.");
      }
    });
    python.FS.unlink("/dev/stdin");
    this.base = { memory: image ?? python.save(), restoreFiles: checkpointFiles(python.FS) };
    this.origin = this.base.memory;
  }

  load(request: LoadRequest): void {
    const { python } = this;
    const { program, groundwork } = request;
    const loading = [groundwork?.onLoad ?? [], statements.load(importedModules(program))];
    this.suite = request.suite;
    this.collected = undefined;
    // If an import is refused, the test that reaches it finds that out.
    const halt =
      this.importShared(request) ??
      (this.setUp(loading.flat().join("\n"), request) && this.setUp(statements.load([]), request));
    if (halt) {
      this.loaded = halt;
      return;
    }
    this.runCall = python.prepare(statements.run);
    this.spare = python.save(this.spare);
    this.placeFiles(program);
    this.loaded = { memory: this.spare, restoreFiles: checkpointFiles(python.FS) };
  }

  run(request: RunRequest): Execution {
    const { loaded } = this;
    if (loaded instanceof Halt) return { ...loaded, output: "", steps: 0 };
    const start = request.kind === "suite" ? this.collect(loaded, request) : loaded;
    if ("end" in start) return { ...start, steps: Math.min(start.steps, request.steps) };
    const first = this.attempt(start, request, false);
    if (first.end !== "stack-overflow") return first;
    const second = this.attempt(start, request, true);
    const isStillTooDeep =
      second.end === "stack-overflow" ||
      /^RecursionError|the interpreter/i.test(second.detail ?? "");
    return isStillTooDeep ? first : second;
  }

  private importShared(request: LoadRequest): Halt | undefined {
    this.wheels.show(request.wheels ?? []);
    this.origin = this.base.memory;
    const parts = [sharedImports(request, this.wheels), request.groundwork?.once];
    const statement = parts.filter(Boolean).join("\n");
    if (!statement) return undefined;
    const known = this.shared.get(statement);
    const halt = known ? undefined : this.setUp(statement, {});
    if (halt) return halt;
    this.origin = known ?? this.python.save();
    this.shared.set(statement, this.origin);
    return undefined;
  }

  /** Collecting runs the program's own code, so it is judged as a test is, but only once. */
  private collect(loaded: Checkpoint, request: RunRequest): Checkpoint | Execution {
    const { python, devices, suite } = this;
    const [text = ""] = request.text.split("::");
    const key = `${request.coverage} ${text}`;
    if (this.collected?.key === key) return this.collected.start;
    const steps = suite?.steps ?? request.steps;
    const ran = this.attempt(loaded, { ...request, kind: "collect", text, steps }, false);
    // The next try is given more time.
    if (ran.end === "out-of-time") return ran;
    const start =
      ran.end === "ok"
        ? {
            memory: python.save(),
            restoreFiles: checkpointOpenFiles(python.FS),
            restoreDevices: devices.checkpoint(ran.steps),
          }
        : ran;
    this.collected = { key, start };
    return start;
  }

  /** Most tests touch no file, and leave none to put back. */
  private resetFiles(start: Checkpoint, input: string, meter: OutputMeter): void {
    const { python, devices } = this;
    if (start.restoreDevices) {
      start.restoreFiles();
      start.restoreDevices();
    } else if (this.filesOf === start && devices.areFilesIntact) {
      devices.reopen(python.FS, input, meter);
    } else {
      start.restoreFiles();
      this.resetFileSpace();
      devices.open(python.FS, input, meter);
    }
    this.filesOf = start;
    this.resetFileSpace();
  }

  private placeFiles(program?: Program): void {
    this.filesOf = undefined;
    this.resetFileSpace();
    this.base.restoreFiles();
    writeFiles(this.python.FS, "/work", program?.files ?? {});
  }

  /** Runs our own code in a clean interpreter. Returns what stopped it, if anything did. */
  private setUp(statement: string, request?: Partial<LoadRequest>): Halt | undefined {
    const { python, devices, origin, base } = this;
    try {
      python.restore(origin);
      if (request?.memoryMiB)
        python.capMemory(request.memoryMiB, origin.heap.length - base.memory.heap.length);
      this.placeFiles(request?.program);
      devices.open(python.FS, "");
      const compiled = devices.bytecode.fill(() => python.run(statement, SETUP_STEPS));
      // Compiling leaves another heap than reading bytecode does.
      return compiled && request ? this.setUp(statement, request) : undefined;
    } catch (error) {
      return haltFrom(error);
    }
  }

  private attempt(start: Checkpoint, request: RunRequest, shallowStack: boolean): Execution {
    const { python, devices } = this;
    const { kind, text, steps, timed, graceMs = Infinity } = request;
    const isCheck = kind !== "input" && kind !== "call";
    python.restoreVariables(start.memory);
    const meter = new OutputMeter(request.output, python.stepsTaken);
    this.resetFiles(start, kind === "input" ? text : "", meter);
    if (shallowStack) python.useShallowStack();

    let halt: Halt | undefined;
    let hasPassed = false;
    if (this.suite) this.fileTime = () => devices.clock.dateAt(python.stepsTaken());
    try {
      // Whatever overflows a buffer of twice the limit ends the test, so no program can tell.
      const buffer = 2 * (request.output?.bytes ?? Infinity);
      if (buffer < OUTPUT_BUFFER) python.call("judge_harness", "narrow_output", buffer);
      const watches = { timed, stalls: new StallWatch(graceMs, this.onBeat) };
      if (kind === "check" || kind === "collect") this.runCall.discard();
      if (kind === "check") hasPassed = python.holds(checkPasses(request), steps, watches);
      else if (isCheck)
        hasPassed = python.holds(suitePasses(request, this.suite?.paths), steps, watches);
      else python.runPrepared(this.runCall.with(runValues(request)), steps, watches);
    } catch (error) {
      if (error instanceof Uncompiled) {
        this.onBeat({ isCompiling: true });
        const cacheFile = error.path.startsWith(PACKAGES) ? cachePackageFile : statements.cacheFile;
        this.setUp(cacheFile(error.path));
        this.onBeat({ isCompiling: false });
        if (devices.bytecode.has(error.path)) return this.attempt(start, request, shallowStack);
      }
      halt = haltFrom(error);
    }

    this.fileTime = undefined;
    const laps = python.laps();
    const report = parseReport(devices.report.text());
    // Leaving the process with status 0 is a normal end only for a program that reads input.
    if (halt?.end === "ok" && kind !== "input") halt = new Halt("crash", "The program exited.");
    // A program can write a report, so a check's pass is never taken from one.
    if (isCheck && !hasPassed && report.end === "ok") report.end = "crash";
    const end = halt?.end ?? (hasPassed ? "ok" : report.end);
    const output = kind === "input" ? devices.stdout.text() : report.value;
    return {
      end,
      output: end === "ok" ? output : startOf(output),
      detail: halt?.detail ?? report.detail,
      steps: Math.min(python.stepsTaken(), steps),
      coverage: request.coverage ? parseCoverage(report.lines) : undefined,
      ...(laps && { laps }),
    };
  }
}
