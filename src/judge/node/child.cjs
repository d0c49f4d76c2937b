// The whole of a judging process. The first message is the worker's script, which runs in a
// context that looks like a web worker and has no `process` or `require`.
const v8 = require("node:v8");
const vm = require("node:vm");

// V8 would otherwise give the interpreter's main loop its quick register allocator: 12% slower.
v8.setFlagsFromString("--no-turbo-use-mid-tier-regalloc-for-huge-functions");
// It would also optimise code that only the boot runs, which makes a short command a fifth slower.
v8.setFlagsFromString("--wasm-tiering-budget=30000000");

process.once("message", (script) => {
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  const web = { TextDecoder, TextEncoder, performance, setTimeout, clearTimeout };
  Object.assign(context, web, { WorkerGlobalScope: class {} });
  vm.runInContext(script, context);
  context.serve({
    postMessage: (data) => process.send(data),
    addEventListener: (_type, listener) => process.on("message", (data) => listener({ data })),
  });
});
