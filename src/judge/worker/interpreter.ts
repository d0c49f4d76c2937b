// Every use of Pyodide's private hooks is here, in file-system.ts or in prepared-call.ts; test/judge guards an upgrade.
import createPyodideModule, { type Fs } from "pyodide/pyodide.asm.mjs";
import type { MemoryImage } from "../execution";
import type { Clock } from "./clock";
import { Halt } from "./halt";
import { gateHostCalls, type HostCall, refusal, watchFileCalls } from "./host-calls";
import { type FindExtension, Linker, type Links, NO_LINKS } from "./linker";
import { type ObjectApi, PreparedCall } from "./prepared-call";
import type { StallWatch } from "./stall-watch";

const MIB = 2 ** 20;
/** The interpreter's own heap, which a program's memory limit does not count. */
const RUNTIME_BYTES = 8 * MIB;
/** CPython winds its signal clock back to this when it runs down. */
const CLOCK_REWOUND = 50;
const STEPS_PER_BEAT = 250_000;
const STEPS_PER_LAP = 200;
/** The stack that is in use when Python is not running. */
const LIVE_STACK = 4096;
const SHALLOW_STACK = 32 * 1024;
/** CPython's `Py_eval_input` and `PyBUF_WRITE`. */
const EXPRESSION = 258;
const WRITABLE = 0x200;

interface Exports extends ObjectApi {
  __indirect_function_table: WebAssembly.Table;
  _Py_emscripten_signal_clock: WebAssembly.Global;
  Py_EMSCRIPTEN_SIGNAL_HANDLING: WebAssembly.Global;
  /** The name of a C++ type, and the last of the constants, which the linker puts first. */
  _ZTSSt16invalid_argument: WebAssembly.Global;
  malloc(bytes: number): number;
  sbrk(bytes: number): number;
  malloc_set_footprint_limit(bytes: number): number;
  emscripten_stack_get_base(): number;
  emscripten_stack_get_end(): number;
  emscripten_stack_get_current(): number;
  _emscripten_stack_restore(pointer: number): void;
  _Py_TrueStruct: WebAssembly.Global;
  PyRun_SimpleString(source: number): number;
  PyRun_String(source: number, start: number, globals: number, locals: number): number;
  PyDict_New(): number;
  PyDict_SetItemString(dict: number, key: number, value: number): number;
  PyMemoryView_FromMemory(start: number, size: number, flags: number): number;
  PyThreadState_Get(): number;
  PyUnstable_ThreadState_SetStackProtection(state: number, start: number, size: number): number;
}

export interface InterpreterOptions {
  wasm: Uint8Array<ArrayBuffer>;
  /** False when an image will be restored over it. */
  initialise: boolean;
  prepareFiles(fs: Fs): void;
  fillRandom(bytes: Uint8Array): void;
  clock: Clock;
  onFileCall(): void;
  findExtension: FindExtension;
  hasAddedWheels(): boolean;
  onBeat(stepsTaken: number): void;
}

export interface Watches {
  timed?: boolean;
  stalls?: StallWatch;
}

export type Interpreter = Awaited<ReturnType<typeof startInterpreter>>;

function copyOf(bytes: Uint8Array, spare?: Uint8Array): Uint8Array {
  if (!spare || spare.buffer.byteLength < bytes.length) return bytes.slice();
  const copy = new Uint8Array(spare.buffer, 0, bytes.length);
  copy.set(bytes);
  return copy;
}

/** C's memcpy takes a slower way with megabytes at once: pieces are about a fifth faster. */
function copyInto(memory: Uint8Array, bytes: Uint8Array, start: number): void {
  const piece = MIB / 4;
  for (let at = 0; at < bytes.length; at += piece)
    memory.set(bytes.subarray(at, at + piece), start + at);
}

