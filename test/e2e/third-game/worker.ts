// The entry of this game's own worker, so that a reader downloads no other game's rules.
import { serve } from '../../engine/service.ts';
import { claimGame } from './game.ts';

serve(self, claimGame);
