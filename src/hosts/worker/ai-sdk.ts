import type { Compactor } from '../../text/chat.js';
import { type Load, loadPackage } from './load.js';

export async function aiSdkPrune<Message>(load: Load): Promise<Compactor<Message>> {
  const { pruneMessages } = await loadPackage<{ pruneMessages(options: object): Message[] }>(
    load,
    'ai',
    'ai',
  );
  return (messages, { options }) => pruneMessages({ ...options, messages });
}
