// What a visitor downloads, for the test that limits it and the measurement that reports it.
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";

export function compressedSize(folder: string): number {
  return readdirSync(folder).reduce((sum, name) => sum + gzipSync(readFileSync(`${folder}/${name}`)).length, 0);
}
