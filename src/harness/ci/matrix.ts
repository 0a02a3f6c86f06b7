// https://docs.github.com/actions/how-tos/write-workflows/choose-what-workflows-do/run-job-variations
import { isDeepStrictEqual } from 'node:util';
import { type Fields, fieldsOf, isFields, listOf } from '../../formats/values.ts';
import { closed, resolve } from './expression.ts';

/** GitHub's own limit. */
const MAX_LEGS = 256;

/** Each way to take one value of every axis. */
export const combinations = (axes: [name: string, values: readonly unknown[]][]): Fields[] =>
  axes.reduce<Fields[]>(
    (legs, [name, values]) =>
      legs.flatMap((leg) => values.slice(0, MAX_LEGS).map((value) => ({ ...leg, [name]: value }))).slice(0, MAX_LEGS),
    [{}],
  );

const contains = (whole: unknown, part: unknown): boolean =>
  isFields(part) ? Object.entries(part).every(([key, one]) => contains(fieldsOf(whole)[key], one)) : whole === part;

function resolved(value: unknown, context: object): unknown {
  if (Array.isArray(value)) return value.map((item) => resolved(item, context));
  if (!isFields(value)) return resolve(value, context);
  return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, resolved(one, context)]));
}

/** The values of `matrix` in each leg. What is computed at run time gives one leg in which it is unknown. */
export function legsOf(written: unknown, context: object): object[] {
  if (written === undefined || written === null) return [closed({})];
  const matrix = resolved(written, context);
  if (!isFields(matrix)) return [{}];
  const { include, exclude, ...axes } = matrix;
  const lists = Object.entries(axes).map(([name, values]): [string, readonly unknown[]] => [
    name,
    values === undefined ? [undefined] : listOf(values),
  ]);
  const excluded = (leg: Fields): boolean => listOf(exclude).some((one) => isFields(one) && contains(leg, one));
  const legs = lists.length > 0 ? combinations(lists).filter((leg) => !excluded(leg)) : [];
  if ('include' in matrix && include === undefined) return legs.length > 0 ? legs : [{}];

  const added: Fields[] = [];
  for (const extra of listOf(include).filter(isFields).slice(0, MAX_LEGS)) {
    const fits = (leg: Fields): boolean =>
      Object.keys(extra).every((key) => !(key in axes) || isDeepStrictEqual(leg[key], extra[key]));
    if (!legs.some(fits)) added.push(extra);
    for (const leg of legs.filter(fits)) Object.assign(leg, extra);
  }
  return [...legs, ...added].map(closed);
}

/** A leg in which each number, such as 3 or "3/8", is unknown. */
export const withoutNumbers = (leg: object): object => ({
  ...leg,
  ...Object.fromEntries(
    Object.entries(leg).flatMap(([key, value]) => (/^[\d./]+$/.test(String(value)) ? [[key, undefined]] : [])),
  ),
});
