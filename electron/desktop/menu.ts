import type { MenuItemConstructorOptions, WebContents } from 'electron';
import { COMMANDS, type Command } from '../../shared/protocol/commands';
import { WORKSPACES } from '../../shared/study/views';
import { ACTIVITIES, viewNames } from '../../shared/core/view-listing';
import { GRAPH_VIEWS } from '../../shared/graph/views';

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

const ZOOMS = [100, 125, 150, 200];

export function menuTemplate(
  page: WebContents,
  send: (command: Command) => void,
  recent: string[],
  open: (file: string) => void,
): MenuItemConstructorOptions[] {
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
    {
      label: '&File',
      submenu: [
        ...items('new', 'library', 'build', 'open'),
        {
          id: 'recent',
          label: 'Open Recent',
          enabled: recent.length > 0,
          submenu: recent.map((file) => ({
            label: file.replaceAll('&', '&&'),
            click: () => open(file),
          })),
        },
        SEPARATOR,
        ...items('save', 'saveAs'),
        SEPARATOR,
        ...items('export', 'report', 'playPage', 'exercises', 'copyImage', 'notation'),
        SEPARATOR,
        ...items('print'),
        SEPARATOR,
        { role: mac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        ...items('learn', ...WORKSPACES),
        SEPARATOR,
        ...Object.keys(ACTIVITIES).flatMap((activity) => [
          ...items(
            ...viewNames(GRAPH_VIEWS).filter((name) => GRAPH_VIEWS[name].activity === activity),
          ),
          SEPARATOR,
        ]),
        ...items('zoomIn', 'zoomOut', 'fit', 'overviewMap'),
        SEPARATOR,
        ...items('rulesPanel', 'positionPanel'),
        {
          label: 'Window Zoom',
          submenu: ZOOMS.map((percent) => ({
            id: `zoom${percent}`,
            label: `${percent}%`,
            type: 'radio',
            checked: Math.round(100 * page.getZoomFactor()) === percent,
            click: () => page.setZoomFactor(percent / 100),
          })),
        },
        { label: 'Theme', submenu: items('themeSystem', 'themeLight', 'themeDark') },
        SEPARATOR,
        { role: 'togglefullscreen' },
      ],
    },
    {
      label: '&Go',
      submenu: [
        ...items('back', 'forward', 'start'),
        SEPARATOR,
        ...items('find', 'ask', 'searchHere', 'bookmark'),
      ],
    },
    { role: 'windowMenu' },
    {
      role: 'help',
      label: '&Help',
      submenu: [...items('palette', 'tour', 'glossary', 'shortcuts'), { role: 'about' }],
    },
  ];
}
