import type { Location } from '../../base/location.ts';
import { printable } from '../../base/text.ts';
import { RULES } from '../../catalog/rules.ts';
import type { Report } from '../findings/index.ts';
import { concessionsOf } from './concessions.ts';

/** SARIF reads brackets as a link and braces as a placeholder. */
const plain = (text: string): string =>
  printable(text)
    .replace(/[[\]\\]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');

const resultOf = (ruleId: string, level: string, text: string, { path, line }: Location) => ({
  ruleId,
  level,
  message: { text: plain(text) },
  locations: [
    {
      physicalLocation: {
        artifactLocation: { uri: path.split('/').map(encodeURIComponent).join('/'), uriBaseId: '%SRCROOT%' },
        region: { startLine: line ?? 1 },
      },
    },
  ],
});

const REVIEW = {
  why: 'The change gives this up on purpose, and has recorded a reason.',
  fix: 'Approve the change only if you agree with the reason.',
};

export function verdictAsSarif(report: Report): string {
  const concessions = concessionsOf(report);
  const descriptions = new Map<string, { title: string; why: string; fix: string } | undefined>([
    ...concessions.map(({ id, title }) => [id, { title, ...REVIEW }] as const),
    ...report.findings.map(({ rule }) => [rule, RULES[rule]] as const),
  ]);
  const rules = [...descriptions].map(([id, rule]) => ({
    id,
    shortDescription: { text: rule?.title ?? id },
    fullDescription: { text: rule?.why ?? id },
    help: { text: rule?.fix ?? id },
  }));
  const results = [
    ...concessions.map((one) => resultOf(one.id, 'warning', `${one.title}: ${one.text}`, one)),
    ...report.findings.map((one) =>
      resultOf(one.rule, one.severity === 'block' ? 'error' : 'warning', `${one.message} Fix: ${one.fix}`, one),
    ),
  ];
  const run = { tool: { driver: { name: 'harness-guard', version: VERSION, rules } }, results };
  return JSON.stringify(
    { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] },
    null,
    2,
  );
}
