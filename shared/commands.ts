/** What the application menu and the keyboard can ask of the window. */
export const COMMANDS = {
  export: { label: 'Export…', keys: 'CmdOrCtrl+E' },
  find: { label: 'Find a Position', keys: 'CmdOrCtrl+F' },
  network: { label: 'Network', keys: 'CmdOrCtrl+1' },
  tree: { label: 'Tree', keys: 'CmdOrCtrl+2' },
  zoomIn: { label: 'Zoom In', keys: 'CmdOrCtrl+=' },
  zoomOut: { label: 'Zoom Out', keys: 'CmdOrCtrl+-' },
  fit: { label: 'Fit the Graph', keys: 'CmdOrCtrl+0' },
  rulesPanel: { label: 'Rules Panel', keys: 'CmdOrCtrl+B' },
  positionPanel: { label: 'Position Panel', keys: 'CmdOrCtrl+I' },
  themeSystem: { label: 'As the System', keys: null },
  themeLight: { label: 'Light', keys: null },
  themeDark: { label: 'Dark', keys: null },
  back: { label: 'Back', keys: 'CmdOrCtrl+[' },
  forward: { label: 'Forward', keys: 'CmdOrCtrl+]' },
  start: { label: 'To the Start', keys: 'CmdOrCtrl+Home' },
  help: { label: 'Terms and Shortcuts', keys: 'F1' },
} satisfies Record<string, { label: string; keys: string | null }>;

export type Command = keyof typeof COMMANDS;
