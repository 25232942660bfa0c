/**
 * Switches that save Electron and Chromium work in the window tests. The benchmark and the
 * screenshots get none, since they show the app as users have it.
 */
export const THRIFTY_SWITCHES =
  process.env.PLYSCOPE_SUITE === 'e2e'
    ? [
        // With no graphics card, Chromium would try to imitate one.
        '--disable-gpu',
        // A window lives for seconds, so optimising its code pays only for what runs most, such as a solver.
        '--js-flags=--invocation-count-for-turbofan=30000',
      ]
    : [];
