import { serve } from './service.ts';

serve(self);
