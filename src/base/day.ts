// A day is written YYYY-MM-DD, so two of them compare as text.

/** In UTC, so that a laptop and a CI runner agree. */
export const today = (): string => new Date().toISOString().slice(0, 10);

export const isDay = (text: string): boolean => new Date(text).toJSON()?.slice(0, 10) === text;
