// Failures are followed like dye. Each value says what it would be instead if some command failed; a failure gets out
// when it can make the script's last status non-zero.
import { not } from '../../patterns/condition.ts';
import type { Case, Invocation, Swallowing } from '../invocation.ts';
import { statusCases, success } from './cases.ts';

/** One command failing, or printing a complaint. */
export interface Fault {
  invocation: Invocation;
  channel: 'status' | 'output';
  /** Where it was lost, should it never get out. */
  blame?: Swallowing;
}

/** The failing command's own status, which is not zero. */
export const OWN = '\0own';
/** Something else than without the fault. */
export const CHANGED = '\0changed';
/** The status of a filter such as grep: it tells of the fault where it is tested, but is no failure by itself. */
export const FILTERED = '\0filtered';

/** What a value becomes under each fault: one of the three above, or a literal text. */
export type Faults = ReadonlyMap<Fault, string>;

export interface Value {
  /** The best guess, in which what is not known stands as `${NAME}` or `$(program…)`. */
  text: string;
  /** Whether the text is certain enough to decide a condition. */
  sure: boolean;
  faults: Faults;
  /** Set for an array. */
  items?: readonly Value[];
  exported?: boolean;
  /** For the status of a test: its text. */
  question?: string;
  /** What it is under which conditions: see cases.ts. */
  cases?: readonly Case[];
}

const NO_FAULTS: Faults = new Map();
const MAX_TEXT = 1 << 20;
/** Past this many, the oldest failures held by one value are dropped, so that long scripts stay linear. */
const MAX_FAULTS = 128;

export const latest = <T>(all: Iterable<T> & { size: number }): Iterable<T> =>
  all.size > MAX_FAULTS ? [...all].slice(-MAX_FAULTS) : all;

/** The entries that pass, and the map itself if all do. */
export function kept<T>(
  all: ReadonlyMap<Fault, T>,
  passes: (value: T, fault: Fault) => boolean,
): ReadonlyMap<Fault, T> {
  const passed = new Map<Fault, T>();
  all.forEach((value, fault) => {
    if (passes(value, fault)) passed.set(fault, value);
  });
  return passed.size === all.size ? all : passed;
}

export const known = (text: string): Value => ({ text, sure: true, faults: NO_FAULTS });
export const guess = (text: string, faults: Faults = NO_FAULTS): Value => ({ text, sure: false, faults });
export const unknown = (faults: Faults = NO_FAULTS): Value => guess('${?}', faults);
export const SUCCESS = known('0');

export const isLiteral = (effect: string): boolean => !effect.startsWith('\0');
export const mayFail = (effect: string): boolean => effect !== '0';
export const maySucceed = (effect: string): boolean => effect === '0' || effect === CHANGED || effect === FILTERED;

/** Where both hold a fault, the first wins unless it says success. */
export function union(all: readonly Faults[]): Faults {
  let merged = NO_FAULTS;
  let copy: Map<Fault, string> | undefined;
  for (const faults of all) {
    if (merged.size === 0) merged = faults;
    else if (faults !== merged)
      faults.forEach((effect, fault) => {
        const held = merged.get(fault);
        if (held === effect || (held ?? '0') !== '0') return;
        copy ??= new Map(merged);
        merged = copy.set(fault, effect);
      });
  }
  return merged;
}

/** Drops the faults for which `change` gives nothing. */
export function mapFaults<T>(
  faults: ReadonlyMap<Fault, T>,
  change: (effect: T, fault: Fault) => string | undefined,
): Faults {
  if (faults.size === 0) return NO_FAULTS;
  let isSame = faults.size <= MAX_FAULTS;
  faults.forEach((effect, fault) => {
    isSame &&= change(effect, fault) === effect;
  });
  if (isSame) return faults as Faults;
  const changed = new Map<Fault, string>();
  let dropped = faults.size - MAX_FAULTS;
  faults.forEach((effect, fault) => {
    const next = dropped-- > 0 ? undefined : change(effect, fault);
    if (next !== undefined) changed.set(fault, next);
  });
  return changed;
}

export const touchedBy = (values: readonly Value[], effect: string = CHANGED): Faults =>
  mapFaults(union(values.map((value) => value.faults)), () => effect);

export function joined(values: readonly Value[], separator = ''): Value {
  const parts = separator === '' ? values.filter((value) => value.text !== '' || !value.sure) : values;
  if (parts.length === 1 && parts[0])
    return { text: parts[0].text, sure: parts[0].sure, faults: parts[0].faults, cases: parts[0].cases };
  if (parts.reduce((size, part) => size + part.text.length, 0) > MAX_TEXT) return unknown(touchedBy(parts));
  const text = parts.map((part) => part.text).join(separator);
  const varied = values.findLast((value) => value.cases);
  const cases = varied?.cases?.map((one) => ({
    ...one,
    text:
      one.text === undefined
        ? undefined
        : values.map((value) => (value === varied ? one.text : value.text)).join(separator),
  }));
  return { text, sure: parts.every((part) => part.sure), faults: touchedBy(parts), cases };
}

export const arrayOf = (items: readonly Value[]): Value => ({ ...joined(items, ' '), items });

export function negated(status: Value): Value {
  const opposite = (effect: string): string => (!maySucceed(effect) ? '0' : effect === '0' ? '1' : CHANGED);
  const text = status.sure ? opposite(status.text) : status.text;
  const question = status.question && `! ${status.question}`;
  const cases = status.cases && statusCases(not(success(status)));
  return { text, sure: status.sure, faults: mapFaults(status.faults, opposite), question, cases };
}

/** Notes where failures may be lost. The first place noted is the one reported. */
export function blame(status: Value, swallowing: () => Swallowing): void {
  for (const [fault, effect] of status.faults) if (mayFail(effect)) fault.blame ??= swallowing();
}

/** A piece of a script, fit for a one-line message. */
export function excerpt(text: string): string {
  const line = text.slice(0, 200).trim().replace(/\s+/g, ' ');
  return line.length > 60 ? `${line.slice(0, 59)}…` : line;
}
