// Which side of a config's condition counts, where only running it could tell.
import { isOpaque, MAYBE_OFF } from './javascript-values.ts';

const isEmptyValue = (value: unknown): boolean =>
  !value || value === 'off' || (typeof value === 'object' && Object.keys(value).length === 0);

/** Rules that are all "off", or a preset such as typescript-eslint's `disableTypeChecked`. */
const onlyTurnsOff = (value: unknown): boolean =>
  isOpaque(value)
    ? (value.from?.keys.some((key) => key.startsWith('disable')) ?? false)
    : typeof value === 'object' && Object.values(value ?? {}).every((one) => one === 'off');

/** The branch that sets something: `CI ? strict : loose`, or `FAST ? {} : strict`. */
export function branchThatCounts(first: unknown, second: () => unknown, firstIsForCi: boolean): unknown {
  // The settings that count are those in CI.
  if (firstIsForCi && first === 'off') return first;
  if (isEmptyValue(first)) return second();
  if (!onlyTurnsOff(first)) return first;
  const other = second();
  return isEmptyValue(other) ? MAYBE_OFF : other;
}
