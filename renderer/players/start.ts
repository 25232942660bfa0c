import { inflateSync, strFromU8, strToU8 } from 'fflate';
import { mount, type Component } from 'svelte';
import Frame from './Frame.svelte';
import '../app.css';
import './player.css';

/** Shows a player, with the data that `playerPage` has put beside it. Only the player knows the data's type. */
export function startPlayer(Player: Component<{ data: never }>): void {
  addEventListener('DOMContentLoaded', () => {
    const packed = document.getElementById('data')?.textContent ?? '';
    const data = JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true)))) as never;
    const licences = document.querySelector('template')?.content.textContent ?? '';
    mount(Frame<never>, { target: document.body, props: { Player, data, licences } });
  });
}