/** Starts bare CPython. Pyodide's bootstrap, which would bridge it to JavaScript, never runs. */
export async function startInterpreter(options: InterpreterOptions) {
  let wasm!: Exports;
  let env!: WebAssembly.ModuleImports;
  let booted = false;
  const steps = { budget: 0, issued: 0 };
  /** In a timed run, when each lap began. */
  let lapStarts: number[] | undefined;
  let stalls: StallWatch | undefined;
  /** Of the table as it starts, which never changes. Looking into the table itself is slow. */
  let ownFunctions: HostCall[] = [];

  const bytes = (): Uint8Array => new Uint8Array(wasm.memory.buffer);
  const cell = (address: WebAssembly.Global): Int32Array =>
    new Int32Array(wasm.memory.buffer, address.value, 1);
  let clockView: Int32Array = new Int32Array();
  /** Long arithmetic asks for this at every turn, so the view is kept until growing memory empties it. */
  function signalClock(): Int32Array {
    if (clockView.length === 0) clockView = cell(wasm._Py_emscripten_signal_clock);
    return clockView;
  }
  const stepsLeft = (): number => (signalClock()[0] ?? 0) - CLOCK_REWOUND;

  const stepsTaken = (): number => (booted ? Math.max(0, steps.issued - stepsLeft()) : 0);

  function windClock(): void {
    lapStarts?.push(performance.now());
    const slice = Math.min(lapStarts ? STEPS_PER_LAP : STEPS_PER_BEAT, steps.budget - steps.issued);
    steps.issued += slice;
    signalClock()[0] = slice + CLOCK_REWOUND;
  }

  function startCounting(budget: number, watches: Watches): void {
    lapStarts = watches.timed ? [] : undefined;
    stalls = watches.stalls;
    Object.assign(steps, { budget, issued: 0 });
    cell(wasm.Py_EMSCRIPTEN_SIGNAL_HANDLING)[0] = 1;
    windClock();
  }

  const mayWriteAnywhere = (): boolean => linker.state !== NO_LINKS || options.hasAddedWheels();

  function hooks(host: Record<string, HostCall>): Record<string, HostCall> {
    const noValue = Symbol();
    return {
      ...options.clock.hostCalls(host, () => new DataView(wasm.memory.buffer), stepsTaken),
      Jsv_GetError_import: () => noValue,
      JsvError_Check: (value) => value === noValue,
      // Regular expressions and long arithmetic call this too, with the clock still running.
      _Py_CheckEmscriptenSignals_Helper() {
        if (stepsLeft() > 0) {
          stalls?.poll(stepsTaken);
          return 0;
        }
        if (steps.issued >= steps.budget) throw new Halt("out-of-steps");
        if (steps.issued % STEPS_PER_BEAT === 0) options.onBeat(steps.issued);
        windClock();
        return 0;
      },
      // Where the engine lacks WebAssembly GC, as Node 20 does, Python calls its own C functions through this.
      _PyEM_TrampolineCall_JS(pointer: number, first: number, second: number, third: number) {
        const callee: HostCall =
          ownFunctions[pointer] ?? wasm.__indirect_function_table.get(pointer);
        if (pointer < ownFunctions.length) ownFunctions[pointer] = callee;
        return callee(first, second, third);
      },
      _dlopen_js: (handle: number) => linker.open(handle >>> 0),
      _dlsym_js: (handle: number, name: number) => linker.lookUp(handle >>> 0, name),
      // ctypes tries this out as it is imported. It can call nothing, but it writes to any address,
      // so it is there only for extensions, and for a user's wheels: sympy imports it, for one.
      ffi_closure_alloc_js(size: number) {
        if (!mayWriteAnywhere()) throw refusal("ffi_closure_alloc_js");
        return wasm.malloc(size);
      },
      ffi_closure_free_js() {},
      random_get(pointer: number, length: number) {
        options.fillRandom(bytes().subarray(pointer, pointer + length));
        return 0;
      },
    };
  }

  const compiled = await WebAssembly.compile(options.wasm);
  // Emscripten would wait for ever for an instance that cannot be made, as when memory is short.
  let fail!: (error: unknown) => void;
  const failed = new Promise<never>((_resolve, reject) => {
    fail = reject;
  });
  const created = createPyodideModule({
    API: { config: {}, runtimeEnv: {}, lockFilePromise: new Promise(() => {}) },
    thisProgram: "python",
    noFSInit: true,
    noInitialRun: !options.initialise,
    preRun: [
      (module: { FS: Fs; ENV: Record<string, string> }) => {
        // Inspect mode keeps the interpreter alive after main; the rest must not vary by browser.
        const fixed = { PYTHONINSPECT: "1", PYTHONHASHSEED: "0", LANG: "C.UTF-8", HOME: "/work" };
        Object.assign(module.ENV, fixed);
        options.prepareFiles(module.FS);
      },
    ],
    instantiateWasm(
      imports: WebAssembly.Imports & { env: Record<string, HostCall> },
      done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ) {
      const ours = hooks(imports.env);
      env = gateHostCalls(watchFileCalls(imports.env, options.onFileCall), ours, () => booted);
      const gated = { ...imports, env, wasi_snapshot_preview1: env };
      WebAssembly.instantiate(compiled, gated)
        .then((instance) => {
          wasm = instance.exports as unknown as Exports;
          ownFunctions = Array(wasm.__indirect_function_table.length);
          done(instance, compiled);
        })
        .catch(fail);
    },
  });
  const emscripten = await Promise.race([created, failed]);
  const { FS, stringToNewUTF8 } = emscripten;
  const symbolOf = (name: string): unknown => wasm[name as keyof Exports] ?? env[name];
  const linker: Linker = new Linker(emscripten, symbolOf, options.findExtension);
  /** Of each image that was saved here. One from another worker has none. */
  const links = new WeakMap<MemoryImage, Links>();
  booted = true;

  const stackPointer = wasm.emscripten_stack_get_current();
  const stackBase = wasm.emscripten_stack_get_base();
  const heapStart = stackBase - LIVE_STACK;
  const heapEnd = (): number => wasm.sbrk(0) >>> 0;
  const constantsEnd: number = wasm._ZTSSt16invalid_argument.value;

  function restoreFrom(start: number, image: MemoryImage): void {
    const { data, heap } = image;
    linker.state = links.get(image) ?? NO_LINKS;
    const memory = bytes();
    memory.fill(0, heapStart + heap.length, heapEnd());
    copyInto(memory, data.subarray(start), start);
    copyInto(memory, heap, heapStart);
    wasm._emscripten_stack_restore(stackPointer);
  }

  return {
    FS,
    stepsTaken,
    constantsEnd,

    /** The laps of the timed run that has just ended. */
    laps(): number[] | undefined {
      const now = performance.now();
      return lapStarts?.map((start, lap, starts) => (starts[lap + 1] ?? now) - start);
    },

    /** The allocator keeps the cap in memory, so it is saved and restored with the rest. */
    capMemory(mebibytes: number, packageBytes = 0): void {
      wasm.malloc_set_footprint_limit(RUNTIME_BYTES + packageBytes + mebibytes * MIB);
    },

    /** Overwrites `spare` where it is large enough. */
    save(spare?: MemoryImage): MemoryImage {
      const image = {
        data: copyOf(bytes().subarray(0, wasm.emscripten_stack_get_end()), spare?.data),
        heap: copyOf(bytes().subarray(heapStart, heapEnd()), spare?.heap),
      };
      links.set(image, linker.state);
      return image;
    },

    restore: (image: MemoryImage): void => restoreFrom(0, image),

    /**
     * Leaves out the C constants, which are half of the image and which CPython never writes.
     * numpy and ctypes let Python write to any address.
     */
    restoreVariables: (image: MemoryImage): void =>
      restoreFrom(mayWriteAnywhere() ? 0 : constantsEnd, image),

    /** Makes CPython free long chains of objects in a loop instead of by recursion. */
    useShallowStack(): void {
      const start = stackBase - SHALLOW_STACK;
      wasm.PyUnstable_ThreadState_SetStackProtection(
        wasm.PyThreadState_Get(),
        start,
        SHALLOW_STACK,
      );
    },

    /** False if Python raised. After a throw, restore before the next call. */
    run(statement: string, stepBudget: number, watches: Watches = {}): boolean {
      startCounting(stepBudget, watches);
      return wasm.PyRun_SimpleString(stringToNewUTF8(statement)) === 0;
    },

    prepare: (statement: string) => new PreparedCall(wasm, stringToNewUTF8, statement),

    /** As `run`, with nothing to parse. */
    runPrepared(start: () => void, stepBudget: number, watches: Watches): void {
      startCounting(stepBudget, watches);
      start();
    },

    /** Calls a function of a module that is imported already. Its steps are nobody's. */
    call(module: string, name: string, value: number): void {
      startCounting(STEPS_PER_BEAT, {});
      const owner = wasm.PyImport_AddModuleRef(stringToNewUTF8(module));
      const callee = wasm.PyObject_GetAttrString(owner, stringToNewUTF8(name));
      if (!wasm.PyObject_CallOneArg(callee, wasm.PyLong_FromLong(value))) wasm.PyErr_Print();
    },

    /** Whether an expression is `True`. Its one name, `counter`, is the bytes of the step counter. */
    holds(expression: string, stepBudget: number, watches: Watches): boolean {
      const names = wasm.PyDict_New();
      const address = wasm._Py_emscripten_signal_clock.value;
      const counter = wasm.PyMemoryView_FromMemory(address, 4, WRITABLE);
      wasm.PyDict_SetItemString(names, stringToNewUTF8("counter"), counter);
      startCounting(stepBudget, watches);
      const value = wasm.PyRun_String(stringToNewUTF8(expression), EXPRESSION, names, names);
      return value === wasm._Py_TrueStruct.value;
    },
  };
}
