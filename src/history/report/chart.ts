import type { Style } from '../../report/style.ts';
import type { History } from '../history.ts';

const ROWS = 6;
const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const MARGIN = 7;
const MAX_COLUMNS = 72;
const MIN_COLUMNS = 24;

export const dayOf = ({ date }: { date: string }): string => date.slice(0, 10);

/** Columns are spread evenly over the commits, since commit dates may repeat or run backwards. */
export function chart(timeline: History['timeline'], width: number, style: Style): string[] {
  const count = Math.max(MIN_COLUMNS, Math.min(MAX_COLUMNS, width - MARGIN - 1));
  const columns = Array.from({ length: count }).flatMap(
    (_, column) => timeline[Math.round((column * (timeline.length - 1)) / (count - 1))] ?? [],
  );
  const heights = columns.map(({ earned, max }) => Math.round((earned / (max || 1)) * ROWS * 8));
  const rows = Array.from({ length: ROWS }, (_, fromTop) => {
    const below = (ROWS - 1 - fromTop) * 8;
    const bars = heights.map((height) => EIGHTHS[Math.max(0, Math.min(8, height - below))]).join('');
    const label = fromTop % (ROWS / 2) === 0 ? `${100 - (100 * fromTop) / ROWS}% ┤` : '│';
    return label.padStart(MARGIN) + style.green(bars.trimEnd());
  });
  const levels = columns.map(({ level }, column) => (level === columns[column - 1]?.level ? '─' : level)).join('');
  const [first = '', last = ''] = [timeline[0], timeline.at(-1)].map((point) => point && dayOf(point));
  return [
    ...rows,
    'level '.padStart(MARGIN) + levels,
    style.dim(' '.repeat(MARGIN) + first + last.padStart(count - 10)),
  ];
}
