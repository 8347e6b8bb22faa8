// The entry of solo-worker.js, which a page with a strict policy names in `worker-url`.
import { RULES } from './rules.ts';
import { serve } from './service.ts';

serve(self, ...Object.values(RULES));
