// Runs Perfetto's WebAssembly trace processor, which is built to be a web worker, in a sandbox that looks like one.
// Usage: node perfetto_engine.cjs FOLDER < requests > replies. Both are TraceProcessorRpcStream messages.
const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

const read = (name) => fs.readFileSync(path.join(process.argv[2], path.basename(name)));

class XMLHttpRequest {
  open(_, name) {
    this.response = read(name);
  }
  send() {}
}

const worker = vm.createContext({
  ...{ XMLHttpRequest, TextDecoder, URL, Uint8Array, crypto, performance, setTimeout },
  console: new console.Console(process.stderr),
  location: { href: "file:///engine_bundle.js" },
  WorkerGlobalScope: class {},
});
vm.runInContext(`var self = globalThis; ${read("engine_bundle.js")}`, worker);

const port = { postMessage: (reply) => process.stdout.write(reply) };
worker.onmessage({ data: port });
setTimeout(() => port.onmessage({ data: fs.readFileSync(0) })); // the engine finishes starting in a promise
