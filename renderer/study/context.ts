import { createContext } from 'svelte';
import type { Study } from './study.svelte';

/** The study that a component belongs to. It never changes: another study gets new components. */
export const [getStudy, setStudy] = createContext<Study>();
