import { mount } from 'svelte';
import App from './App.svelte';
import './app.css';
import { loadFont } from './font';
import { library } from './state/library.svelte';

void library.start();
void loadFont().then(() => mount(App, { target: document.body }));
