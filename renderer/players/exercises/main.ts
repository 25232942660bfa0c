import { startPlayer } from '../start';
import SetPlayer from './SetPlayer.svelte';

startPlayer(SetPlayer);
