// node runtime.mjs PROGRAM.wasm: what runtime.c is to a microcontroller.
import { readFileSync } from "node:fs";

let input = readFileSync(0);
const output = [];
const view = (address, size) => new Uint8Array(program.memory.buffer, address, size);
const env = {
  bare_read(address, size) {
    if (input.length < size) return false;
    view(address, size).set(input.subarray(0, size));
    input = input.subarray(size);
    return true;
  },
  bare_write: (address, size) => output.push(view(address, size).slice()),
};
const program = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(process.argv[2])), { env }).exports;
process.exitCode = program.main();
process.stdout.write(Buffer.concat(output));
