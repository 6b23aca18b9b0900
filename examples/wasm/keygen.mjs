// node keygen.mjs ntrugen.wasm [SCHEME [HEX-SEED]]
// Prints a key pair in PEM. docs/embedding.md says how to build ntrugen.wasm.
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";

// Each call has an instance of its own, so it can lay out the memory as it likes.
function makePair(module, scheme, seed) {
  const lib = new WebAssembly.Instance(module).exports;
  const take = (bytes) => {
    const address = lib.memory.grow(Math.ceil(bytes.length / 65536)) * 65536;
    new Uint8Array(lib.memory.buffer).set(bytes, address);
    return address;
  };
  const text = (start, end) => new TextDecoder().decode(lib.memory.buffer.slice(start, end));

  const capacity = lib.ntrugen_bytes_capacity();
  const workSize = lib.ntrugen_bytes_work_size();
  const [privateKey, publicKey, work] = [capacity, capacity, workSize].map((size) => take(new Uint8Array(size)));
  const sizes = take(new Uint8Array(Uint32Array.of(capacity, capacity).buffer));
  const name = take(new TextEncoder().encode(scheme + "\0"));
  try {
    const status = lib.ntrugen_bytes_keygen(
      privateKey, sizes, publicKey, sizes + 4, 0, name, take(seed), seed.length, 0n, work, workSize);
    if (status !== 0) {
      const message = lib.ntrugen_status_text(status);
      throw new Error(text(message, new Uint8Array(lib.memory.buffer).indexOf(0, message)));
    }
    const [privateSize, publicSize] = new Uint32Array(lib.memory.buffer, sizes, 2);
    return [text(privateKey, privateKey + privateSize), text(publicKey, publicKey + publicSize)];
  } finally {
    new Uint8Array(lib.memory.buffer).fill(0);
  }
}

const [path, scheme = "falcon-512", hex] = process.argv.slice(2);
if (hex !== undefined && !/^([0-9a-f]{2})+$/i.test(hex)) throw new Error("the seed is not in hex");
const seed = hex === undefined ? randomBytes(32) : Buffer.from(hex, "hex");
process.stdout.write(makePair(new WebAssembly.Module(readFileSync(path)), scheme, seed).join(""));
