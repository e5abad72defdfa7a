// A project as the fragment of a link: "v1=", then its JSON, deflated, in base64url. A browser sends no fragment to
// the server.
import { deflateSync, strFromU8, strToU8 } from "fflate";
import { inflated } from "./archive";
import { type Project, fromBase64, readProject, toBase64, toJson } from "./project";

/** Browsers take about a million characters in an address. */
const longestFragment = 1_000_000;
const largestContent = 8 << 20;

export function fragmentFor(project: Project): string {
  const json = strToU8(toJson(project));
  const packed = toBase64(deflateSync(json, { level: 9 }));
  if (json.length > largestContent || packed.length > longestFragment) {
    throw new Error("This is too much for a link. Download it as a player instead.");
  }
  return `#v1=${packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Nothing, if the fragment is no link of ours. */
export function projectIn(fragment: string): Project | undefined {
  const [, version, packed = ""] = /^#v(\d+)(?:=|%3D|$)(.*)/i.exec(fragment) ?? [];
  if (!version) return undefined;
  if (version !== "1") throw new Error("This link was made by a later version of the page, and cannot be opened here.");
  const tooLarge = new RangeError(`This link holds more than the limit of ${largestContent >> 20} MB.`);
  if (packed.length > longestFragment) throw new Error("This link is longer than the limit of a million characters.");
  try {
    // A sentence's full stop or bracket often comes along.
    const base64 = packed
      .replace(/[.,;)\]>]+$/, "")
      .replaceAll("-", "+")
      .replaceAll("_", "/");
    return readProject(JSON.parse(strFromU8(inflated(fromBase64(base64), largestContent, tooLarge))));
  } catch (cause) {
    if (cause === tooLarge) throw tooLarge;
    throw new Error("This link is cut short or damaged. Ask for it again, and copy all of it.", { cause });
  }
}
