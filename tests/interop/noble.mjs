// noble.mjs DEGREE, as peers.sh describes. NODE_PATH says where the package is.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const noble = await import(createRequire(import.meta.url).resolve("@noble/post-quantum/falcon.js"));
const falcon = noble[`falcon${process.argv[2]}`];
const hex = (bytes) => Buffer.from(bytes).toString("hex");

for (const seed of readFileSync(0, "ascii").trim().split("\n")) {
    const start = performance.now();
    const { publicKey, secretKey } = falcon.keygen(Buffer.from(seed, "hex"));
    const microseconds = Math.round(1000 * (performance.now() - start));
    console.log(seed, hex(publicKey), hex(secretKey), microseconds);
}
