// What one command keeps for the next. A file that is missing, damaged or cannot be written only costs time.
import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { MemoryImage } from "../execution";
import type { ReferenceRuns } from "../prepare";
import { KEPT_MS } from "../references";
import type { Platform } from "../sandbox";

const DIGEST_BYTES = 32;
const OURS = /^(python|reference)-[\w-]+\.cache$/;

const digestOf = (data: string | Uint8Array): Buffer => createHash("sha256").update(data).digest();

class CacheFolder {
  private tidied?: Promise<void>;

  constructor(private readonly folder: string) {}

  async read<Value>(name: string): Promise<Value | undefined> {
    try {
      const bytes = await readFile(join(this.folder, `${name}.cache`));
      const body = bytes.subarray(DIGEST_BYTES);
      return digestOf(body).equals(bytes.subarray(0, DIGEST_BYTES)) ? deserialize(body) : undefined;
    } catch {
      return undefined;
    }
  }

  async write(name: string, value: unknown): Promise<void> {
    try {
      this.tidied ??= this.tidy();
      await this.tidied;
      const [body, draft] = [serialize(value), join(this.folder, `${name}-${randomUUID()}.cache`)];
      await writeFile(draft, [digestOf(body), body]);
      await rename(draft, join(this.folder, `${name}.cache`));
    } catch {
      // The next command does the work again.
    }
  }

  private async tidy(): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    const names = (await readdir(this.folder)).filter((name) => OURS.test(name));
    await Promise.allSettled(
      names.map(async (name) => {
        const path = join(this.folder, name);
        if (Date.now() - (await stat(path)).mtimeMs > KEPT_MS) await rm(path);
      }),
    );
  }
}

/** Each file is for the worker's script that made it, under the same Node. */
export function folderCache(workerScript: string): Pick<Platform, "snapshots" | "references"> {
  const { HINTLADDER_CACHE: chosen, XDG_CACHE_HOME: caches } = process.env;
  if (chosen === "off") return {};
  const files = new CacheFolder(chosen || join(caches || join(homedir(), ".cache"), "hintladder"));
  const maker = digestOf(workerScript + process.version).toString("hex", 0, 8);
  return {
    snapshots: {
      read: () => files.read<MemoryImage>(`python-${maker}`),
      write: (image) => files.write(`python-${maker}`, image),
    },
    references: {
      read: (key) => files.read<ReferenceRuns>(`reference-${maker}-${key}`),
      write: (key, runs) => files.write(`reference-${maker}-${key}`, runs),
    },
  };
}
