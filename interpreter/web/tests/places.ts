// Where the tests find the source and what has been built.
import { resolve } from "node:path";

export const root = resolve("../..");
/** It holds both the native program and the page. */
export const build = resolve(root, process.env.BUILD ?? "build");
