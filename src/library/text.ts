/** A file that cannot be read, with the place and the cause in its message. */
export class UnreadableFile extends Error {
  override name = "UnreadableFile";
}

class NamedError extends UnreadableFile {}

/** An error names the innermost file that it is about. */
export async function naming<Result>(
  name: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof NamedError || !name) throw error;
    throw new NamedError(`${name}: ${(error as Error).message}`);
  }
}

export function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  // With no byte-order mark, UTF-16 still shows a zero byte beside its first ASCII character.
  if (first && second === 0) return "utf-16le";
  return first === 0 && second ? "utf-16be" : "utf-8";
}

/** The one place where the bytes of a file become text. */
const decoderFor = (encoding: string, fatal: boolean): TextDecoder =>
  new TextDecoder(encoding, { fatal });

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

function notText(bytes: Uint8Array, linesBefore = 0): UnreadableFile {
  const lossy = decoderFor("utf-8", false).decode(bytes);
  const line = linesBefore + countLines(lossy.slice(0, lossy.indexOf("\ufffd"))) + 1;
  return new UnreadableFile(`line ${line}: this is not UTF-8 or UTF-16 text. Save it as UTF-8.`);
}

/** Decodes a text file however it was saved, and drops its byte-order mark. */
export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  try {
    return decoderFor(encoding, true).decode(bytes);
  } catch {
    throw notText(bytes);
  }
}

/** The start of a file, to tell what it is. It may end inside a character. */
export async function textAtStart(file: Blob, length: number): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, length).arrayBuffer());
  return decoderFor(encodingOf(bytes), false).decode(bytes);
}

/**
 * A file that comes in pieces. Every line end becomes a line feed. Unless `isStrict`, a damaged
 * character spoils only its own line.
 */
export async function* decodePieces(
  pieces: AsyncIterable<Uint8Array>,
  isStrict = true,
): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let [lines, afterReturn] = [0, false];
  const decode = (bytes?: Uint8Array): string => {
    try {
      return decoder?.decode(bytes, { stream: bytes !== undefined }) ?? "";
    } catch {
      // The piece may open with the tail of a sound character.
      const start = bytes?.subarray(0, 3).findIndex((byte) => byte >> 6 !== 2) ?? 0;
      throw notText(bytes?.subarray(start < 0 ? 3 : start) ?? new Uint8Array(), lines);
    }
  };
  for await (const bytes of pieces) {
    decoder ??= decoderFor(encodingOf(bytes), isStrict);
    const raw = decode(bytes);
    const text = raw.slice(afterReturn && raw[0] === "\n" ? 1 : 0).replace(/\r\n?/g, "\n");
    if (raw) afterReturn = raw.endsWith("\r");
    lines += countLines(text);
    yield text;
  }
  decode();
}

/** For text of any size: a long file outgrows the longest string that JavaScript can hold. */
export async function* decodeLines(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let rest = "";
  for await (const text of decodePieces(pieces, false)) {
    const [first, ...others] = text.split("\n");
    const lines = [rest + first, ...others];
    rest = lines.pop() ?? "";
    yield* lines;
  }
  yield rest;
}
