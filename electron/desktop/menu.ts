import type { MenuItemConstructorOptions } from 'electron';
import { COMMANDS, type Command } from '../../shared/commands';

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

export function menuTemplate(send: (command: Command) => void): MenuItemConstructorOptions[] {
  const mac = process.platform === 'darwin';
  const items = (...commands: Command[]): MenuItemConstructorOptions[] =>
    commands.map((id) => ({
      id,
      label: COMMANDS[id].label,
      accelerator: COMMANDS[id].keys ?? undefined,
      click: () => {
        send(id);
      },
    }));
  return [
    ...(mac ? [{ role: 'appMenu' } as const] : []),
    { label: '&File', submenu: [...items('export'), SEPARATOR, { role: mac ? 'close' : 'quit' }] },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        ...items('network', 'tree'),
        SEPARATOR,
        ...items('zoomIn', 'zoomOut', 'fit'),
        SEPARATOR,
        ...items('rulesPanel', 'positionPanel'),
        { label: 'Theme', submenu: items('themeSystem', 'themeLight', 'themeDark') },
        SEPARATOR,
        { role: 'togglefullscreen' },
      ],
    },
    { label: '&Go', submenu: [...items('back', 'forward', 'start'), SEPARATOR, ...items('find')] },
    { role: 'windowMenu' },
    { role: 'help', label: '&Help', submenu: [...items('help'), { role: 'about' }] },
  ];
}
