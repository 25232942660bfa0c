import path from 'node:path';

/** Everything under electron/ is bundled into one folder, beside the page's. */
export const WORKER_SCRIPT = path.join(__dirname, 'worker.cjs');
export const PRELOAD_SCRIPT = path.join(__dirname, 'preload.cjs');
export const PAGE_FOLDER = path.join(__dirname, '..', 'renderer');
export const APP_FOLDER = path.join(__dirname, '..', '..');
