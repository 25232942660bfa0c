import { mount } from 'svelte';
import App from './shell/App.svelte';
import './app.css';
import { loadFont } from './ui/font';
import { begin } from './shell/keeper.svelte';
import { notices } from './core/notices.svelte';

notices.guard(begin());
void loadFont().then(() => mount(App, { target: document.body }));
