export type Bytes = Uint8Array<ArrayBuffer>;

/** Browsers inflate on the page's thread, which must stay free for typing and for starting a worker. */
const SLICE_BYTES = 1 << 18;

/** Not a timer, which is slowed in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => {
    port1.onmessage = resume;
  }).finally(() => port1.close());
}

/** Unpack an asset as it arrives. Rejects when it is cut short or fails its checksum. */
export async function inflate(response: Response, onChunk?: (chunk: Bytes) => void): Promise<Bytes> {
  const watch = new TransformStream<Bytes, BufferSource>({
    async transform(chunk, controller) {
      onChunk?.(chunk);
      for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
        if (start) await nextTask();
        controller.enqueue(chunk.subarray(start, start + SLICE_BYTES));
      }
    },
  });
  const stream = response.body?.pipeThrough(watch).pipeThrough(new DecompressionStream("deflate"));
  if (!stream) throw new Error("The response is empty.");
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
