import { clipped, counted, printable } from '../../base/text.ts';
import { levelLabel } from '../../report/score/wording.ts';
import type { Style } from '../../report/style.ts';
import type { History, Stamp } from '../history.ts';
import type { Durations, Month } from '../measures.ts';
import { chart, dayOf } from './chart.ts';

const MAX_ENTRIES = 20;
const MAX_DETAILS = 3;
const NO_DATA = '–';
const UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['min', 60],
] as const;

const stampLine = (stamp: Stamp): string =>
  `${stamp.commit.slice(0, 9)} ${dayOf(stamp)}  ${printable(clipped(stamp.subject, 72))}`;

function details(lines: string[]): string[] {
  const more = lines.length - MAX_DETAILS;
  return [...lines.slice(0, MAX_DETAILS), ...(more > 0 ? [`and ${more} more`] : [])].map(
    (line) => `    ${printable(line)}`,
  );
}

function section<T>(title: string, entries: readonly T[], linesOf: (entry: T) => string[], style: Style): string[] {
  const earlier = entries.length - MAX_ENTRIES;
  return [
    style.bold(`${title}: ${entries.length || 'none'}`),
    ...(earlier > 0 ? [style.dim(`  The latest ${MAX_ENTRIES} follow; --json lists them all.`)] : []),
    ...entries.slice(-MAX_ENTRIES).flatMap(linesOf),
  ];
}

function duration(durations: Durations | null): string {
  if (!durations) return NO_DATA;
  const { medianSeconds, count } = durations;
  const [unit, size] = UNITS.find(([, seconds]) => medianSeconds >= 2 * seconds) ?? ['s', 1];
  return `${Math.round(medianSeconds / size)} ${unit} (${count})`;
}

function monthTable(months: readonly Month[], style: Style): string[] {
  const header = ['month', 'commits', 'fix-ups', 'losses', 'repeated', 'red to green', 'merge wait'];
  const rows = months.map(({ month, commits, fixUps, losses, repeatedLosses, redToGreen, mergeWait }) => [
    ...[month, `${commits}`, fixUps ? `${fixUps.percent}%` : NO_DATA, `${losses}`, `${repeatedLosses.length}`],
    ...[duration(redToGreen), duration(mergeWait)],
  ]);
  const widths = header.map((title, index) => Math.max(title.length, ...rows.map((row) => row[index]?.length ?? 0)));
  const repeats = months.flatMap(({ repeatedLosses }) => repeatedLosses);
  const tally = [...new Set(repeats)]
    .map((rule) => ({ rule, times: repeats.filter((other) => other === rule).length + 1 }))
    .sort((a, b) => b.times - a.times)
    .map(({ rule, times }) => `${rule} (${times} commits)`);
  return [
    style.bold('By month'),
    ...[header, ...rows].map((row) => row.map((cell, index) => cell.padStart((widths[index] ?? 0) + 2)).join('')),
    style.dim(`  Times are medians, with their counts in brackets. ${NO_DATA} means no data.`),
    ...(tally.length > 0 ? [`  Lost more than once: ${tally.join(', ')}`] : []),
  ];
}

export function historyReport(history: History, width: number, style: Style): string {
  const { timeline, accepted, refused, months, missing } = history;
  const [first, last] = [timeline[0], timeline.at(-1)];
  if (!first || !last) return missing.join('\n');
  const ends = [first, last].map(({ level, earned, max }) => `${levelLabel(level)}, ${earned}/${max}`);
  const moves = timeline.flatMap((point, index) => {
    const was = timeline[index - 1]?.level ?? point.level;
    return was === point.level ? [] : `  L${was} → L${point.level}  ${stampLine(point)}`;
  });
  const acceptedLines = ({ reason, losses, ...stamp }: History['accepted'][number]): string[] => [
    `  ${stampLine(stamp)}`,
    `    Reason: ${printable(reason)}`,
    ...details(losses.map(({ protection, from, to }) => `${protection}, from ${from} to ${to}`)),
  ];
  const refusedLines = ({ findings, ...stamp }: History['refused'][number]): string[] => [
    `  ${stampLine(stamp)}`,
    ...details(findings.map(({ path, rule, message }) => `${path}  ${rule}  ${clipped(message, 200)}`)),
  ];
  const sections = [
    [style.bold(`${counted(timeline.length, 'commit')}: ${ends.join(' → ')}`)],
    chart(timeline, width, style),
    section('Changes of level', moves, (line) => [line], style),
    section('Accepted losses', accepted, acceptedLines, style),
    section('Commits that the guard would have refused', refused, refusedLines, style),
    monthTable(months, style),
    ...(missing.length > 0 ? [[style.bold('Missing data'), ...missing.map((note) => `  ${note}`)]] : []),
  ];
  return sections.map((lines) => lines.join('\n')).join('\n\n');
}
