import picocolors from 'picocolors';
import { LOGS } from '../config/suite.js';
import type { Journey } from '../engine/inspect/journey.js';
import { groupBy } from '../text/groups.js';
import { count, inert, place } from '../text/phrases.js';
import { locate } from '../text/source.js';
import { markedLines } from './excerpt.js';
import type { Colors } from './terminal.js';
import { modelledRelease } from './wording/evidence.js';
import { joinPresent, type Optional, paragraphs } from './wording/joining.js';
import {
  ampleHeadroom,
  lossLabel,
  notesOn,
  outcomesBySize,
  plantedNote,
  whyLost,
} from './wording/result.js';
import { rewordingLines } from './wording/rewording.js';

const LABEL_WIDTH = 9;

export function formatJourneys(journeys: Journey[], color: boolean): string {
  const colors = picocolors.createColors(color);
  const byCopy = groupBy(journeys, ({ result }) => place(result.location));
  const sections = byCopy.flatMap((group) => [
    excerpt(group[0], colors),
    // A rule that the files lack or damage fails before any strategy acts.
    ...groupBy(group, ({ result }) => (result.stated ? result.strategy : whyLost(result))).map(
      (same) => strategySection(same, colors),
    ),
  ]);
  return paragraphs([title(journeys[0] as Journey, colors), ...sections]);
}

function title({ result }: Journey, colors: Colors): string {
  const about = colors.dim(inert(`${result.severity} · ${place(result.declaredAt)}`));
  return `${colors.bold(inert(result.id))}  ${about}\n  ${inert(result.instruction)}`;
}

function excerpt({ span, result }: Journey, colors: Colors): string {
  if (result.strategy === LOGS) return 'Only the recorded logs test the rule.';
  const at = span?.source.file === undefined ? undefined : locate(span);
  if (!span || !at) return `The rule is ${plantedNote(result) ?? 'not in the instruction files'}.`;
  return [inert(`--> ${place(at)}:${at.column}`), ...markedLines(span, colors)].join('\n');
}

function strategySection(alike: [Journey, ...Journey[]], colors: Colors): string {
  const [journey] = alike;
  const names = alike.map(({ result: { strategy } }) => strategy).join(', ');
  const isAlone = alike.length === 1;
  const { result, compactions } = journey;
  const failure = lossLabel(result);
  const state = result.passed ? colors.green(`✓ ${result.outcome}`) : colors.red(`✗ ${failure}`);
  const about = colors.dim(
    inert(joinPresent([isAlone && modelledRelease(journey), !result.gated && 'not gated'], ' · ')),
  );
  const row = (label: string, text: Optional) =>
    text && `  ${colors.dim(label.padEnd(LABEL_WIDTH))}${inert(text)}`;
  const lines = [
    `${colors.bold(inert(names))}  ${state}  ${about}`.trimEnd(),
    ...alike.map((one) => row('Load', one.route)),
    row('Run', describeCompactions(compactions)),
    row('Sizes', result.stated && outcomesBySize(result)),
    row('Why', result.outcome !== 'preserved' && whyLost(result)),
    ...rewordingLines(result.rewording).map((line) => row('', line)),
    row('Fix', !result.passed && result.fix),
    row('Headroom', ampleHeadroom(result)),
    ...notesOn(result).map((note) => row('Note', note)),
  ];
  return joinPresent(lines, '\n');
}

function describeCompactions(compactions: Journey['compactions']): string | undefined {
  if (compactions.length === 0) return undefined;
  const triggers = new Set(compactions.map(({ trigger }) => trigger));
  return `${count(compactions.length, 'compaction')}: ${[...triggers].join('; ')}`;
}
