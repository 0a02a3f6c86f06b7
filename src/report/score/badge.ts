import type { Standing } from '../../score/levels.ts';
import { levelLabel } from './wording.ts';

/** By level. White text on each has a contrast of 4.5 or more. */
const COLOURS = ['#b3261e', '#b45309', '#8a6d00', '#1f6feb', '#1a7f37'];
const PADDING = 6;
const CHARACTER_WIDTH = 6.6;

/** `textLength` fits the text to the estimated width, whatever font the viewer has. */
function segment(text: string, left: number, colour: string): { markup: string; right: number } {
  const length = Math.round(text.length * CHARACTER_WIDTH);
  const width = length + 2 * PADDING;
  const box = `<rect x="${left}" width="${width}" height="20" fill="${colour}"/>`;
  const label = `<text x="${left + PADDING}" y="14" textLength="${length}" fill="#fff">${text}</text>`;
  return { markup: box + label, right: left + width };
}

/** Holds no repository text, and only changes with the level. */
export function badge({ level }: Standing): string {
  const name = segment('harness', 0, '#555');
  const value = segment(levelLabel(level), name.right, COLOURS[level] ?? '#555');
  const title = `harness: ${levelLabel(level)}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${value.right}" height="20" role="img" aria-label="${title}">
  <title>${title}</title>
  <clipPath id="corners"><rect width="${value.right}" height="20" rx="3"/></clipPath>
  <g clip-path="url(#corners)" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
    ${name.markup}
    ${value.markup}
  </g>
</svg>
`;
}
