// Unpacks ZIP and gzip files, with a limit on what they unpack to.
import { Gunzip, Inflate, unzipSync } from "fflate";
import type { Bytes, NamedBytes } from "../core/api";

const largestUnpacked = 64 << 20;
const mostFiles = 4096;
const deepestNesting = 3;

// A byte can stand for a thousand, so a bomb is caught within a few megabytes of the limit.
const blockSize = 4096;

function unpacked(stream: Inflate | Gunzip, packed: Bytes, limit: number, tooLarge: Error): Bytes {
  const parts: Uint8Array[] = [];
  let size = 0;
  stream.ondata = (part) => {
    size += part.length;
    if (size > limit) throw tooLarge;
    parts.push(part);
  };
  for (let at = 0; at < packed.length; at += blockSize) {
    stream.push(packed.subarray(at, at + blockSize), at + blockSize >= packed.length);
  }
  const whole = new Uint8Array(size);
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

export function inflated(packed: Bytes, limit: number, tooLarge: Error): Bytes {
  return unpacked(new Inflate(), packed, limit, tooLarge);
}

const gzipMark = [0x1f, 0x8b];
const zipMark = [0x50, 0x4b, 3, 4];
const startsWith = (bytes: Bytes, start: number[]) => start.every((byte, at) => bytes[at] === byte);

/** The files in an archive and in the archives within it. Any other file stands for itself. */
export function unpack(archive: NamedBytes): NamedBytes[] {
  const limits = `${largestUnpacked >> 20} MB in ${mostFiles} files`;
  const tooLarge = new RangeError(`${archive.name}: it unpacks to more than the limit of ${limits}`);
  let room = largestUnpacked;
  let count = 0;

  const filesIn = ({ name, bytes }: NamedBytes): NamedBytes[] | undefined => {
    if (startsWith(bytes, gzipMark)) {
      const content = unpacked(new Gunzip(), bytes, room, tooLarge);
      room -= content.length;
      return [{ name: name.replace(/\.gz$/i, ""), bytes: content }];
    }
    if (!startsWith(bytes, zipMark)) return undefined;
    // The library unpacks no more than the size that an entry claims.
    const files = unzipSync(bytes, {
      filter: (entry) => {
        room -= Math.max(entry.originalSize, entry.size);
        if (room < 0 || ++count > mostFiles) throw tooLarge;
        return !entry.name.endsWith("/") && !entry.name.startsWith("__MACOSX/");
      },
    });
    return Object.entries(files).map(([path, content]) => ({ name: path, bytes: content }));
  };
  const walk = (file: NamedBytes, depth: number): NamedBytes[] =>
    (depth < deepestNesting ? filesIn(file) : undefined)?.flatMap((inner) => walk(inner, depth + 1)) ?? [file];

  try {
    return walk(archive, 0);
  } catch (cause) {
    if (cause === tooLarge) throw tooLarge;
    throw new Error(`${archive.name}: the archive is cut short, damaged or packed in an unusual way`, { cause });
  }
}
