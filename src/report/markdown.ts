import { printable } from '../base/text.ts';

/** Repository text that renders as it is: no markup, HTML, link, mention or table break. */
export const markdownText = (text: string): string =>
  printable(text)
    .replace(/[\\`*_[\]|~#$!]/g, '\\$&')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    // GitHub links these after it has decoded the text, so only a break in the text stops it.
    .replace(/@(?=\w)|:(?=\/\/)|\bwww(?=\.)/gi, '$&&#8203;');

/** The cells are written as text. */
export function markdownTable(header: readonly string[], rows: readonly (readonly unknown[])[]): string {
  const cells = [header, header.map(() => '---'), ...rows.map((row) => row.map((cell) => markdownText(String(cell))))];
  return cells.map((row) => `| ${row.join(' | ')} |`).join('\n');
}
