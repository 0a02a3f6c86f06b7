import { printable } from '../base/text.ts';
import { markdownTable } from '../report/markdown.ts';
import type { Status } from './status.ts';

export type Row = Status | { path: string; error: string };

const HEADER = ['Repository', 'Level', 'Baseline', 'Guard', 'Live in', 'Accepted', 'Overdue'];

/** One loss may name several protections. */
const countOf = (entries: Status['accepted']): string =>
  `${new Set(entries.map(({ file, reason }) => file ?? reason)).size}`;

function cellsOf(row: Row): string[] {
  if ('error' in row) return [row.path, '?', 'not read', '', '', '', ''];
  const { path, level, baseline, version = '-', liveIn, accepted, overdue } = row;
  const floor = level.baseline === undefined ? baseline : `L${level.baseline}`;
  return [
    path,
    `L${level.current}`,
    floor,
    version,
    liveIn.join(', ') || 'not live',
    countOf(accepted),
    countOf(overdue),
  ];
}

export const statusAsMarkdown = (rows: readonly Row[]): string => markdownTable(HEADER, rows.map(cellsOf));

export function statusAsTable(rows: readonly Row[]): string {
  const table = [HEADER, ...rows.map(cellsOf)].map((cells) => cells.map(printable));
  const widths = HEADER.map((_name, column) => Math.max(...table.map((cells) => cells[column]?.length ?? 0)));
  const lineOf = (cells: string[]): string => cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
  return table.map((cells) => lineOf(cells).trimEnd()).join('\n');
}
