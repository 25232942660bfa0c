import { contextBridge, ipcRenderer } from 'electron';
import type { Command } from '../../shared/commands';
import type { DesktopBridge } from '../../shared/protocol';
import { CALL_CHANNEL, COMMAND_CHANNEL } from './channels';

const bridge: DesktopBridge = {
  call: (method, params) => ipcRenderer.invoke(CALL_CHANNEL, method, params),
  onCommand(listener) {
    ipcRenderer.on(COMMAND_CHANNEL, (_event, command: Command) => {
      listener(command);
    });
  },
};

contextBridge.exposeInMainWorld('plyscope', bridge);
