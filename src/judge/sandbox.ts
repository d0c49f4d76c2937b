import type { Endpoint } from "comlink";
import type { MemoryImage, RuntimeFiles } from "./execution";
import type { PackageSource } from "./packages/wheels";
import type { ProjectHost } from "./projects/project-runner";
import type { ReferenceStore } from "./references";

/** A contained place where the worker's script runs. */
export interface Sandbox {
  endpoint: Endpoint;
  /** Settles, with the reason, if the sandbox dies by itself. */
  died: Promise<string>;
  destroy(): void;
}

/** Keeps the booted interpreter for the next visit. It never fails: a miss only costs time. */
export interface SnapshotStore {
  read(): Promise<MemoryImage | undefined>;
  write(image: MemoryImage): Promise<void>;
}

/** What differs between the page and the command line. */
export interface Platform {
  /** Of the interpreter, for messages; Python if there is none. */
  name?: string;
  loadRuntime(): Promise<RuntimeFiles>;
  openSandbox(): Promise<Sandbox>;
  snapshots?: SnapshotStore;
  references?: ReferenceStore;
  packages?: PackageSource;
  /** The same sandboxes, with QuickJS in them. */
  javascript?: Platform;
  /** Absent where a Node project cannot be run safely. */
  projects?: ProjectHost;
}
