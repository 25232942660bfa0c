/** The page's calls to the host. */
export const CALL_CHANNEL = 'plyscope:call';
/** The menu's commands to the page. */
export const COMMAND_CHANNEL = 'plyscope:command';

/** When the command line sets this variable, the app prints `READY_LINE` once its page has loaded. */
export const LAUNCHER_VARIABLE = 'PLYSCOPE_LAUNCHER';
export const READY_LINE = 'plyscope: window ready';

/** The path of a file that was dropped on the window, which only the preload script can learn. */
export const DROP_CHANNEL = 'plyscope:drop';

/** The page's request to be printed. */
export const PRINT_CHANNEL = 'plyscope:print';
