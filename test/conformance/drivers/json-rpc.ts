import { createInterface } from 'node:readline';

/** Speaks JSON-RPC with a launched agent, one message a line. */
export function connect({ child, failure }) {
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let id = 0;
  return async (method, params) => {
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params })}\n`);
    while (true) {
      const { value, done } = await lines.next();
      if (done) throw await failure();
      const message = JSON.parse(value);
      if (message.method || message.id !== id) continue;
      if (message.error) throw new Error(`${method} failed: ${JSON.stringify(message.error)}`);
      return message.result;
    }
  };
}
