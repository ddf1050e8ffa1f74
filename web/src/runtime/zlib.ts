export type Bytes = Uint8Array<ArrayBuffer>;

/** Unpack an asset as it arrives. Rejects when it is cut short or fails its checksum. */
export async function inflate(response: Response, onChunk?: (chunk: Bytes) => void): Promise<Bytes> {
  const watch = new TransformStream<Bytes, BufferSource>({
    transform(chunk, controller) {
      onChunk?.(chunk);
      controller.enqueue(chunk);
    },
  });
  const stream = response.body?.pipeThrough(watch).pipeThrough(new DecompressionStream("deflate"));
  if (!stream) throw new Error("The response is empty.");
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
