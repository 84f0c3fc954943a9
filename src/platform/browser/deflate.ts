import type { Deflate } from "../deflate.ts";

export const deflate: Deflate = async function* (chunks) {
  const iterator = chunks[Symbol.iterator]();
  const source = new ReadableStream<BufferSource>({
    pull(controller): void {
      const next = iterator.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
  // Safari cannot iterate over a stream.
  const reader = source.pipeThrough(new CompressionStream("deflate")).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
};
