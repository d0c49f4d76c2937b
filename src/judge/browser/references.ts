import { type IDBPDatabase, openDB } from "idb";
import { KEPT_MS, type ReferenceStore } from "../references";
import { patiently } from "./snapshots";

const DATABASE = "hintladder-references";
const STORE = "runs";

function withDatabase<T>(work: (db: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
  const working = async (): Promise<T> => {
    const db = await openDB(DATABASE, 1, {
      upgrade: (db) => void db.createObjectStore(STORE).createIndex("time", "time"),
    });
    return work(db).finally(() => db.close());
  };
  return patiently(working());
}

export const browserReferences: ReferenceStore = {
  read: (key) => withDatabase(async (db) => (await db.get(STORE, key))?.runs),
  async write(key, runs) {
    void withDatabase(async (db) => {
      const expired = IDBKeyRange.upperBound(Date.now() - KEPT_MS);
      for (const old of await db.getAllKeysFromIndex(STORE, "time", expired)) {
        await db.delete(STORE, old);
      }
      await db.put(STORE, { time: Date.now(), runs }, key);
    });
  },
};
