import type { Command } from 'commander';

interface CommandEntry {
  name: string;
  about: string;
  /** Its file gives it its arguments, its flags and its action. */
  load(): Promise<{ define(command: Command): void }>;
}

/** In the order of the help. Each is loaded only when it is wanted, with the code that it needs. */
export const COMMANDS: readonly CommandEntry[] = [
  {
    name: 'serve',
    about: 'serve the app to a browser on this machine',
    load: () => import('./serve'),
  },
  {
    name: 'games',
    about: 'list the games, their presets and their options',
    load: () => import('./games'),
  },
  {
    name: 'solve',
    about: 'say who wins, and rank the first moves',
    load: () => import('./solve'),
  },
  {
    name: 'traps',
    about: 'list the traps, deepest first',
    load: () => import('./traps'),
  },
  {
    name: 'query',
    about: 'count and list the positions that meet a condition',
    load: () => import('./query'),
  },
  {
    name: 'check',
    about: 'test a claim at every position',
    load: () => import('./check'),
  },
  {
    name: 'strategy',
    about: 'find the fewest positions to remember, to win or never to lose',
    load: () => import('./strategy'),
  },
  {
    name: 'family',
    about: 'solve your own rules from every number, or pair of numbers',
    load: () => import('./family'),
  },
  {
    name: 'pathways',
    about: 'show the shortest and longest games, and best play',
    load: () => import('./pathways'),
  },
  {
    name: 'tree',
    about: 'count and solve a tree with chance, an efg file, or a board game unfolded',
    load: () => import('./tree'),
  },
  {
    name: 'search',
    about: 'search a game or a tree by minimax, alpha-beta or Monte Carlo',
    load: () => import('./search'),
  },
  {
    name: 'equilibria',
    about: 'find the Nash equilibria of a tree, an nfg file or a CSV matrix',
    load: () => import('./equilibria'),
  },
  {
    name: 'export',
    about: 'write the whole graph, a figure of it, or a page to play, to a file',
    load: () => import('./export'),
  },
  {
    name: 'report',
    about: 'write up a game as PDF, Word, LaTeX or HTML',
    load: () => import('./report'),
  },
  {
    name: 'exercises',
    about: 'write a study’s exercise set as a web page that marks the answers',
    load: () => import('./exercises'),
  },
  {
    name: 'value',
    about: 'give the value of a game or a sum, such as "nim(13,19,10) + *2"',
    load: () => import('./value'),
  },
];
