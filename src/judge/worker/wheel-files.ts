import { unzipSync } from "fflate";
import type { Fs, FsNode } from "pyodide/pyodide.asm.mjs";
import type { Wheel } from "../execution";
import { makeReadOnly } from "./file-system";
import { refusal } from "./host-calls";
import type { FindExtension } from "./linker";

export const PACKAGES = "/lib/packages";
const [FOLDER, FILE] = [0o040555, 0o100444];
const NO_SUCH_FILE = 44;
const EXTENSION = /\.so(\.\d+)*$/;

type Content = () => Uint8Array<ArrayBuffer>;
type Tree = Map<string, Tree | Content>;

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

/**
 * Shows each wheel as a read-only folder. A file gets its node only when it is looked up, and loses
 * it at the next restore, so the thousands that a test leaves alone cost it nothing.
 */
export class WheelFiles {
  private readonly trees = new Map<string, Tree>();
  private readonly extensions = new Map<string, () => WebAssembly.Module>();
  private readonly shown: Tree = new Map();
  showsAdded = false;

  /** From now on there are these wheels and no others. Each is unpacked file by file, on demand. */
  show(wheels: Wheel[]): void {
    this.shown.clear();
    this.showsAdded = wheels.some(({ isAdded }) => isAdded);
    for (const { id, bytes } of wheels) {
      if (bytes) this.trees.set(id, this.treeOf(id, bytes));
      this.shown.set(id, this.trees.get(id) as Tree);
    }
  }

  hasModule(name: string): boolean {
    const isIn = (tree: Tree | Content | undefined, [part = "", ...rest]: string[]): boolean =>
      tree instanceof Map &&
      (rest.length > 0 ? isIn(tree.get(part), rest) : tree.has(part) || tree.has(`${part}.py`));
    return [...this.shown.values()].some((tree) => isIn(tree, name.split(".")));
  }

  findExtension: FindExtension = (name) => {
    for (const [path, compiled] of this.extensions) {
      const isShown = this.shown.has(path.slice(PACKAGES.length).split("/")[1] as string);
      if (isShown && (path === name || path.endsWith(`/${name}`)))
        return { path, module: compiled() };
    }
    throw refusal("_dlopen_js");
  };

  mount(fs: Fs): void {
    const create = fs.filesystems.MEMFS.createNode as (...args: unknown[]) => FsNode;
    // Python lists a folder again when its time changes, and that would take steps.
    const timeless = { atime: 0, mtime: 0, ctime: 0 };
    const fill = (folder: FsNode, tree: Tree): void => {
      const lookup = (_parent: FsNode, name: string): FsNode => {
        const entry = tree.get(name);
        if (!entry) throw new fs.ErrnoError(NO_SUCH_FILE);
        const node = create(folder, name, entry instanceof Map ? FOLDER : FILE, 0);
        if (entry instanceof Map) fill(node, entry);
        else {
          const contents = entry();
          makeReadOnly(fs, Object.assign(node, timeless, { contents, usedBytes: contents.length }));
        }
        Object.assign(folder, timeless);
        return node;
      };
      const readdir = (): string[] => [".", "..", ...tree.keys()];
      Object.assign(folder, timeless, { mode: FOLDER });
      folder.node_ops = { ...folder.node_ops, lookup, readdir };
    };
    fs.mkdirTree(PACKAGES);
    fill(fs.lookupPath(PACKAGES).node, this.shown);
  }

  private treeOf(id: string, archive: Uint8Array): Tree {
    const root: Tree = new Map();
    const add = ({ name: path }: { name: string }): boolean => {
      const read = () =>
        unzipSync(archive, { filter: ({ name }) => name === path })[path] as ReturnType<Content>;
      const parts = path.split("/");
      const name = parts.pop();
      let folder = root;
      for (const part of parts) {
        if (!folder.has(part)) folder.set(part, new Map());
        folder = folder.get(part) as Tree;
      }
      if (name && EXTENSION.test(name)) {
        const compile = once(() => new WebAssembly.Module(read()));
        this.extensions.set(`${PACKAGES}/${id}/${path}`, compile);
        // C's dlopen would copy the file into the memory that every test restores.
        folder.set(name, () => new Uint8Array());
      } else if (name) folder.set(name, once(read));
      return false;
    };
    unzipSync(archive, { filter: add });
    return root;
  }
}
