import { GRAPH_VIEWS, type GraphViewName } from '../graph/views';
import { viewNames } from '../core/view-listing';

interface CommandListing {
  label: string;
  keys: string | null;
}

function viewCommand(name: GraphViewName): [GraphViewName, CommandListing] {
  const { label, key } = GRAPH_VIEWS[name];
  return [name, { label, keys: `CmdOrCtrl+${key}` }];
}

const VIEW_COMMANDS = Object.fromEntries(viewNames(GRAPH_VIEWS).map(viewCommand)) as Record<
  GraphViewName,
  CommandListing
>;

/** What the application menu and the keyboard can ask of the window. */
export const COMMANDS = {
  new: { label: 'New Study', keys: 'CmdOrCtrl+N' },
  open: { label: 'Open…', keys: 'CmdOrCtrl+O' },
  openOffered: { label: 'Open the File Offered', keys: null },
  save: { label: 'Save', keys: 'CmdOrCtrl+S' },
  saveAs: { label: 'Save As…', keys: 'CmdOrCtrl+Shift+S' },
  copyImage: { label: 'Copy Image', keys: 'CmdOrCtrl+Shift+C' },
  notation: { label: 'Write Out the Line…', keys: 'CmdOrCtrl+L' },
  searchHere: { label: 'Search from Here', keys: null },
  bookmark: { label: 'Bookmark', keys: 'CmdOrCtrl+D' },
  export: { label: 'Export…', keys: 'CmdOrCtrl+E' },
  report: { label: 'Report…', keys: 'CmdOrCtrl+Shift+E' },
  playPage: { label: 'Page to Play…', keys: null },
  exercises: { label: 'Exercise Sets…', keys: 'CmdOrCtrl+Shift+X' },
  print: { label: 'Print…', keys: 'CmdOrCtrl+P' },
  find: { label: 'Find a Position', keys: 'CmdOrCtrl+F' },
  ask: { label: 'Ask a Question', keys: 'CmdOrCtrl+Shift+F' },
  ...VIEW_COMMANDS,
  learn: { label: 'Learn', keys: 'CmdOrCtrl+J' },
  library: { label: 'Choose a Game…', keys: 'CmdOrCtrl+K' },
  build: { label: 'Build a Board Game', keys: null },
  games: { label: 'Games', keys: 'CmdOrCtrl+G' },
  sums: { label: 'Sums', keys: 'CmdOrCtrl+U' },
  trees: { label: 'Payoffs', keys: 'CmdOrCtrl+T' },
  zoomIn: { label: 'Zoom In', keys: 'CmdOrCtrl+=' },
  zoomOut: { label: 'Zoom Out', keys: 'CmdOrCtrl+-' },
  fit: { label: 'Fit the Graph', keys: 'CmdOrCtrl+0' },
  overviewMap: { label: 'Overview Map', keys: null },
  rulesPanel: { label: 'Left Panel', keys: 'CmdOrCtrl+B' },
  positionPanel: { label: 'Right Panel', keys: 'CmdOrCtrl+I' },
  themeSystem: { label: 'As the System', keys: null },
  themeLight: { label: 'Light', keys: null },
  themeDark: { label: 'Dark', keys: null },
  undo: { label: 'Undo', keys: 'CmdOrCtrl+Z' },
  redo: { label: 'Redo', keys: 'CmdOrCtrl+Y' },
  back: { label: 'Back', keys: 'CmdOrCtrl+[' },
  forward: { label: 'Forward', keys: 'CmdOrCtrl+]' },
  start: { label: 'To the Start', keys: 'CmdOrCtrl+Home' },
  palette: { label: 'Find Anything…', keys: 'CmdOrCtrl+Shift+P' },
  tour: { label: 'Take the Tour', keys: null },
  glossary: { label: 'Glossary', keys: 'F1' },
  shortcuts: { label: 'Keyboard Shortcuts', keys: 'CmdOrCtrl+/' },
} satisfies Record<string, CommandListing>;

export type Command = keyof typeof COMMANDS;
