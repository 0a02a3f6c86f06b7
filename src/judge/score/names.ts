export const LEVEL = 'level';
export const scoreCheckId = (check: string): string => `score: ${check}`;
