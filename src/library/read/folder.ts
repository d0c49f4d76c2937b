import { naturalOrder } from "../../protocol/lists";
import { decodeText, naming } from "../text";
import { limitExpansion, limitSize, READ_LIMITS } from "./limits";
import type { Entry } from "./zip";

/** A folder as a picker or the command gives it. Each file is named by its path inside. */
export interface GivenFolder {
  name: string;
  files: File[];
}

/** The files of a folder or an archive. It knows which of them nobody has read. */
export class Folder {
  private readonly entries: Map<string, Entry>;
  private readonly used = new Set<string>();
  private unpacked = 0;

  /** `packedSize` is that of an archive. */
  constructor(
    readonly name: string,
    entries: readonly Entry[],
    private readonly packedSize = Infinity,
  ) {
    const files = entries.filter(({ path }) => !/\/$|(^|\/)(__MACOSX\/|\._)/.test(path));
    const sorted = files.sort((a, b) => naturalOrder(a.path, b.path));
    this.entries = new Map(sorted.map((entry) => [entry.path, entry]));
  }

  get paths(): string[] {
    return [...this.entries.keys()];
  }

  /** Hidden files are nobody's work, so they are not listed. */
  get unread(): string[] {
    return this.paths.filter((path) => !this.used.has(path) && !/(^|\/)\.(?!\.?\/)/.test(path));
  }

  isUsed(path: string): boolean {
    return this.used.has(path);
  }

  has(path: string): boolean {
    return this.entries.has(path);
  }

  /** The path as the user knows it. */
  placeOf(path: string): string {
    return this.name ? `${this.name}/${path}` : path;
  }

  /** For a file that gets a line of the report without being read. */
  account(path: string): void {
    this.used.add(path);
  }

  /** For a file that was read, and proved to be of no use. */
  leaveUnused(path: string): void {
    this.used.delete(path);
  }

  async read(path: string): Promise<Blob> {
    const entry = this.entries.get(path) as Entry;
    this.account(path);
    this.unpacked += entry.size;
    limitExpansion(this.packedSize, this.unpacked);
    return entry.read();
  }

  async text(path: string): Promise<string> {
    limitSize(path, this.entries.get(path)?.size ?? 0, READ_LIMITS.recordBytes);
    const bytes = new Uint8Array(await (await this.read(path)).arrayBuffer());
    return naming(this.placeOf(path), () => decodeText(bytes).replace(/\r\n?/g, "\n"));
  }
}

export async function givenFolder(name: string, entries: readonly Entry[]): Promise<GivenFolder> {
  const files: File[] = [];
  for (const { path, read } of entries) files.push(new File([await read()], path));
  return { name, files };
}

export const entryOf = (path: string, file: Blob): Entry => ({
  path,
  size: file.size,
  read: async () => file,
});
