import { invocationsOf } from './invocations.ts';

/** Whether shell text succeeds, where that depends on nothing outside it. */
export function succeeds(text: string): boolean | undefined {
  const [, word, code] = /^\s*(?:(false)|exit (\d+))\s*$/.exec(text) ?? [];
  if (word ?? code) return code === '0';
  const { invocations, parsed } = invocationsOf(`if (\n${text}\n); then on-success; else on-failure; fi`);
  const [yes, no] = ['on-success', 'on-failure'].map((name) =>
    invocations.some(({ argv, swallowed }) => argv[0] === name && !swallowed?.neverRuns),
  );
  return parsed && yes !== no ? yes : undefined;
}
