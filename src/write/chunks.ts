/** A file, piece by piece. */
export type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** A file's chunks as one. `onChunk` hears how long it has grown. */
export async function blobOf(chunks: Chunks, type = "", onChunk?: (length: number) => void): Promise<Blob> {
  const parts: Blob[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    // Text is encoded as it comes: kept as strings, its many small pieces would swamp the collector.
    parts.push(new Blob([chunk as BlobPart]));
    onChunk?.((length += chunk.length));
  }
  return new Blob(parts, { type });
}

export async function bytesOf(chunks: Chunks): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await (await blobOf(chunks)).arrayBuffer());
}

export function textOf(chunks: Iterable<string | Uint8Array>): string {
  const decoder = new TextDecoder();
  let text = "";
  for (const chunk of chunks) text += typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true });
  return text;
}
