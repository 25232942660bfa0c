import { mount } from 'svelte';
import App from './App.svelte';
import './app.css';
import { loadFont } from './font';
import { begin } from './state/lifetime.svelte';
import { notices } from './state/notices.svelte';

notices.guard(begin());
void loadFont().then(() => mount(App, { target: document.body }));
