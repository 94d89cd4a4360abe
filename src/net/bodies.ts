// Reading what the other end of a connection sent, for the page and for the Worker.

/** Null if the body is longer than that. The rest of it is not read. */
export async function textUpTo({ body }: Request | Response, mostBytes: number): Promise<string | null> {
  if (!body) return '';

  const reader = body.getReader();
  const decoder = new TextDecoder();
  let text = '';
  let bytes = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes += part.value.length;
    if (bytes > mostBytes) {
      reader.releaseLock();
      return null;
    }
    text += decoder.decode(part.value, { stream: true });
  }
  return text + decoder.decode();
}

export function isLoopback({ hostname }: URL): boolean {
  return ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
}
