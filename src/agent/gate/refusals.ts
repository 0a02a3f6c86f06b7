import { clipped, printable } from '../../base/text.ts';
import type { Refusal } from '../protocol/dialects.ts';

export const quote = (text: string): string => `"${printable(clipped(text, 120))}"`;

export const deny = (what: string, advice = 'If it is really needed, ask a person to do it.'): Refusal => ({
  decision: 'deny',
  reason: `harness-guard refused this: ${what} ${advice}`,
});

export const ask = (why: string): Refusal => ({ decision: 'ask', reason: `harness-guard: ${why}` });

export const NO_WAY_AROUND = 'Fix what the guard reports, or ask a person. Do not look for another way around it.';
