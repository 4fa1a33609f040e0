// The context map, drawn in characters.
import type { Simulation } from '../engine/inspect/simulation.js';
import { outcomeOf } from '../engine/report/context-map.js';
import { runsOf } from '../text/groups.js';
import { count, inert, number } from '../text/phrases.js';
import type { Colors } from './terminal.js';

/** Shapes, so that the map reads without colour. */
const SHAPES = { preserved: '█', 'on-demand': '▄', summarized: '░', lost: '·' };
const LABEL_WIDTH = 7;
const WORK_WIDTH = 10;

const labelled = (label: string, body: string): string =>
  `${label.padStart(LABEL_WIDTH)} ${body}`.trimEnd();

export function mapLines(simulation: Simulation, colors: Colors): string[] {
  const { segments, rows } = simulation.map;
  if (segments.length === 0) return [];

  const hasWork = rows.some(({ generatedTokens }) => generatedTokens > 0);
  const ifWork = (text: string) => (hasWork ? text : '');
  const ruler = segments.map(({ buckets }, index) => `┌${index + 1}`.padEnd(buckets, '─'));
  const tracks = rows.map(({ size, fates, generatedTokens }) => {
    const work = number(generatedTokens).padStart(WORK_WIDTH);
    return labelled(`${size}%`, drawFates(fates, colors) + ifWork(` ${work}`));
  });
  const legend = Object.entries(SHAPES).map(([outcome, shape]) => `${shape} ${outcome}`);
  const segmentNames = segments.map(({ label, tokens }, index) =>
    labelled(String(index + 1), `${inert(label)}, ${count(tokens, 'token')}`),
  );
  return [
    colors.bold('Context'),
    labelled('', ruler.join('') + ifWork(' ┌work─────')),
    ...tracks,
    labelled('rules', ruleMarks(simulation, colors)),
    colors.dim(labelled('', legend.join('  ') + ifWork('  (work in tokens)'))),
    ...segmentNames,
  ];
}

function drawFates(fates: string, colors: Colors): string {
  const paints = {
    preserved: colors.green,
    'on-demand': colors.cyan,
    summarized: colors.yellow,
    lost: colors.red,
  };
  const stretches = runsOf(fates, (letter) => letter).map((letters) => {
    const outcome = outcomeOf(letters[0]);
    return paints[outcome](SHAPES[outcome].repeat(letters.length));
  });
  return stretches.join('');
}

/** Where rules share a bucket, a loss wins. */
function ruleMarks({ map, rules }: Simulation, colors: Colors): string {
  const marks = Array.from(map.rows[0]?.fates ?? '', () => ' ');
  const cross = colors.red('✗');
  for (const { position, passed } of rules) {
    if (position === null || marks[position] === cross) continue;
    marks[position] = passed ? colors.green('✓') : cross;
  }
  return marks.join('');
}
