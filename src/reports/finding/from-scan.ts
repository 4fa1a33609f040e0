// The findings of the scan.
import type { Finding as Scanned, ScanReport } from '../../engine/scan/report.js';
import { count, lines, place, quote, someOf } from '../../text/phrases.js';
import { joinPresent, present } from '../wording/joining.js';
import { PLEASE_CONFIRM } from '../wording/rewording.js';
import { type Code, currentCode } from './codes.js';
import { ENTRIES } from './entries.js';
import type { Alert, Finding } from './finding.js';

export const isLoss = ({ code }: Scanned): boolean => code === 'cut' || code === 'unread';

/** Without a change to blame, these are for the summary, and for no comment. */
const isGap = ({ code }: Scanned): boolean => code === 'dangling' || code === 'unshared';

export const findingsOfScan = (report: ScanReport): Finding[] =>
  report.findings.map((scanned) => findingOf(scanned, report));

const codeOf = ({ code, verdict }: Scanned): Code =>
  code === 'changed' && verdict !== 'damaged' ? 'unsure' : currentCode(code);

function standingOf(scanned: Scanned, { agents }: ScanReport): Finding['standing'] {
  const { change, blocking, excuse, quiet, accepted, cwd } = scanned;
  if (change === 'fixed') return 'fixed';
  if (blocking || excuse) return 'news';
  if (quiet) return 'quiet';
  if (accepted || change === 'existing') return 'known';
  if (isGap(scanned)) return change === 'new' ? 'news' : 'open';
  const isInUse = agents.some(
    (agent) => agent.isUsed && agent.cwd === cwd && scanned.agents.includes(agent.name),
  );
  return codeOf(scanned) !== 'unsure' && (change === 'new' || isInUse) ? 'news' : 'open';
}

function levelOf(scanned: Scanned): Finding['level'] {
  const { blocking, excuse, accepted, dangerous } = scanned;
  if (blocking) return 'error';
  return excuse || (isLoss(scanned) || isGap(scanned) ? !accepted : dangerous) ? 'warning' : 'note';
}

function findingOf(scanned: Scanned, report: ScanReport): Finding {
  const { file, line, endLine, text, now, change, accepted, excuse, cause, verdict } = scanned;
  const code = codeOf(scanned);
  const standing = standingOf(scanned, report);
  const isFixed = standing === 'fixed';
  const isReworded = scanned.code === 'changed' || (code === 'deleted' && !isStretch(scanned));
  const ifReworded = verdict === 'stricter' ? verdict : PLEASE_CONFIRM;
  const state = code === 'unsure' ? ifReworded : code;
  const mark = accepted && !isFixed ? 'accepted' : change;
  return {
    code,
    releasedCode: scanned.code,
    level: levelOf(scanned),
    standing,
    subject: lines(scanned),
    state: isFixed ? 'fixed' : state,
    facts: present([
      (isLoss(scanned) || isGap(scanned)) && !isFixed && (excuse ? 'excused by this change' : mark),
    ]),
    title: excuse ? 'This change excuses a loss' : ENTRIES[code].title,
    locations: {
      subject: { file, line, endLine },
      isInBase: isFixed || code === 'deleted',
      cause: excuse ?? cause,
    },
    reason: joinPresent([excuse?.message, scanned.reason, cause?.message], ' '),
    notes: [],
    affected: isFixed || isReworded ? [] : affectedBy(scanned),
    fix: isFixed ? null : scanned.fix,
    wordings: isReworded ? { from: text, to: now ?? '' } : null,
    change: mark,
    // GitHub ignores SARIF's suppressions, so what is accepted has no alert.
    alert: isFixed || accepted || standing === 'quiet' ? undefined : alertOf(scanned, code),
    scanned,
  };
}

/** Whether it stands for a stretch of text, and not for one rule. */
export const isStretch = (scanned: Scanned): boolean =>
  isLoss(scanned) || isGap(scanned) || scanned.lost !== null || scanned.rules !== undefined;

function affectedBy(scanned: Scanned): string[] {
  const { file, lost, text, also = [] } = scanned;
  if (!isStretch(scanned)) return [`The rule is ${quote(text)}.`];
  if (scanned.code === 'dangling')
    return also.length > 0 ? [`Also at ${someOf(also.map(place))}.`] : [];
  const rules = scanned.rules ?? lost?.rules.map((rule) => ({ ...rule, file })) ?? [];
  const headings = lost?.headings ?? [];
  return present([
    ...rules.map((rule) => `${place(rule)}: ${quote(rule.text)}`),
    lost && rules.length + headings.length === 0 && `It starts with ${quote(text)}.`,
    headings.length > 0 && `Headings: ${headings.map(quote).join(', ')}`,
    also.length > 0 &&
      `${count(also.length, 'more stretch', 'more stretches')}: ${someOf(also.map(lines))}`,
  ]);
}

function alertOf(scanned: Scanned, code: Code): Alert {
  const { file, cwd, agents, text, lost, change } = scanned;
  // An old cut stays one alert while edits move the place where it starts.
  const isOldText = (isGap(scanned) || (isLoss(scanned) && lost !== null)) && change !== 'new';
  return {
    key: ['scan', scanned.code],
    instance: [file, cwd, ...agents, isOldText ? '' : text],
    name: scanned.code,
    description: ENTRIES[code].meaning,
    help: 'Run `compaction-guard scan` to see what each agent gets.',
  };
}
