import type * as Parts from './later-parts';

let parts = $state.raw<typeof Parts>();
let loading: Promise<void> | undefined;

/** Loads the parts of the window that the first screen does without, unless that has been done. */
export function loadLaterParts(): Promise<void> {
  loading ??= import('./later-parts').then((loaded) => {
    parts = loaded;
  });
  return loading;
}

/** Those parts, or undefined until they have come. To ask for them is to start loading them. */
export function laterParts(): typeof Parts | undefined {
  // Whoever waits for the loading tells the user if it fails.
  loadLaterParts().catch(() => undefined);
  return parts;
}
