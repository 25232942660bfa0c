import { startPlayer } from '../start';
import GamePlayer from './GamePlayer.svelte';

startPlayer(GamePlayer);
