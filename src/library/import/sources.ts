// From what a user gives (files, folders and archives) to files of rows.
import { sum } from "../../protocol/lists";
import { entryOf, Folder, type GivenFolder } from "../read/folder";
import { limitExpansion, limitSize, READ_LIMITS } from "../read/limits";
import { inflate, startsWith } from "../read/unpack";
import { listZip } from "../read/zip";
import { naming, UnreadableFile } from "../text";
import { layoutOf } from "./layouts/index";

const DATA_FILE = /\.(jsonl?|ndjson|csv|tsv|parquet|gz|zip)$/i;
const MOST_LAYERS = 2;

export type Source = File | GivenFolder;

export interface RowFile {
  file: File;
  /** The files beside it in its folder or archive, of which nothing was made. */
  unused?: string[];
}

/** Source files that make tasks become a file of rows, and go the way of any other. */
async function laidOut(folder: Folder): Promise<RowFile[]> {
  const layout = layoutOf(folder.paths);
  if (!layout) return [];
  const lines: Blob[] = [];
  for await (const row of layout.rows(folder)) lines.push(new Blob([`${JSON.stringify(row)}\n`]));
  const name = folder.name || folder.paths.filter((path) => folder.isUsed(path)).join(", ");
  return [{ file: new File(lines, name) }];
}

async function openFolder(folder: Folder, layers: number): Promise<RowFile[]> {
  const found = await laidOut(folder);
  // The data files among exercises are theirs, and no tables.
  for (const path of found.length > 0 ? [] : folder.unread) {
    if (!DATA_FILE.test(path)) continue;
    found.push(...(await open(new File([await folder.read(path)], folder.placeOf(path)), layers)));
  }
  const [first] = found;
  if (!first) {
    throw new UnreadableFile(
      "it holds no JSON, JSON Lines, CSV or Parquet file, and no programs with their tests. If it is a spreadsheet, save it as CSV.",
    );
  }
  first.unused = [...(first.unused ?? []), ...folder.unread.map((path) => folder.placeOf(path))];
  return found;
}

async function openZip(archive: File, layers: number): Promise<RowFile[]> {
  const entries = await listZip(archive, (count) => {
    if (count <= READ_LIMITS.archiveEntries) return;
    throw new UnreadableFile(`it holds over ${READ_LIMITS.archiveEntries} files.`);
  });
  return openFolder(new Folder(archive.name, entries, archive.size), layers);
}

/** An archive is told by its content. A plain file is its own. */
async function unpack(file: File, layers: number): Promise<RowFile[]> {
  limitSize("the file", file.size, READ_LIMITS.fileBytes);
  const isZip = await startsWith(file, "PK\x03\x04");
  if (!isZip && !(await startsWith(file, "\x1f\x8b"))) return [{ file }];
  if (layers === MOST_LAYERS) throw new UnreadableFile("it is packed more than twice over.");
  const found = await (isZip
    ? openZip(file, layers + 1)
    : open(new File([await inflate(file, "gzip")], file.name), layers + 1));
  limitExpansion(file.size, sum(found.map((each) => each.file.size)));
  return found;
}

const open = (file: File, layers: number): Promise<RowFile[]> =>
  naming(file.name, () => unpack(file, layers));

const folderOf = ({ name, files }: GivenFolder): Folder =>
  new Folder(
    name,
    files.map((file) => entryOf(file.name, file)),
  );

/** `onOpen` hears the name of each source as its turn comes. */
export async function* rowFilesOf(
  sources: readonly Source[],
  onOpen: (name: string) => void,
): AsyncGenerator<RowFile> {
  // Files given one by one may belong together, as a program and its tests do.
  const loose = folderOf({ name: "", files: sources.filter((each) => each instanceof File) });
  const [together] = await laidOut(loose);
  if (together) {
    const unused = loose.unread.filter((path) => !DATA_FILE.test(path));
    for (const path of unused) loose.account(path);
    yield { ...together, unused };
  }
  for (const source of sources) {
    onOpen(source.name);
    if (!(source instanceof File))
      yield* await naming(source.name, () => openFolder(folderOf(source), 0));
    else if (!loose.isUsed(source.name)) yield* await open(source, 0);
  }
}
