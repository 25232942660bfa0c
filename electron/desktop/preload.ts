import electron, { contextBridge, ipcRenderer } from 'electron';
import type { Command } from '../../shared/protocol/commands';
import type { DesktopBridge } from '../../shared/protocol';
import { CALL_CHANNEL, COMMAND_CHANNEL, DROP_CHANNEL, PRINT_CHANNEL } from './channels';

const bridge: DesktopBridge = {
  call: (method, params) => ipcRenderer.invoke(CALL_CHANNEL, method, params),
  offerFile(file) {
    // Electron 25 has no webUtils, and gives a File its path.
    const { webUtils } = electron as Partial<typeof electron>;
    const path = webUtils
      ? webUtils.getPathForFile(file as File)
      : (file as { path?: string }).path;
    if (path) ipcRenderer.send(DROP_CHANNEL, path);
    return Boolean(path);
  },
  print: (size) => ipcRenderer.invoke(PRINT_CHANNEL, size),
  onCommand(listener) {
    ipcRenderer.on(COMMAND_CHANNEL, (_event, command: Command) => {
      listener(command);
    });
  },
};

contextBridge.exposeInMainWorld('plyscope', bridge);
