export const GUARD_FOLDER = '.harness-guard';
export const BASELINE_PATH = `${GUARD_FOLDER}/baseline.yml`;
export const CONFIG_PATH = `${GUARD_FOLDER}/config.yml`;
