import { textAtStart } from "../../../library/text";

const HEAD_BYTES = 2 ** 20;

/** Whether a dropped file is for the Import screen: anything but a task file or one of our own. */
export async function isDataSet(file: File): Promise<boolean> {
  const head = await textAtStart(file, HEAD_BYTES);
  if (!/^\s*[[{]/.test(head)) return true;
  const has = (field: string): boolean => new RegExp(`"${field}"\\s*:`).test(head);
  // A task file's tests are objects, never assertions as text.
  const hasAssertions = /"tests"\s*:\s*(\[\s*)?"/.test(head);
  return !(
    has("hintladder") ||
    (has("statement") &&
      (has("program") || has("reference") || has("tests")) &&
      !has("output") &&
      !hasAssertions)
  );
}
