// fontkit inflates a WOFF file's tables in JavaScript, and a single letter needs the largest of them whole. That holds
// up its thread for as long as a maze takes to make. The browser does it several times as fast, and asynchronously.

/** In bytes: where the header counts the tables, where their list begins, and where an entry has each of its numbers. */
const TABLE_COUNT = 12;
const FIRST_ENTRY = 44;
const ENTRY = { offset: 4, storedLength: 8, length: 12, size: 20 };

/** The same font as a WOFF file in which no table is compressed. */
export async function inflateTables(woff: ArrayBuffer): Promise<Uint8Array> {
  const count = new DataView(woff).getUint16(TABLE_COUNT);
  const head = new DataView(woff.slice(0, FIRST_ENTRY + count * ENTRY.size));
  const tables: Promise<ArrayBuffer>[] = [];
  for (let entry = FIRST_ENTRY, end = head.byteLength; entry < head.byteLength; entry += ENTRY.size) {
    const [offset, length] = [head.getUint32(entry + ENTRY.offset), head.getUint32(entry + ENTRY.length)];
    const stored = woff.slice(offset, offset + head.getUint32(entry + ENTRY.storedLength));
    tables.push(stored.byteLength < length ? inflate(stored) : Promise.resolve(stored));
    head.setUint32(entry + ENTRY.offset, end);
    head.setUint32(entry + ENTRY.storedLength, length);
    end += length;
  }
  return new Uint8Array(await new Blob([head, ...(await Promise.all(tables))]).arrayBuffer());
}

function inflate(bytes: ArrayBuffer): Promise<ArrayBuffer> {
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}
