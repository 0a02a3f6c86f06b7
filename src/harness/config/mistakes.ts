// The mistakes in a config that its schema cannot show.

import { messageOf } from '../../base/errors.ts';
import type { Location } from '../../base/location.ts';
import { type Problem, unknownName } from '../../formats/validate.ts';
import type { Guardrail, VerifyStep } from './model.ts';

export class BadConfig extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export function fail(at: Location, message: string): never {
  throw new BadConfig({ ...at, message });
}

export function checkGuardrail({ id, forbid, command, at }: Guardrail): void {
  if (forbid === undefined && command === undefined) fail(at, `the guardrail "${id}" needs "forbid" or "command"`);
  try {
    new RegExp(forbid ?? '');
  } catch (error) {
    fail(at, `the guardrail "${id}" cannot be used: ${messageOf(error)}`);
  }
}

export function checkNeeds(steps: VerifyStep[]): void {
  const names = steps.map(({ name }) => name);
  for (const { needs, at } of steps) {
    for (const need of needs) if (!names.includes(need)) fail(at, unknownName('step', need, names));
  }
  let waiting = steps;
  while (waiting[0]) {
    const blocked = waiting.filter(({ needs }) => waiting.some(({ name }) => needs.includes(name)));
    if (blocked.length === waiting.length)
      fail(waiting[0].at, `the step "${waiting[0].name}" waits in a circle of "needs"`);
    waiting = blocked;
  }
}
