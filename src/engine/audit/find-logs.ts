import { join } from 'node:path';
import { fdir } from 'fdir';
import { type LogFile, withLogFile } from '../../agents/logs/log-file.js';
import { pathWithin } from '../../repository/working-tree.js';
import { findReader, openingOf } from './recognise-log.js';

/** Enough for the record that names the working folder. */
const PEEK_BYTES = 512 * 1024;
const MAX_FOLDER_NAME = 200;

export interface Homes {
  home: string;
  claude?: string;
  codex?: string;
}

export const usualFolders = ({ home, claude, codex }: Homes): string[] => [
  join(claude ?? join(home, '.claude'), 'projects'),
  join(codex ?? join(home, '.codex'), 'sessions'),
  join(home, '.pi', 'agent', 'sessions'),
  join(home, '.openclaw', 'agents'),
];

/** The logs of sessions that ran in `root` or below it. */
export function findLogs(root: string, homes: Homes): string[] {
  const [claudeProjects, ...others] = usualFolders(homes) as [string, ...string[]];
  const prefix = join(claudeProjects, root.replace(/[^A-Za-z0-9]/g, '-').slice(0, MAX_FOLDER_NAME));
  const crawler = () => new fdir().withFullPaths().filter((path) => path.endsWith('.jsonl'));
  const candidates = [
    ...crawler()
      .exclude((name, path) => name === 'subagents' || !path.startsWith(prefix))
      .crawl(claudeProjects)
      .sync(),
    ...others.flatMap((folder) => crawler().crawl(folder).sync()),
  ];
  return candidates.sort().filter((path) => withLogFile(path, (log) => ranIn(root, log)));
}

/** Folder names do not tell: `/app` and `/app-old` start alike. */
function ranIn(root: string, log: LogFile): boolean {
  const size = Math.min(log.size, PEEK_BYTES);
  const opening = openingOf({
    ...log,
    size,
    read: (offset, length) => log.read(offset, Math.min(length, size - offset)),
  });
  const cwd = opening
    .map((record) => record.cwd ?? (record.payload as { cwd?: unknown } | undefined)?.cwd)
    .find((one) => typeof one === 'string');
  return (
    cwd !== undefined &&
    pathWithin(root, cwd) !== undefined &&
    findReader(log, opening) !== undefined
  );
}
