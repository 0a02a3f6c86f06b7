import { printable } from '../../base/text.ts';
import { RULES } from '../../catalog/rules.ts';
import type { Report } from '../findings/index.ts';

/** SARIF reads brackets as a link and braces as a placeholder. */
const plain = (text: string): string =>
  printable(text)
    .replace(/[[\]\\]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');

export function verdictAsSarif({ findings }: Report): string {
  const rules = [...new Set(findings.map(({ rule }) => rule))].map((id) => ({
    id,
    shortDescription: { text: RULES[id]?.title ?? id },
    fullDescription: { text: RULES[id]?.why ?? id },
    help: { text: RULES[id]?.fix ?? id },
  }));
  const results = findings.map(({ rule, severity, message, fix, path, line }) => ({
    ruleId: rule,
    level: severity === 'block' ? 'error' : 'warning',
    message: { text: plain(`${message} Fix: ${fix}`) },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: path.split('/').map(encodeURIComponent).join('/'), uriBaseId: '%SRCROOT%' },
          region: { startLine: line ?? 1 },
        },
      },
    ],
  }));
  const run = { tool: { driver: { name: 'harness-guard', version: VERSION, rules } }, results };
  return JSON.stringify(
    { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] },
    null,
    2,
  );
}
