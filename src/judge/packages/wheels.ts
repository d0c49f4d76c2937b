import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { Interrupted } from "../../protocol/seams";
import type { Wheel } from "../execution";

export interface Package {
  version: string;
  file: string;
  sha256: string;
  bytes: number;
  /** Its top-level modules. */
  imports: string[];
  depends: string[];
}

export type PackageIndex = Record<string, Package>;

export interface PackageSource {
  index(): Promise<PackageIndex>;
  /** Throws unless the bytes have the package's hash. */
  read(entry: Package): Promise<Uint8Array>;
}

/** What the build fetches for tasks to name. */
export const SHIPPED = ["numpy", "pytest", "sortedcontainers"];

/** The spelling by which pip tells packages apart. */
export const packageName = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, "-");

export const hashOfFile = (bytes: Uint8Array): string => bytesToHex(sha256(bytes));

export function verified(bytes: Uint8Array, pinned: Pick<Package, "file" | "sha256">): Uint8Array {
  if (hashOfFile(bytes) === pinned.sha256) return bytes;
  throw new Error(`${pinned.file} is not the file that was pinned: its hash differs.`);
}

/** The packages, and all that they need. Those that the index lacks are named too. */
export function withDependencies(
  names: Iterable<string>,
  index: Record<string, Pick<Package, "depends">>,
): string[] {
  const all = new Set(names);
  for (const name of all) for (const needed of index[name]?.depends ?? []) all.add(needed);
  return [...all];
}

/** What to do about packages that this copy lacks. */
export function remedyFor(names: string[]): string {
  const others = names.filter((name) => !SHIPPED.includes(name));
  return others.length > 0
    ? `Add ${others.length > 1 ? "them" : "it"} with: hintladder packages --add ${others.join(" ")}`
    : "The build fetches them with pip: install it, and run npm run build.";
}

/** Fetches each wheel when a task first needs it. A failure can be retried. */
export class Wheels {
  private listed?: Promise<PackageIndex>;
  private readonly fetched = new Map<string, Promise<Uint8Array>>();

  constructor(private readonly source?: PackageSource) {}

  index(): Promise<PackageIndex> {
    this.listed ??= (this.source?.index() ?? Promise.resolve({})).then(
      (index) => Object.assign(Object.create(null), index),
      (error: Error) => {
        this.listed = undefined;
        throw new Interrupted("platform", `The packages could not be listed: ${error.message}`);
      },
    );
    return this.listed;
  }

  async of(names: string[]): Promise<Wheel[]> {
    const index = await this.index();
    const all = withDependencies(names, index);
    const missing = all.filter((name) => !index[name]);
    if (missing.length > 0) {
      const lack = `The task needs packages that this copy of Hintladder lacks: ${missing.join(", ")}.`;
      throw new Interrupted("platform", `${lack} ${remedyFor(missing)}`);
    }
    const shipped = withDependencies(SHIPPED, index);
    const wheels = all.map(async (name) => {
      const entry = index[name] as Package;
      const id = `${name}-${entry.sha256.slice(0, 12)}`;
      const preloaded = names.includes(name) ? entry.imports : [];
      return {
        id,
        preloaded,
        isAdded: !shipped.includes(name),
        bytes: await this.bytesOf(name, entry),
      };
    });
    return Promise.all(wheels);
  }

  private bytesOf(name: string, entry: Package): Promise<Uint8Array> {
    const bytes =
      this.fetched.get(name) ??
      (this.source as PackageSource).read(entry).catch((error: Error) => {
        this.fetched.delete(name);
        throw new Interrupted("platform", `${name} could not be loaded: ${error.message}`);
      });
    this.fetched.set(name, bytes);
    return bytes;
  }
}
