import model from '../../policies/maturity.yml';

/** The one source for a check's points, its fix in a report, and `explain`. */
export interface MaturityCheck {
  dimension: string;
  points: number;
  title: string;
  why: string;
  example: string;
  fix: string;
  /** The check without which this one cannot pass. */
  needs?: string;
  /** It cannot be turned off. */
  mandatory?: boolean;
}

export interface Gate {
  /** Dimensions, or `total`. */
  anyOf: string[];
  percent: number;
}

interface Model {
  dimensions: { id: string; title: string }[];
  levels: { name: string; gates: Gate[] }[];
  presets: Record<string, string[]>;
  events: Record<'gate' | 'feedback', Record<string, string[]>>;
  checks: Record<string, MaturityCheck>;
  agents: Record<string, string[]>;
}

export const MATURITY = model as Readonly<Model>;

export const levelName = (level: number): string => MATURITY.levels[level]?.name ?? '';

/** The checks that these presets turn off. */
export const checksOffIn = (presets: readonly string[]): string[] =>
  presets.flatMap((name) => MATURITY.presets[name] ?? []);
